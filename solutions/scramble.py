"""Solutions: Scramble."""

from collections import Counter
from collections.abc import Callable


def arrangements(n: int) -> int:
    ways = 1
    for choices in range(1, n + 1):
        ways = ways * choices
    return ways


def distinct_arrangements(word: str) -> int:
    ways = arrangements(len(word))
    for copies in Counter(word).values():
        ways //= arrangements(copies)
    return ways


def wins(entry: str, rack: str, words: set[str]) -> bool:
    return sorted(entry) == sorted(rack) and entry in words


def fisher_yates(letters: str, pick: Callable[[int], int]) -> str:
    tiles = list(letters)
    for last in range(len(tiles) - 1, 0, -1):
        other = pick(last + 1)
        tiles[last], tiles[other] = tiles[other], tiles[last]
    return "".join(tiles)


def first_fair(word: str, draws: list[str], words: set[str]) -> str | None:
    for draw in draws:
        if draw != word and draw not in words:
            return draw
    return None
