"""Solutions: Rack."""

from collections import Counter
from math import prod


def passes(count: int) -> bool:
    return 9 <= count <= 12


def omitted(owed: list[str], board: list[str]) -> list[str]:
    return [word for word in owed if word not in board]


def count_choices(rack: str) -> int:
    return prod(copies + 1 for copies in Counter(rack).values())


def without_spare_plurals(words: list[str]) -> list[str]:
    return [word for word in words if not (word.endswith("s") and word[:-1] in words)]


def best_centre(words: list[str], target: int) -> str:
    def distance(letter: str) -> int:
        return abs(sum(letter in word for word in words) - target)

    return min(sorted(set("".join(words))), key=distance)
