"""Codes: short texts that give everyone the same puzzle.

Every choice is made by hashing, never by `random`, so it is the same on any Python, and adding
or removing a word changes only the codes that draw that word.
"""

import hashlib
import secrets
import unicodedata
from collections.abc import Collection, Iterable

LONGEST_CODE = 60
# No vowels, so a drawn code spells nothing, and nothing that looks like another symbol.
SYMBOLS = "BCDHJMPQRTVWXZ23479"


def tidy(code: str | None) -> str:
    """The code without its case or spare spaces. No code at all is the empty text."""
    if code is not None and not isinstance(code, str):
        raise TypeError(f"A code is text, such as '7B monday', not {type(code).__name__}.")
    text = " ".join(unicodedata.normalize("NFKC", code or "").upper().split())
    if len(text) > LONGEST_CODE:
        raise ValueError(f"A code has at most {LONGEST_CODE} characters.")
    if not text.isprintable():
        raise ValueError("A code cannot hold invisible characters.")
    return text


def fresh() -> str:
    """A new code, drawn at random."""
    return "".join(secrets.choice(SYMBOLS) for _ in range(5))


def choice_in(code: str, choices: Collection[str]) -> str | None:
    """The first of a code's words that names a choice, as EASY does in EASY 7B."""
    return next((word for word in code.lower().split() if word in choices), None)


def with_choice(code: str, choice: str | None, choices: Collection[str]) -> str:
    """The code with a choice at its front, unless it names one already."""
    if choice is not None and choice.lower() not in choices:
        raise ValueError(f"{choice!r} is not one of: {', '.join(choices)}.")
    return tidy(f"{choice} {code}") if choice and not choice_in(code, choices) else code


def digest(*things: object) -> str:
    """The SHA-256 hash of some things, joined by colons."""
    return hashlib.sha256(":".join(map(str, things)).encode()).hexdigest()


def draw(code: str, words: Iterable[str]) -> str:
    """The word that a code picks: the one with the least hash."""
    return min(words, key=lambda word: digest(code, word))
