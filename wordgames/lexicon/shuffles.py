"""Shuffles that are fit to show as a puzzle."""

from wordgames.letters import shuffle
from wordgames.lexicon import files, is_accepted, is_blocked


def is_clean(text: str) -> bool:
    """Is there no blocked or sensitive word anywhere inside the text?"""
    pieces = {text[start:end].lower() for end in range(len(text) + 1) for start in range(end - 1)}
    return not any(is_blocked(piece) or piece in files.hidden_set("sensitive") for piece in pieces)


def fair_shuffle(word: str, seed: str) -> str:
    """The word's letters in an order that is clean, and is not a word."""
    try:
        return shuffle(word, seed, lambda order: is_clean(order) and not is_accepted(order))
    except ValueError:
        # Every order of a very short word may be a word: ON can only become NO.
        return shuffle(word, seed, is_clean)
