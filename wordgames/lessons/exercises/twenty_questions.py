"""20 Questions: a question is worth a bit."""

from wordgames.lessons.checks import Case, Function, example

THINGS = {
    "ant": {"alive"},
    "bee": {"alive", "flies"},
    "cow": {"alive", "big"},
    "swan": {"alive", "flies", "big"},
    "cup": {"holds tea"},
    "kite": {"flies"},
    "bus": {"big"},
    "jet": {"flies", "big"},
}
FACTS = ["holds tea", "alive", "flies", "big"]


def _bits(counts: list[int], expected: float) -> Case:
    def case(entropy: Function) -> str:
        result = entropy(list(counts))
        is_near = isinstance(result, int | float) and abs(result - expected) < 0.001
        return "" if is_near else f"entropy({counts}) gave {result}, but expected {expected}."

    return case


def _finds(secret: str) -> Case:
    def case(guesser: Function) -> str:
        asked = []

        def ask(fact: str) -> bool:
            asked.append(fact)
            return fact in THINGS[secret]

        named = guesser({name: set(facts) for name, facts in THINGS.items()}, list(FACTS), ask)
        if named == secret and len(asked) <= 3:
            return ""
        return f"It said {named!r} after {len(asked)} questions, but expected {secret!r} within 3."

    return case


EXERCISES = {
    "questions_needed": [example(n, gives=q) for n, q in [(8, 3), (1, 0), (9, 4), (1000, 10)]],
    "split": [
        example(THINGS, "alive", gives=(4, 4)),
        example(THINGS, "holds tea", gives=(1, 7)),
        example(THINGS, "purple", gives=(0, 8)),
    ],
    "entropy": [_bits([4, 4], 1), _bits([1, 7], 0.5436), _bits([0, 8], 0), _bits([2] * 4, 2)],
    "best_question": [
        example(THINGS, FACTS, gives="alive"),
        example({"a": {"x", "y"}, "b": {"x"}}, ["x", "y"], gives="y"),
    ],
    "guesser": [_finds(secret) for secret in THINGS],
}
