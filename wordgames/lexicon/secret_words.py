"""The words that the games choose from, each with a category, a level and a clue."""

from dataclasses import dataclass
from functools import cache

from wordgames import codes
from wordgames.letters import is_letters
from wordgames.lexicon import files

LEVELS = ("easy", "medium", "hard")
LONGEST_SECRET = 30
# Anagram's five rounds get harder: each has a level and a range of lengths.
ROUNDS = (("easy", 4, 5), ("easy", 6, 6), ("medium", 5, 6), ("medium", 7, 7), ("hard", 6, 8))


@dataclass(frozen=True)
class SecretWord:
    word: str
    category: str
    level: str
    clue: str


@cache
def secret_words() -> dict[str, SecretWord]:
    return {row[0]: SecretWord(*row) for row in files.rows("secrets.tsv")}


@cache
def categories() -> tuple[str, ...]:
    return tuple(sorted({each.category for each in secret_words().values()}))


def pool(level: str | None, category: str | None, shortest: int, longest: int) -> list[str]:
    """The words of a level and a category, where None stands for any."""
    return [
        each.word
        for each in secret_words().values()
        if level in (None, each.level)
        and category in (None, each.category)
        and shortest <= len(each.word) <= longest
    ]


def draw_rounds(code: str) -> dict[str, str]:
    """The five words that a code gives Anagram, with their clues."""
    words = [codes.draw(code, pool(level, None, *lengths)) for level, *lengths in ROUNDS]
    return {word: secret_words()[word].clue for word in words}


def check_secret(word: str) -> str:
    """A word that someone chose for a game, in upper case."""
    if len(word) > LONGEST_SECRET:
        raise ValueError(f"A word for a game has at most {LONGEST_SECRET} letters.")
    if not is_letters(word):
        raise ValueError("A word for a game is one run of the letters A to Z, with no spaces.")
    return word.upper()
