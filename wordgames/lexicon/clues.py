"""Clues must not give their word away."""

import re
from collections.abc import Callable

MASK = "___"
LETTERS = r"[^\W\d_]+"
SMALL_WORDS = ("an", "and", "at", "for", "in", "of", "on", "the", "to")  # of a phrase
ENDINGS = """ations ation ities ity ments ment ness ings ing ians ian ists ist ries ry ies ied ier
iest ers er ors or est ous ful less ish ive ion ally al ic ly ed en es s e y""".split()  # noqa: SIM905


def stems(word: str) -> set[str]:
    """The word, and what is left of it without each of its endings: RUNNING, RUNN and RUN."""
    found = {word}
    for ending in ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= 3:
            found |= {stem, stem[:-1]} if stem[-1] == stem[-2] and len(stem) > 3 else {stem}
    return found


def gives_away(clue_word: str, word: str) -> bool:
    """Does one word of a clue hold the secret word, or share its stem?"""
    clue_word, word = clue_word.lower(), word.lower()
    if word in clue_word and len(word) > 3:
        return True
    if any(len(stem) > 4 and stem in clue_word for stem in stems(word)):
        return True
    return bool(stems(word) & stems(clue_word))


def masked(clue: str, word: str, fold: Callable[[str], str] = str.lower) -> str:
    """The clue, with a blank for each whole word that gives the word, or part of it, away."""
    parts = re.findall(LETTERS, fold(word))
    secrets = ["".join(parts), *(part for part in parts if part not in SMALL_WORDS and part[1:])]

    def mask(found: re.Match[str]) -> str:
        return MASK if any(gives_away(fold(found[0]), each) for each in secrets) else found[0]

    return re.sub(LETTERS, mask, clue)
