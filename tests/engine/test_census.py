import json
from collections import Counter
from itertools import combinations

import pytest

from tests.support import DATA, RUDE, command, word_file
from wordgames import Bars, census


def count_by_hand(size, steps, fewest, most, long_words, lengths):
    lines = (DATA / "common.tsv").read_text(encoding="utf-8").splitlines()[1:]
    singular = {word: one for word, _, one in map(str.split, lines)}
    words = set(singular) & word_file("obvious.txt") if steps >= 3 else set(singular)
    classes = {}
    for word in words | (word_file("names.txt") if steps < 2 else set()):
        classes.setdefault(tuple(sorted(word)), []).append(word)
    passed = 0
    for rack in {tuple(sorted(w)) for w in word_file("obvious.txt") if len(w) == size}:
        choices = {c for n in range(3, size + 1) for c in combinations(rack, n)}
        board = {word for choice in choices for word in classes.get(choice, [])}
        if steps >= 1:
            ones = {w: singular[w] for w in board if singular.get(w) in board}
            board -= {w for w, one in ones.items() if w in (one + "s", one + "es")}
        sizes = [len(word) for word in board]
        is_spread = sum(n >= 5 for n in sizes) >= long_words and len(set(sizes)) >= lengths
        passed += fewest <= len(board) <= most and size in sizes and is_spread
    return passed


@pytest.mark.parametrize(("steps", "size"), [(0, 7), (1, 6), (2, 6), (3, 8), (4, 7)])
def test_the_census_agrees_with_a_count_by_hand(steps, size):
    bars = (7, 16, 1, 2) if steps == 4 else (9, 12, 3, 3)
    assert census()[3 * steps + size - 6].passed == count_by_hand(size, steps, *bars)


def test_every_rack_passes_or_has_a_reason():
    racks = Counter(map(len, {"".join(sorted(word)) for word in word_file("obvious.txt")}))
    assert all(each.passed + sum(each.failed.values()) == racks[each.size] for each in census())


def test_the_bars_can_be_changed_and_the_steps_reordered():
    assert census(Bars(fewest=5, most=30))[0].passed == count_by_hand(6, 0, 5, 30, 3, 3)
    backwards = census(steps=["wider bars", "rare words", "names", "plurals"])
    assert backwards[-1].passed == census()[-1].passed
    with pytest.raises(ValueError, match="at least 9 words and at most 3"):
        census(Bars(most=3))


def test_the_census_command():
    rows = json.loads(command("census", "--json", "--steps", "names").stdout)
    assert [(row["step"], row["size"]) for row in rows[2:4]] == [("strict", 8), ("names", 6)]
    assert "The steps are" in command("census", "--steps", "luck").stderr


@pytest.mark.parametrize(
    ("letters", "says"),
    [
        ("wizard", "This rack passes"),
        ("master", "too many words"),
        ("fizzle", "too few words"),
        ("wizar?", "no blank"),
    ],
)
def test_the_unscrambler_says_whether_a_rack_would_pass(letters, says):
    assert says in command("unscramble", letters).stdout


def test_the_scrambler_pages_through_more_than_would_fit_in_memory():
    assert command("permute", "moo").stdout.split()[:4] == ["moo", "omo", "oom", "3"]
    alphabet, count = "abcdefghijklmnopqrstuvwxyz", 403291461126605635584000000
    last = json.loads(
        command("permute", alphabet, "--json", "--per-page=1", f"--page={count}").stdout
    )
    assert (last["count"], last["permutations"]) == (count, [alphabet[::-1]])
    assert "limit is 100" in command("permute", "a" * 101).stderr
    assert RUDE not in command("permute", "this").stdout
