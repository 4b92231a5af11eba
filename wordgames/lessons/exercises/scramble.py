"""Scramble: counting and fair shuffles."""

from collections.abc import Callable
from itertools import product

from wordgames.lessons.checks import Function, example

WORDS = {"lemon", "melon", "tea", "eat", "ate"}


def _every_order_once(shuffle: Function) -> str:
    """Play out all 24 ways in which the dice can fall. Each must give a different order."""

    def dice(rolls: tuple[int, ...]) -> Callable[[int], int]:
        left = list(rolls)
        return lambda sides: left.pop(0) % sides if left else 0

    orders = {shuffle("abcd", dice(rolls)) for rolls in product(range(4), range(3), range(2))}
    good = {order for order in orders if isinstance(order, str) and sorted(order) == list("abcd")}
    if len(good) == 24:
        return ""
    return f"However the dice fell, 'abcd' came out in only {len(good)} orders, but expected 24."


EXERCISES = {
    "arrangements": [example(n, gives=ways) for n, ways in [(3, 6), (1, 1), (5, 120), (8, 40320)]],
    "distinct_arrangements": [
        example("cat", gives=6),
        example("moo", gives=3),
        example("banana", gives=60),
        example("aaa", gives=1),
    ],
    "wins": [
        example("melon", "nomel", WORDS, gives=True),
        example("lemon", "nomel", WORDS, gives=True),
        example("molen", "nomel", WORDS, gives=False),
        example("tea", "nomel", WORDS, gives=False),
        example("tea", "teat", WORDS, gives=False),
    ],
    "fisher_yates": [_every_order_once],
    "first_fair": [
        example("tea", ["eat", "tea", "tae", "aet"], WORDS, gives="tae"),
        example("zap", ["zap", "paz"], WORDS, gives="paz"),
        example("tea", ["tea", "ate"], WORDS, gives=None),
    ],
}
