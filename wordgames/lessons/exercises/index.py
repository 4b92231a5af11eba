"""The warm-up in the index notebook."""

from wordgames.lessons.checks import example

EXERCISES = {
    "points": [example("a", gives=1), example("q", gives=10), example("e", gives=0)],
}
