"""Anagram: five racks, five clues, and only one mistake to spare."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from wordgames import codes
from wordgames.games.classic import ANAGRAM_ROUNDS
from wordgames.games.game import NOT_IN_THIS_GAME, TOP_SCORE, Status, View, basics, move
from wordgames.games.tiles import TileGame
from wordgames.lexicon import is_blocked
from wordgames.lexicon.clues import masked
from wordgames.lexicon.secret_words import check_secret, draw_rounds
from wordgames.lexicon.shuffles import fair_shuffle

MISTAKES_TO_LOSE = 2


@dataclass(frozen=True)
class Round:
    answer: str = field(repr=False)
    rack: str
    clue: str


@dataclass(frozen=True, kw_only=True)
class Anagram(TileGame):
    OPTIONS: ClassVar = ("code",)

    rounds: tuple[Round, ...] = field(repr=False)
    mode: str = "classic"
    code: str = ""
    given: bool = field(default=False, compare=False, repr=False)
    practice: bool = False
    solved: int = 0
    fingerprints: frozenset[tuple[int, str]] = frozenset()

    @classmethod
    def start(
        cls,
        code: str | None = None,
        *,
        words: Mapping[str, str] | None = None,
        practice: bool = False,
    ) -> Self:
        """The classic game, or five words drawn by a code, or your own words with their clues."""
        code = codes.tidy(code)
        if words is None and not code:
            return cls(rounds=tuple(Round(*row) for row in ANAGRAM_ROUNDS), practice=practice)
        mode = "mixed" if words is None else "own"
        clues = draw_rounds(code) if words is None else words
        if not clues:
            raise ValueError("Anagram needs at least one word.")
        rounds = tuple(
            Round(word, fair_shuffle(word, code), masked(clue, word))
            for word, clue in zip(map(check_secret, clues), clues.values(), strict=True)
        )
        return cls(rounds=rounds, mode=mode, code=code, given=True, practice=practice)

    def restart(self) -> Self:
        return replace(self, solved=0, fingerprints=frozenset(), picked=())._say("")

    def another(self) -> Self:
        """Five new words."""
        return replace(self.start(codes.fresh(), practice=self.practice), given=False)

    @property
    def puzzle(self) -> str:
        return codes.digest(*(each.answer for each in self.rounds))[:10]

    @property
    def round(self) -> int:
        return min(self.solved + 1, len(self.rounds))

    @property
    def letters(self) -> str:
        return self.rounds[self.round - 1].rack

    @property
    def mistakes(self) -> int:
        return len(self.fingerprints)

    @property
    def status(self) -> Status:
        if self.solved == len(self.rounds):
            return "won"
        return "lost" if self.mistakes >= MISTAKES_TO_LOSE and not self.practice else "playing"

    @property
    def score(self) -> int:
        return TOP_SCORE if self.status == "won" else 0

    @move
    def submit(self) -> Self:
        """Check the entry. Only a wrong arrangement not seen before costs a mistake."""
        if len(self.entry) < len(self.letters):
            return self._say(f"Use all {_in_words(len(self.letters))} letters.")
        this = self.rounds[self.solved]
        if self.entry == this.answer or (self._is_word() and not this.clue):
            moved_on = replace(self, solved=self.solved + 1, picked=())
            return moved_on._say(f"Well done! It was {self.entry}.", "good")
        fingerprint = (self.round, self.entry)
        is_new = fingerprint not in self.fingerprints
        return replace(self, fingerprints=self.fingerprints | {fingerprint})._explain(is_new)

    def _explain(self, is_new: bool) -> Self:
        if is_blocked(self.entry) and not self._is_word():
            return replace(self, picked=())._say(NOT_IN_THIS_GAME, "bad")
        if not is_new:
            return self._say("You have already tried that, so it costs nothing.")
        if self._is_word():
            return self._say(f"{self.entry} is a word, but it does not fit the clue.", "bad")
        return self._say("That is not the word.", "bad")

    def view(self) -> View:
        return {
            **basics(self, "tone", "mode", "code", "practice", "round", "mistakes"),
            "rounds": len(self.rounds),
            "clue": self.rounds[self.round - 1].clue,
            "letters": self.letters,
            "picked": list(self.picked),
            "entry": self.entry,
            "solved": [each.answer for each in self.rounds[: self.solved]],
        }


def _in_words(number: int) -> str:
    names = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return names[number - 2] if 2 <= number <= 10 else str(number)
