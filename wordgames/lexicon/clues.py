"""Clues must not give their word away."""

import re

MASK = "___"
# Longest first, so that BAKERS loses ERS and not just S.
ENDINGS = sorted(
    [
        "ations",
        "ation",
        "ities",
        "ity",
        "ments",
        "ment",
        "ness",
        "ings",
        "ing",
        "ians",
        "ian",
        "ists",
        "ist",
        "ries",
        "ry",
        "ies",
        "ied",
        "ier",
        "iest",
        "ers",
        "er",
        "ors",
        "or",
        "est",
        "ous",
        "ful",
        "less",
        "ish",
        "ive",
        "ion",
        "ally",
        "al",
        "ic",
        "ly",
        "ed",
        "en",
        "es",
        "s",
        "e",
        "y",
    ],
    key=len,
    reverse=True,
)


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


def masked(clue: str, word: str) -> str:
    """The clue, with a blank in place of each whole word that gives the secret word away."""
    return re.sub(r"[^\W\d_]+", lambda m: MASK if gives_away(m[0], word) else m[0], clue)
