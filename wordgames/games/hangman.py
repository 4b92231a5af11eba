"""Hangman, with balloons. The word is fixed before the first guess, and the seal proves it."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from wordgames.games.game import NOT_IN_THIS_GAME, Status, Tone, View, basics, move, points
from wordgames.games.secret import SealedGame, Secret, choices_in
from wordgames.letters import is_letters
from wordgames.lexicon import is_blocked

SIZES = range(4, 11)
WRONG_GUESSES = 6
MISS_COST = 100
HINT_COST = 200


@dataclass(frozen=True, kw_only=True)
class Hangman(SealedGame):
    OPTIONS: ClassVar = ("code", "level", "category", "friend")

    tried: str = ""
    is_hinted: bool = False
    message: str = ""
    tone: Tone = "plain"

    @classmethod
    def start(
        cls,
        code: str | None = None,
        *,
        level: str | None = None,
        category: str | None = None,
        secret: str | None = None,
        friend: str | None = None,
    ) -> Self:
        """A word of the level and category, drawn by the code, or else a `secret` of your own.

        A secret that a `friend` types in the page must also be fit for a classroom.
        """
        if friend is not None:
            secret = friend.strip()
            if is_blocked(secret):
                raise ValueError(NOT_IN_THIS_GAME)
        if secret is None:
            return cls(secret=Secret.drawn(code, level, category, SIZES))
        return cls(secret=Secret.chosen(secret))

    def restart(self) -> Self:
        return replace(self, tried="", is_hinted=False)._say("")

    def another(self) -> Self:
        level, category = choices_in(self.code)
        return self.start(level=level, category=category)

    @property
    def pattern(self) -> str:
        return "".join(c if c in self.tried else "_" for c in self.secret.word.upper())

    @property
    def misses(self) -> str:
        return "".join(letter for letter in self.tried if letter not in self.pattern)

    @property
    def left(self) -> int:
        return WRONG_GUESSES - len(self.misses)

    @property
    def hints(self) -> tuple[str, ...]:
        return (self.secret.clue,) if self.is_hinted else ()

    @property
    def status(self) -> Status:
        return "won" if "_" not in self.pattern else "lost" if self.left <= 0 else "playing"

    @property
    def score(self) -> int:
        return points(self.status, MISS_COST * len(self.misses) + HINT_COST * len(self.hints))

    @move
    def guess(self, letter: str) -> Self:
        """Reveal a letter in all its places, or lose a guess. Anything else costs nothing."""
        if len(letter) != 1 or not is_letters(letter):
            return self._say("Guess one letter, from A to Z.")
        letter = letter.upper()
        if letter in self.tried:
            return self._say(f"You have already tried {letter}.")
        guessed = replace(self, tried=self.tried + letter)
        if letter in guessed.pattern:
            return guessed._say(f"Yes, it has {letter}.", "good")
        return guessed._say(f"Pop! There is no {letter}.", "bad")

    @move
    def hint(self) -> Self:
        """Show the word's clue, if it has one."""
        return replace(self, is_hinted=True)._say("Here is a clue.") if self.secret.clue else self

    def _say(self, message: str, tone: Tone = "plain") -> Self:
        return replace(self, message=message, tone=tone)

    def view(self) -> View:
        return {
            **basics(self, "tone", "code", "pattern", "tried", "misses", "left"),
            **basics(self, "seal", "salt", "revealed"),
            "mode": "" if self.code else "own",
            "hints": list(self.hints),
            "has_clue": bool(self.secret.clue),
            "clue": self.secret.clue if self.revealed else "",
        }
