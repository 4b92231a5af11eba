"""Rack: rack-feasibility arithmetic."""

from wordgames.lessons.checks import example

WORDS = ["moo", "moon", "noon", "mono", "ton", "not", "too", "tot"]

EXERCISES = {
    "passes": [example(count, gives=9 <= count <= 12) for count in (10, 8, 9, 12, 13, 40)],
    "omitted": [
        example(["cat", "act", "tac"], ["act"], gives=["cat", "tac"]),
        example(["tea", "eat"], ["eat", "tea"], gives=[]),
        example(["tea", "ate"], ["tea", "eta"], gives=["ate"]),
    ],
    "count_choices": [
        example("cat", gives=8),
        example("moo", gives=6),
        example("banana", gives=24),
        example("", gives=1),
    ],
    "without_spare_plurals": [
        example(["cat", "cats", "act"], gives=["cat", "act"]),
        example(["cats", "act"], gives=["cats", "act"]),
        example(["bus", "sub", "subs"], gives=["bus", "sub"]),
        example(["ten", "tent"], gives=["ten", "tent"]),
    ],
    "best_centre": [
        example(WORDS, 3, gives="m"),
        example(WORDS, 8, gives="o"),
        example(WORDS, 4, gives="t"),
        example(["ab", "cd"], 1, gives="a"),
    ],
}
