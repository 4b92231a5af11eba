"""Hangman: keeping a secret honestly."""

from wordgames.codes import digest
from wordgames.lessons.checks import example

WORDS = ["bell", "belt", "bolt", "cool", "tool"]

EXERCISES = {
    "pattern_of": [
        example("banana", "a", gives="_a_a_a"),
        example("banana", "anz", gives="_anana"),
        example("cat", "", gives="___"),
    ],
    "families": [
        example(WORDS, "o", gives={"____": WORDS[:2], "_o__": ["bolt"], "_oo_": WORDS[3:]}),
        example(WORDS, "z", gives={"____": WORDS}),
        example([], "a", gives={}),
    ],
    "opens": [
        example(digest("7f", "owl"), "7f", "owl", gives=True),
        example(digest("7f", "owl"), "7f", "awl", gives=False),
        example(digest("7f", "owl"), "80", "owl", gives=False),
    ],
    "crack": [
        example(digest("bolt"), WORDS, gives="bolt"),
        example(digest("tool"), WORDS, gives="tool"),
        example(digest("7f", "bolt"), WORDS, gives=None),
    ],
    "best_letter": [
        example(WORDS, "", gives="l"),
        example(WORDS, "l", gives="b"),
        example(["moon", "noon", "tan"], "n", gives="o"),
        example(["ooo", "at", "an"], "", gives="a"),
    ],
}
