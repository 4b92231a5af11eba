"""Solution to the warm-up in the index notebook."""

worth = {"a": 1, "b": 3, "n": 1, "q": 10}


def points(letter: str) -> int:
    return worth.get(letter, 0)
