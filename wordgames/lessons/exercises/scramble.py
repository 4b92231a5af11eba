"""Scramble: counting and fair shuffles."""

from collections import Counter
from collections.abc import Callable
from itertools import product

from wordgames.lessons.checks import Function, example

WORDS = {"lemon", "melon", "tea", "eat", "ate"}


def _every_order_equally(shuffle: Function) -> str:
    """See which dice the shuffle rolls, then play out every way in which they can fall."""
    sizes: list[int] = []

    def noting(sides: int) -> int:
        sizes.append(sides)
        return 0

    def loaded(rolls: tuple[int, ...]) -> Callable[[int], int]:
        left = list(rolls)
        return lambda sides: left.pop(0) % sides if left else 0

    shuffle("abcd", noting)
    ways = Counter(str(shuffle("abcd", loaded(rolls))) for rolls in product(*map(range, sizes)))
    orders = [order for order in ways if sorted(order) == list("abcd")]
    if len(orders) < 24:
        return f"However the dice fell, 'abcd' came out in {len(orders)} orders, but expected 24."
    fewest, most = min(ways.values()), max(ways.values())
    if fewest < most:
        return (
            f"One order can happen in {most} ways and one in {fewest}, but expected no difference."
        )
    return ""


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
    "fisher_yates": [_every_order_equally],
    "first_fair": [
        example("tea", ["eat", "tea", "tae", "aet"], WORDS, gives="tae"),
        example("zap", ["zap", "paz"], WORDS, gives="paz"),
        example("tea", ["tea", "ate"], WORDS, gives=None),
    ],
}
