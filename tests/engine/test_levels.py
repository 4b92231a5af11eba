"""Every shipped level, proved with a speller and a crossword reader of the tests' own."""

import json
import re
from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest

from tests.support import DATA, ROOT, command, spells, word_file


@pytest.fixture(scope="module")
def levels():
    lines = command("levels", "--json").stdout.lower().splitlines()
    return [json.loads(line) for line in lines]


def words_of(level):
    return [each["word"] for each in level["words"]]


def speller(words):
    """Try every choice of tiles."""
    by_letters = {}
    for word in words:
        by_letters.setdefault("".join(sorted(word)), []).append(word)

    def spell(rack):
        tiles = sorted(rack)
        choices = {"".join(c) for n in range(2, len(rack) + 1) for c in combinations(tiles, n)}
        return {word for choice in choices for word in by_letters.get(choice, [])}

    return spell


def test_there_are_enough_levels_and_no_rack_comes_twice(levels):
    assert [level["level"] for level in levels] == list(range(1, len(levels) + 1))
    assert len({"".join(sorted(level["letters"])) for level in levels}) == len(levels) >= 3000
    sizes = Counter(len(level["letters"]) for level in levels)
    assert set(sizes) == {6, 7, 8}
    assert sizes[7] + sizes[8] >= 2000


def test_a_released_level_keeps_its_rack(levels):
    racks = " ".join("".join(sorted(level["letters"])) for level in levels[:4044])
    assert sha256(racks.encode()).hexdigest()[:16] == "765d128fd12b2ffe"


def test_every_obvious_word_is_on_the_board_but_for_plurals_of_board_words(levels):
    spell = speller(word_file("obvious.txt"))
    for level in levels:
        board, centre = words_of(level), level["centre"] or ""
        owed = {w for w in spell(level["letters"]) if len(w) >= level["shortest"] and centre in w}
        assert set(board) <= owed, level
        for word in owed - set(board):
            assert any(word in (f"{one}s", f"{one}es") for one in board), (word, level)
        assert 7 <= len(set(board)) == len(board) <= 16
        assert len(level["letters"]) in map(len, board)
        assert all(spells(level["letters"], word) for word in board)


def test_no_rack_spells_an_unfit_word_and_no_board_has_a_national_spelling(levels):
    spell = speller(word_file("blocked.rot13") | word_file("sensitive.rot13"))
    national = {"grey", "gray", "color", "colour", "tyre", "mum", "mom", "metre", "maths"}
    for level in levels:
        assert not spell(level["letters"])
        assert not set(words_of(level)) & (national | word_file("regional.txt"))
        assert level["letters"] not in word_file("accepted.txt")


def test_every_board_is_one_crossword_with_no_accidental_words(levels):
    for level in levels:
        grid = {}
        for each in level["words"]:
            for n, letter in enumerate(each["word"]):
                cell = (each["row"] + n * (not each["across"]), each["col"] + n * each["across"])
                assert grid.setdefault(cell, letter) == letter
        assert all(0 <= row < 12 and 0 <= col < 12 for row, col in grid)
        rows = ["".join(grid.get((r, c), " ") for c in range(12)) for r in range(12)]
        text = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
        assert sorted(re.findall("[a-z]{2,}", text)) == sorted(words_of(level))
        edge = [grid.popitem()[0]]
        for r, c in edge:
            edge += [n for n in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] if grid.pop(n, 0)]
        assert not grid


def test_nearby_levels_share_at_most_two_words_and_are_not_twins(levels):
    boards = [set(words_of(level)) for level in levels]
    longest = [max(words_of(level), key=len) for level in levels]
    for n, board in enumerate(boards):
        for other in range(max(n - 50, 0), n):
            assert len(board & boards[other]) <= 2
            short, long = sorted([longest[n], longest[other]], key=len)
            assert long not in (short + "s", short + "ed", short + "d")


def test_shapes_come_in_one_at_a_time_and_racks_grow(levels):
    debuts = {}
    for level in levels:
        debuts.setdefault((level["shortest"], bool(level["centre"])), level["level"])
    assert list(debuts.values()) == [1, 41, 101, 201, 301, 501]
    thousands = [levels[start : start + 1000] for start in range(0, 4000, 1000)]
    tiles = [sum(len(level["letters"]) for level in some) / len(some) for some in thousands]
    assert tiles == sorted(tiles)


def test_the_generator_gives_the_shipped_levels_and_shows_its_progress():
    done = command("levels", "--generate")
    assert "Tried 250 of" in done.stderr
    assert done.stdout == (ROOT / "wordgames/racks/levels.tsv").read_text(encoding="utf-8")


def test_not_every_final_s_is_a_plural_and_common_words_are_not_names():
    rows = (line.split() for line in (DATA / "common.tsv").read_text(encoding="utf-8").splitlines())
    singular = {word: one for word, _, one in rows}
    assert {singular[w] for w in ["news", "his", "princess", "physics", "does", "number"]} == {"-"}
    assert [singular[w] for w in ["cats", "boxes", "cities"]] == ["cat", "box", "city"]
    assert not {"fox", "oak", "bee"} & word_file("names.txt")
    assert {"london", "emma"} <= word_file("names.txt")
