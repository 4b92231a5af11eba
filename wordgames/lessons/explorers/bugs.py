"""Copies of Anagram's rules with bugs planted in them, for the lesson on testing. Spoilers!"""

from dataclasses import replace
from typing import Self

from wordgames.games.anagram import Anagram
from wordgames.games.game import move
from wordgames.letters import is_letters


def fits_by_set(word: str, rack: str) -> bool:
    return set(word.upper()) <= set(rack.upper())


class SetOfLetters(Anagram):
    @move
    def set_entry(self, text: str) -> Self:
        if text and not (is_letters(text) and fits_by_set(text, self.letters)):
            return self
        return self._pick(*map(self.letters.index, text.upper()))


class NoRound(Anagram):
    @move
    def submit(self) -> Self:
        seen = {entry for _, entry in self.fingerprints}
        if self.entry in seen and self.entry != self.rounds[self.solved].answer:
            return self._explain(is_new=False)
        return super().submit()


class Unfrozen(Anagram):
    def set_entry(self, text: str) -> Self:
        return replace(
            Anagram.set_entry(replace(self, practice=True), text), practice=self.practice
        )


def fruit(rules: type[Anagram]) -> Anagram:
    """A game of two rounds that have the same tiles."""
    return rules.start(words={"lemon": "A sour yellow fruit", "melon": "A big juicy fruit"})


def suspects() -> dict[str, Anagram]:
    """Four games that look alike. Three have a bug."""
    kinds = {"A": NoRound, "B": SetOfLetters, "C": Anagram, "D": Unfrozen}
    # Each is given the real class's name, so that printing it gives nothing away.
    return {name: fruit(type("Anagram", (kind,), {})) for name, kind in kinds.items()}
