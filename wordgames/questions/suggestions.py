"""Questions to offer: near ones when a question was not understood, and useful ones to tap."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from wordgames.lexicon import files
from wordgames.questions import things, words
from wordgames.questions.facts import NO, YES, properties
from wordgames.questions.reader import read
from wordgames.questions.readings import Reading, of_kind, of_property

OFFERED = 3
# These say how a question is put, not what it is about.
IDLE = re.compile(
    "be|do|have|can|could|will|would|should|may|might|must|go|get|come|make|use|find|keep|put|take"
    "|i|me|we|us|you|they|them|he|she|person|one|someone|this|that|these|those|there|here|yourself"
    "|thing|something|anything|stuff|item|object|kind|sort|type|like|relate|need|what|which|who|how"
    "|in|on|at|to|for|from|with|by|as|about|up|down|out|off|over|into|around|than|when|where|if"
    "|and|or|but|not|no|so|only|very|more|most|many|much|lot|all|other|else|just|usually|often"
)
FEW = 25  # with so few things left, every property is worth trying


@cache
def stock() -> list[str]:
    """Plain, broad questions. The first three open a game."""
    return [question for (question,) in files.rows(things.DATA / "stock.tsv")]


def _topics(text: str) -> list[str]:
    """The words that say what a text is about, each once and without its ending."""
    roots = (words.root(word) for word in words.plain(text).split() if word not in words.FILLERS)
    return [word for word in dict.fromkeys(roots) if not IDLE.fullmatch(word)]


@cache
def _questions_by_word() -> dict[str, list[str]]:
    texts = {
        each.question: " ".join([each.question, *map(" ".join, each.wordings.values())])
        for each in properties().values()
    }
    texts |= {of_kind(name).question: name for name in things.kinds()}
    texts |= {question: question for question in stock() if question not in texts}
    found: dict[str, list[str]] = {}
    for question, text in texts.items():
        for word in _topics(text):
            found.setdefault(word, []).append(question)
    return found


def near(text: str) -> Iterator[str]:
    """Questions that share words with the text, nearest first. A rarer word counts for more."""
    scores: dict[str, float] = {}
    for word in _topics(text):
        questions = _questions_by_word().get(word, [])
        if 0 < len(questions) < 60:
            for question in questions:
                weight = math.log(100 / len(questions)) * (1.5 if word in question else 1)
                scores[question] = scores.get(question, 0) + weight
    yield from sorted(scores, key=lambda question: -scores[question])[:20]
    yield from stock()


def candidates(known: Sequence[tuple[str, str]], category: str | None = None) -> list[str]:
    """The things that would have got these answers to these questions."""
    left = [name for name, noun in things.things().items() if category in (None, noun.category)]
    for question, answer in known:
        if reading := read(question):
            left = [name for name in left if reading.of(name).answer == answer]
    return left


@lru_cache(maxsize=8)
def useful(known: tuple[tuple[str, str], ...], category: str | None) -> list[str]:
    """Questions that split the things that are left most evenly, best first."""
    if not known and not category:
        return stock()
    left = candidates(known, category)
    sample = left[:: len(left) // 100 + 1]
    pool: list[Reading] = [reading for question in stock() if (reading := read(question))]
    if len(left) <= FEW:
        pool += [of_property(each) for each in properties().values() if not each.opposite]

    def evenness(reading: Reading) -> int:
        facts = Counter(map(reading.of, sample))
        return min(facts[YES], facts[NO])

    asked = {reading.about for question, _ in known if (reading := read(question))}
    fresh = {each.question: each for each in pool if each.about not in asked}
    return sorted(fresh, key=lambda question: -evenness(fresh[question]))[:10]
