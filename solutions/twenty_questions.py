"""Solutions: 20 Questions."""

from collections.abc import Callable
from math import log2

Things = dict[str, set[str]]


def questions_needed(count: int) -> int:
    questions, reach = 0, 1
    while reach < count:
        reach = reach * 2
        questions += 1
    return questions


def split(things: Things, fact: str) -> tuple[int, int]:
    yes = sum(fact in facts for facts in things.values())
    return yes, len(things) - yes


def entropy(counts: list[int] | tuple[int, ...]) -> float:
    total = sum(counts)
    return sum(count / total * log2(total / count) for count in counts if count)


def best_question(things: Things, facts: list[str]) -> str:
    return max(facts, key=lambda fact: entropy(split(things, fact)))


def guesser(things: Things, facts: list[str], ask: Callable[[str], bool]) -> str:
    while len(things) > 1:
        fact = best_question(things, facts)
        answer = ask(fact)
        things = {name: own for name, own in things.items() if (fact in own) == answer}
    return next(iter(things))
