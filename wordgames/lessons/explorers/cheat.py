"""A Hangman host that cheats. It exists only for the lesson: the real game never does this."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from wordgames.games.game import move
from wordgames.games.hangman import Hangman
from wordgames.games.secret import Secret, seal_of
from wordgames.lexicon.secret_words import secret_words


@dataclass(frozen=True, kw_only=True)
class ShiftyHangman(Hangman):
    TITLE: ClassVar = "Shifty Hangman"

    sealed_word: str = field(default="", repr=False)

    @property
    def seal(self) -> str:
        return seal_of(self.hidden_salt, self.sealed_word or self.secret.word)

    @move
    def guess(self, letter: str) -> Self:
        """Slip into the biggest family of words that fits all that has been said so far."""
        sealed = self.sealed_word or self.secret.word
        families: dict[str, list[str]] = {}
        for word in secret_words():
            other = replace(self, secret=Secret(word=word))
            if other.pattern == self.pattern:
                families.setdefault(Hangman.guess(other, letter).pattern, []).append(word)
        family = max(families.values(), key=len, default=[sealed])
        word = next((word for word in family if word != sealed), sealed)
        secret = replace(Secret.chosen(word), code=self.code, given=self.given)
        return Hangman.guess(replace(self, secret=secret, sealed_word=sealed), letter)
