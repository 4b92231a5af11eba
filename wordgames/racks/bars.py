"""The bars that a rack's board must pass to be worth playing."""

from collections.abc import Collection
from typing import NamedTuple

LONG = 5  # letters


class Tally(NamedTuple):
    """All that the bars need to know about a board."""

    words: int
    long_words: int
    lengths: int
    uses_whole_rack: bool

    @classmethod
    def of(cls, board: Collection[str], rack: str) -> "Tally":
        sizes = [len(word) for word in board]
        return cls(len(board), sum(n >= LONG for n in sizes), len(set(sizes)), len(rack) in sizes)


class Bars(NamedTuple):
    """Without arguments, the strict bars."""

    fewest: int = 9
    most: int = 12
    long_words: int = 3
    lengths: int = 3

    def fault(self, tally: Tally) -> str:
        """The first bar that a board fails, or "" if it passes."""
        if tally.words > self.most:
            return "too many words"
        if tally.words < self.fewest:
            return "too few words"
        if not tally.uses_whole_rack:
            return "no word uses the whole rack"
        if tally.long_words < self.long_words:
            return "too few long words"
        return "too few lengths" if tally.lengths < self.lengths else ""


STRICT = Bars()
WIDE = Bars(fewest=7, most=16, long_words=1, lengths=2)
