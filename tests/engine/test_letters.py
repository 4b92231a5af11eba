import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import LOOK_ALIKES, spells
from wordgames import codes, letters

short_text = st.text("abcn", max_size=6)


@pytest.mark.parametrize(
    ("word", "fits"), [("naan", True), ("nanna", False), ("BANANA", True), ("bad", False)]
)
def test_a_word_fits_only_if_there_are_enough_of_each_letter(word, fits):
    assert letters.fits(word, "banana") is fits


@given(short_text, short_text)
def test_fits_agrees_with_crossing_letters_off(word, rack):
    assert letters.fits(word, rack) == spells(rack, word)


@given(short_text, short_text)
def test_only_anagrams_share_a_signature(one, other):
    same = letters.signature(one) == letters.signature(other)
    assert same == (spells(one, other) and spells(other, one))


@given(short_text)
def test_permutations_are_distinct_complete_and_counted(text):
    expected = sorted({"".join(order) for order in itertools.permutations(text)})
    assert list(letters.permutations(text)) == expected
    assert letters.count_permutations(text) == len(expected)


def test_permutations_are_made_only_when_asked_for():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    last = 403291461126605635584000000 - 1
    assert list(letters.permutations(alphabet, last)) == [alphabet[::-1]]


def test_text_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="limit is 100"):
        letters.count_permutations("a" * 101)


def test_two_letters_have_one_shuffle():
    assert letters.shuffle("at") == "ta"


def test_letters_that_are_all_alike_have_no_shuffle():
    with pytest.raises(ValueError, match="no fair shuffle"):
        letters.shuffle("aaa")


def test_a_shuffle_ends_even_when_nothing_is_fair():
    with pytest.raises(ValueError, match="no fair shuffle"):
        letters.shuffle("abcdefghij", is_fair=lambda order: False)


def test_every_other_order_is_about_as_likely():
    drawn = [letters.shuffle("abc", str(seed)) for seed in range(2000)]
    assert all(330 < drawn.count(order) < 470 for order in ["acb", "bac", "bca", "cab", "cba"])


@pytest.mark.parametrize("text", [*LOOK_ALIKES, "", "a b", "é", "a1"])
def test_only_ascii_letters_are_letters(text):
    assert not letters.is_letters(text)


def test_a_code_ignores_case_and_spare_spaces():
    assert codes.tidy("  7b   Monday ") == "7B MONDAY"


@pytest.mark.parametrize(("code", "cause"), [("x" * 61, "at most 60"), ("a\0", "invisible")])
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(ValueError, match=cause):
        codes.tidy(code)


@given(st.text("ABC123", min_size=1, max_size=5))
def test_removing_a_word_changes_only_the_codes_that_drew_it(code):
    words = ["ant", "bee", "cow", "doe"]
    assert codes.draw(code, words) in ("doe", codes.draw(code, words[:3]))
