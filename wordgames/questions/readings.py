"""A reading is a question as it was understood, with the means to answer it for any thing."""

from collections.abc import Callable
from dataclasses import dataclass

from wordgames.questions import things
from wordgames.questions.facts import NO, UNKNOWN, YES, Fact, Property, denied, properties


@dataclass(frozen=True)
class Reading:
    question: str
    of: Callable[[str], Fact]
    topic: str = ""  # shared with its opposite, since to answer one is to answer both
    names: str = ""  # the thing that it guesses, if it is a guess

    @property
    def about(self) -> str:
        return self.topic or self.question


def yes_if(is_so: object) -> Fact:
    return YES if is_so else NO


def of_property(each: Property) -> Reading:
    return Reading(each.question, each.of, properties()[each.opposite or each.name].question)


def of_kind(name: str) -> Reading:
    """Is it a mammal? A thing is a kind too, so this also reads guesses."""

    def of(thing: str) -> Fact:
        if name in things.ancestors(thing):
            return YES
        for kind in things.noun(thing).kinds:
            arguable, mark, why = kind.partition("?")
            if mark and name in things.ancestors(arguable):
                return Fact("sometimes", why.strip(" ()"))
        return (
            Fact("sometimes", "that is one kind of it") if thing in things.ancestors(name) else NO
        )

    guessed = name if name in things.things() else ""
    return Reading(f"Is it {things.noun(name).said}?", of, names=guessed)


def denial(reading: Reading) -> Reading:
    start, _, rest = reading.question.partition(" it ")
    is_simple = start in ("Is", "Does", "Can") and "," not in rest and not rest.startswith("not ")
    question = f"{start} it not {rest}" if is_simple else f"Is it false that: {_lower(reading)}"
    return Reading(question, lambda thing: denied(reading.of(thing)), reading.about)


def joined(word: str, first: Reading, second: Reading) -> Reading:
    """Two questions with "and" or "or" between. One no settles an "and", and one yes an "or"."""
    first, second = sorted([first, second], key=lambda reading: reading.question)
    if first.question == second.question:
        return first
    settles = NO if word == "and" else YES

    def of(thing: str) -> Fact:
        facts = [first.of(thing), second.of(thing)]
        unsure = (fact for fact in facts if fact not in (YES, NO))
        return next((f for f in (settles, UNKNOWN) if f in facts), next(unsure, facts[0]))

    return Reading(f"{first.question[:-1]}, {word} {_lower(second)}", of)


def _lower(reading: Reading) -> str:
    return reading.question[0].lower() + reading.question[1:]
