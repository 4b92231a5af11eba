"""Read a typed question. It is understood only if every word that carries meaning is used."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from wordgames.questions import counting, grammar, nouns, sizes, things, words
from wordgames.questions.facts import FRAMES, Property, properties
from wordgames.questions.readings import Reading, denial, joined, of_kind, of_property

LONGEST_QUESTION = 200  # characters
MOST_TRIES = 250  # so that no question takes long, however tangled
VERB_FRAMES = ("does", "you", "for", "about")
OPEN = re.compile(r"(what|which|who|whose|where|when|why|how)\b(?! about)")


def wording_key(frame: str, phrase: str) -> tuple[str, str]:
    return frame, words.key(phrase, frame in VERB_FRAMES)


def wordings(each: Property) -> Iterator[tuple[str, str]]:
    for frame, phrases in each.wordings.items():
        for phrase in phrases:
            # Tidied as the middle of a question is, so that it matches one.
            yield wording_key(frame, grammar.tidy(f"x {words.plain(phrase)}")[2:])


@cache
def _by_wording() -> dict[tuple[str, str], Property]:
    return {key: each for each in properties().values() for key in wordings(each)}


@cache
def _by_question() -> dict[str, Property]:
    return {words.key(words.plain(each.question)): each for each in properties().values()}


@cache
def vocabulary() -> frozenset[str]:
    """The words that a typing error may be mended to."""
    every = [*things.things().values(), *things.kinds().values(), *things.yardsticks().values()]
    texts = [name for noun in every for name in (noun.name, *noun.other_names)]
    texts += [w for each in properties().values() for ws in each.wordings.values() for w in ws]
    texts += [pattern.pattern for rules in grammar.RULES.values() for pattern, _ in rules]
    texts += [*sizes.SYNONYMS, *sizes.SCALES, *(w for ws in sizes.COMPARISONS.values() for w in ws)]
    return frozenset(words.plain(" ".join([*texts, "usually"])).split())


def _property(frame: str, rest: str) -> Reading | None:
    found = _by_wording().get(wording_key(frame, rest))
    return found and of_property(found)


def _is(rest: str) -> Reading | None:
    """ "Is it an orange?" is a guess, and "Is it orange?" is about colour."""
    has_article = rest.startswith(("a ", "an ", "the "))
    thing, kind = (
        named.get(words.key(rest)) for named in (nouns.named_things(), nouns.named_kinds())
    )
    is_plural = words.singular(rest) != rest or rest.endswith("ses")
    if thing and (has_article or is_plural):
        return of_kind(thing.name)
    noun = thing or kind
    return sizes.read_size(rest) or _property("is", rest) or (noun and of_kind(noun.name))


def _directly(frame: str, rest: str) -> Reading | None:
    """What these very words mean in this frame, with no rewriting."""
    match frame:
        case "is":
            return _is(rest)
        case "adjective":
            return sizes.read_size(rest) or _property("is", rest)
        case "has":
            return counting.read_parts(rest) or _property(frame, rest)
        case "fit":
            return sizes.read_fit(rest)
        case "sentence":
            found = _by_question().get(words.key(rest))
            is_guess = found and rest.startswith("is it a") and _is(rest[6:])
            return counting.read_letters(rest) or is_guess or (found and of_property(found))
    return _property(frame, rest) if frame in FRAMES else None


class Search:
    """One attempt to read one question, by rewriting it until it is something that we know."""

    def __init__(self) -> None:
        self.seen: dict[tuple[str, str], Reading | None] = {}

    def read(self, frame: str, rest: str) -> Reading | None:
        rest = rest.strip()
        if rest and (frame, rest) not in self.seen and len(self.seen) < MOST_TRIES:
            self.seen[frame, rest] = None
            self.seen[frame, rest] = next(filter(None, self._tries(frame, rest)), None)
        return self.seen.get((frame, rest))

    def _tries(self, frame: str, rest: str) -> Iterator[Reading | None]:
        first, _, others = rest.partition(" ")
        if frame.startswith("only "):
            yield _directly(frame.removeprefix("only "), rest)
        elif frame == "not":
            yield _denial(self.read("sentence", rest))
        elif frame in ("verb", "passive"):
            # A lone word that is one of our nouns, such as NAILS, is not taken for a verb.
            if others or not _is(rest):
                yield self.read(
                    "does" if frame == "verb" else "you", f"{words.root(first)} {others}"
                )
        else:
            yield _directly(frame, rest)
            yield from self._rewritten(frame, rest)
            yield from self._in_parts(frame, rest)
            if first in ("not", "no", "non", "never") and frame in FRAMES:
                # "Not red or blue" could mean two things, so only one part may be denied.
                yield (
                    None
                    if re.search(r"\b(and|or)\b", others)
                    else _denial(self.read(frame, others))
                )

    def _rewritten(self, frame: str, rest: str) -> Iterator[Reading | None]:
        for pattern, tries in grammar.RULES.get(frame, []):
            if found := pattern.fullmatch(rest):
                for each in tries:
                    new_frame, _, template = each.partition(": ")
                    yield self.read(new_frame, found.expand(template))

    def _in_parts(self, frame: str, rest: str) -> Iterator[Reading | None]:
        if frame == "is":
            yield nouns.other_noun(rest, rest.startswith(("a ", "an ")))
        tokens = rest.split()
        is_mixed = {"and", "or"} <= set(tokens)  # nobody can say which comes first
        for n, word in enumerate(tokens[1:], 1):
            left, right = " ".join(tokens[:n]), " ".join(tokens[n + 1 :])
            if (
                word in ("and", "or", "but")
                and not is_mixed
                and not rest.startswith(("no ", "not "))
            ):
                if first := self.read(frame, left):
                    whole = self.read(frame, right) or self.read("sentence", right)
                    yield whole and joined(word.replace("but", "and"), first, whole)
            elif frame == "is":
                yield from self._described(left, f"{word} {right}".strip())

    def _described(self, left: str, right: str) -> Iterator[Reading | None]:
        """A red fruit, or an animal that flies: a kind, and something more about it."""
        if kind := nouns.named_kinds().get(words.key(right)):
            more = self.read("modifier", re.sub("^an? ", "", left))
            yield more and joined("and", of_kind(kind.name), more)
        is_clause = re.match(r"(that|which|who|with|you|for|in|\w+ed|found|made|worn) .", right)
        if is_clause and words.key(left) in nouns.named_kinds() and (first := _is(left)):
            clause = re.sub("^(that|which|who) ", "", right)
            more = self.read("clause", clause) or self.read("is", clause)
            yield more and joined("and", first, more)


def _denial(reading: Reading | None) -> Reading | None:
    return reading and denial(reading)


def _versions(text: str) -> Iterator[str]:
    """The question as typed, then without its softer words, then with its typing errors mended."""
    yield (tidied := grammar.tidy(text))
    yield grammar.SOFT.sub("", tidied)
    mended = words.plain(" ".join(words.mended(word, vocabulary()) for word in text.split()))
    if mended != text:
        yield (tidied := grammar.tidy(mended))
        yield grammar.SOFT.sub("", tidied)


def is_open(text: str) -> bool:
    """Does this ask for more than a yes or a no, as "What colour is it?" does?"""
    return bool(OPEN.match(grammar.tidy(words.plain(text))))


@lru_cache(maxsize=200)
def read(text: str) -> Reading | None:
    """The question that the text asks, or None if it is not understood."""
    if len(text) > LONGEST_QUESTION or is_open(text):
        return None
    # Examples only illustrate a question: "Is it furniture (like a bed)?"
    text = re.sub(r"(?i)[(,]\s*(like|such as|e\.?g\b|i\.?e\b|for example)[^()]*\)?\W*$", "", text)
    if listed := re.search(r"(?i),[^,]*\b(and|or)\b", text):  # red, green or blue
        text = re.sub(r"(?i),(?! *(and|or)\b)", f" {listed[1]} ", text)
    search = Search()
    readings = (search.read("sentence", version) for version in _versions(words.plain(text)))
    return next(filter(None, readings), None)


def read_guess(name: str) -> Reading | None:
    """A name is taken for a thing if it can be, so ORANGE is the fruit."""
    if len(name) > LONGEST_QUESTION:
        return None
    for version in _versions(words.plain(name)):
        if thing := nouns.named_things().get(words.key(re.sub("^(is it|it is) ", "", version))):
            return of_kind(thing.name)
        if reading := Search().read("sentence", version) or nouns.other_noun(version, True):
            return reading
    return None
