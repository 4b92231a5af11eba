"""Lay some words out as one crossword, with no accidental words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]
# Rows and columns. Small grids are tried first, because they give a phone bigger squares.
GRIDS = ((7, 9), (8, 10), (9, 11), (10, 12), (12, 12))
PATIENCE = 60  # steps for each grid


@dataclass(frozen=True)
class Placed:
    word: str
    row: int
    col: int
    across: bool

    @cached_property
    def cells(self) -> list[Cell]:
        places = range(len(self.word))
        return [
            (self.row, self.col + n) if self.across else (self.row + n, self.col) for n in places
        ]


def letters_of(board: Sequence[Placed]) -> dict[Cell, str]:
    return {cell: c for each in board for cell, c in zip(each.cells, each.word, strict=True)}


def size_of(board: Sequence[Placed]) -> tuple[int, int]:
    """The number of rows and of columns."""
    rows, cols = zip(*letters_of(board), strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def _crossings(word: str, row: int, col: int, down: int, right: int, grid: dict[Cell, str]) -> int:
    """How many words this one would cross, or 0 if it would clash with one or touch one."""
    if (row - down, col - right) in grid:
        return 0
    crossed = 0
    for letter in word:
        if (row, col) in grid:
            if grid[row, col] != letter or (row + down, col + right) in grid:
                return 0
            crossed += 1
        elif (row + right, col + down) in grid or (row - right, col - down) in grid:
            return 0
        row, col = row + down, col + right
    return 0 if (row, col) in grid else crossed


def _places(word: str, board: list[Placed], rows: int, cols: int) -> list[Placed]:
    """The two best places for a word: most crossings first, and then the smallest grid."""
    grid, found, last = letters_of(board), set(), len(word) - 1
    (top, *_, bottom), (left, *_, end) = map(sorted, zip(*grid, strict=True))
    for old in board:
        down, right = (1, 0) if old.across else (0, 1)
        for n, letter in enumerate(word):
            place = old.word.find(letter)
            while place >= 0:
                row, col = old.row + place * right - n * down, old.col + place * down - n * right
                if crossed := _crossings(word, row, col, down, right, grid):
                    height = max(bottom, row + last * down) - min(top, row) + 1
                    width = max(end, col + last * right) - min(left, col) + 1
                    if height <= rows and width <= cols:
                        found.add((-crossed, height * width, row, col, not old.across))
                place = old.word.find(letter, place + 1)
    return [Placed(word, *each[2:]) for each in sorted(found)[:2]]


def _attempts(board: list[Placed], left: list[str], rows: int, cols: int) -> Iterator[list[Placed]]:
    """Backtrack, giving each board on the way, so that the caller can stop when it likes."""
    yield board
    for word in left[:3]:  # a word with no place may find one once another has gone in
        places = _places(word, board, rows, cols)
        for new in places:
            yield from _attempts([*board, new], [w for w in left if w != word], rows, cols)
        if places:
            return


def lay_out(words: Sequence[str]) -> tuple[Placed, ...] | None:
    """All the words as a crossword within 12 by 12, or None if no way was found."""
    first, *rest = sorted(words, key=lambda word: (-len(word), word))
    for rows, cols in GRIDS:
        if sum(map(len, words)) > 0.62 * rows * cols:
            continue
        attempts = _attempts([Placed(first, 0, 0, True)], rest, rows, cols)
        for _, board in zip(range(PATIENCE), attempts, strict=False):
            if len(board) == len(words):
                top, left = min(each.row for each in board), min(each.col for each in board)
                return tuple(Placed(p.word, p.row - top, p.col - left, p.across) for p in board)
    return None
