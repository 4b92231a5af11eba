"""Scramble: start from a real word and shuffle it, and the puzzle is sure to have an answer."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from wordgames.games.game import NOT_IN_THIS_GAME, Status, View, basics, move, points
from wordgames.games.secret import Secret, SecretGame, choices_in
from wordgames.games.tiles import TileGame
from wordgames.lexicon import anagrams, is_blocked
from wordgames.lexicon.shuffles import fair_shuffle

SIZES = range(5, 9)
HINT_COST = 200


@dataclass(frozen=True, kw_only=True)
class Scramble(TileGame, SecretGame):
    OPTIONS: ClassVar = ("code", "level", "category")

    rack: str
    hints_taken: int = 0
    solution: str = ""  # the word that won, which may be an anagram of the secret
    gave_up: bool = False

    @classmethod
    def start(
        cls,
        code: str | None = None,
        *,
        level: str | None = None,
        category: str | None = None,
        secret: str | None = None,
    ) -> Self:
        """A word of the level and category, drawn by the code, or else a `secret` of your own."""
        if secret is None:
            hidden = Secret.drawn(code, level, category, SIZES)
        else:
            hidden = Secret.chosen(secret)
        return cls(secret=hidden, rack=fair_shuffle(hidden.word.upper(), hidden.code))

    def restart(self) -> Self:
        return replace(self, hints_taken=0, solution="", gave_up=False, picked=())._say("")

    def another(self) -> Self:
        level, category = choices_in(self.code)
        return self.start(level=level, category=category)

    @property
    def letters(self) -> str:
        return self.rack

    @property
    def _all_hints(self) -> tuple[str, ...]:
        secret = self.secret
        first, last = secret.word[0].upper(), secret.word[-1].upper()
        category = f"Category: {secret.category}" if secret.category else f"It ends with {last}."
        clue = secret.clue or f"Its second letter is {secret.word[1].upper()}."
        return category, f"It starts with {first}.", clue

    @property
    def hints(self) -> tuple[str, ...]:
        return self._all_hints[: self.hints_taken]

    @property
    def status(self) -> Status:
        return "won" if self.solution else "lost" if self.gave_up else "playing"

    @property
    def score(self) -> int:
        return points(self.status, HINT_COST * self.hints_taken)

    @move
    def submit(self) -> Self:
        """Any real word that uses all the tiles wins. A wrong try costs nothing."""
        if len(self.entry) < len(self.letters):
            return self._say(f"Use all {len(self.letters)} letters.")
        if self.entry.lower() == self.secret.word or self._is_word():
            return replace(self, solution=self.entry)._say(f"Yes, {self.entry}! Well done.", "good")
        if is_blocked(self.entry):
            return replace(self, picked=())._say(NOT_IN_THIS_GAME, "bad")
        return self._say("Not that one, but it costs nothing. Keep going!", "bad")

    @move
    def hint(self) -> Self:
        """The category, then the first letter, then a clue."""
        if self.hints == self._all_hints:
            return self
        hinted = replace(self, hints_taken=self.hints_taken + 1)
        return hinted._say(hinted.hints[-1])

    @move
    def give_up(self) -> Self:
        word = self.secret.word.upper()
        return replace(self, gave_up=True, picked=())._say(f"That was a tricky one. It was {word}.")

    def view(self) -> View:
        is_over = self.status != "playing"
        return {
            **basics(self, "tone", "code", "letters", "entry", "solution", "revealed"),
            "picked": list(self.picked),
            "hints": list(self.hints),
            "hints_left": len(self._all_hints) - len(self.hints),
            "clue": self.secret.clue if is_over else "",
            "anagrams": anagrams(self.secret.word) if is_over else [],
        }
