"""Word Chain: fingerprints."""

from wordgames.lessons.checks import example

EXERCISES = {
    "tidy": [
        example("apple", gives="apple"),
        example("APPLE", gives="apple"),
        example("  Apple ", gives="apple"),
        example("ice cream ", gives="ice cream"),
    ],
    "count_misses": [
        example(["apple", "pear"], gives=2),
        example(["apple", " Apple ", "APPLE"], gives=1),
        example(["apple", "pear", "apple"], gives=2),
        example(["apple", "", "4pple", "two words"], gives=1),
        example([], gives=0),
    ],
    "count_mistakes": [
        example([(1, "lemno"), (1, "lemno")], gives=1),
        example([(1, "lemno"), (1, "nolem")], gives=2),
        example([(1, "lemno"), (2, "lemno")], gives=2),
        example([(1, "lemno"), (1, "nolem"), (1, "lemno"), (2, "nolem")], gives=3),
        example([], gives=0),
    ],
    "step": [
        example((1, 0), "link", gives=(2, 0)),
        example((1, 0), "new miss", gives=(1, 1)),
        example((3, 1), "same miss", gives=(3, 1)),
        example((3, 1), "link", gives=(4, 0)),
        example((3, 1), "new miss", gives="lost"),
        example((5, 1), "link", gives="won"),
        example("lost", "link", gives="lost"),
        example("won", "new miss", gives="won"),
    ],
    "longest_chain": [
        example("cat", ["top", "pen"], gives=2),
        example("cat", ["owl"], gives=0),
        example("cat", ["tax", "top", "pen", "nut"], gives=4),
        example("cat", ["tent", "tot"], gives=2),
        example("tot", ["tot", "top"], gives=1),
        example("cat", ["top", "tea", "ant", "pig", "gas", "axe"], gives=5),
    ],
}
