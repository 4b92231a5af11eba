"""Testing with an independent oracle."""

from wordgames.games.anagram import Anagram
from wordgames.lessons.checks import Case, Function, example
from wordgames.lessons.explorers import bugs
from wordgames.letters import fits


def _tells_apart(right: object, wrong: object, bug: str) -> list[Case]:
    """A test must pass the real thing, and fail the one with the bug."""

    def passes_the_real_thing(test: Function) -> str:
        return "" if test(right) is True else "On the real rules, expected your test to give True."

    def catches_the_bug(test: Function) -> str:
        return "" if test(wrong) is False else f"With {bug}, expected your test to give False."

    return [passes_the_real_thing, catches_the_bug]


def has_two_es(word: str) -> bool:
    return word.count("e") >= 2


def has_q_before_k(word: str) -> bool:
    return "k" in word.partition("q")[2]


EXERCISES = {
    "golden": _tells_apart(fits, bugs.fits_by_set, "a set in place of a multiset"),
    "test_rounds": _tells_apart(
        bugs.fruit(Anagram), bugs.fruit(bugs.NoRound), "no round in the fingerprint"
    ),
    "test_frozen": _tells_apart(
        bugs.fruit(Anagram), bugs.fruit(bugs.Unfrozen), "a lost game that plays on"
    ),
    "oracle": [
        example("tree", "there", gives=True),
        example("teeth", "there", gives=False),
        example("zoo", "there", gives=False),
        example("", "", gives=True),
    ],
    "shrink": [
        example("cheesecake", has_two_es, gives="ee"),
        example("earthquakes", has_q_before_k, gives="qk"),
        example("ee", has_two_es, gives="ee"),
    ],
}
