"""Your own game."""

from dataclasses import dataclass

from wordgames.boards.parts import button
from wordgames.lessons.checks import example


@dataclass(frozen=True)
class LastTile:
    word: str
    takes: tuple[int, ...] = ()


@dataclass(frozen=True)
class BeforeOrAfter:
    secret: str
    tries: tuple[str, ...] = ()


TAKES = [button(f"Take {count}", "take", count) for count in (1, 2, 3)]

EXERCISES = {
    "may_take": [
        example(count, tiles, gives=allowed)
        for count, tiles, allowed in [
            (2, 9, True),
            (4, 9, False),
            (0, 9, False),
            (3, 2, False),
            (2, 2, True),
        ]
    ],
    "undo": [
        example(LastTile("kangaroo", (1, 3)), gives=LastTile("kangaroo", (1,))),
        example(LastTile("kangaroo"), gives=LastTile("kangaroo")),
    ],
    "safe_view": [
        example(BeforeOrAfter("otter", ("cat",)), gives={"tries": ["cat"], "length": 5}),
        example(BeforeOrAfter("owl"), gives={"tries": [], "length": 3}),
    ],
    "buttons": [example({"tiles": "kangaroo"[:n]}, gives=TAKES[:n]) for n in (8, 2, 1, 0)],
    "best_take": [
        example(tiles, gives=take) for tiles, take in [(3, 3), (5, 1), (10, 2), (8, 1), (99, 3)]
    ],
}
