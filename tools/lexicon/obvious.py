"""Which words are obvious, and which are plurals: a draft by rule, corrected by the labels."""

from collections.abc import Iterable, Iterator, Mapping

from tools.lexicon import label_files
from tools.lexicon.wordnet import Sense


def s_forms(word: str) -> Iterator[str]:
    """The ways in which English might add an S to a word."""
    if word.endswith(("s", "x", "z", "ch", "sh")):
        yield word + "es"
    elif word.endswith("y") and word[-2:-1] not in "aeiou":
        yield word[:-1] + "ies"
    else:
        yield word + "s"
        if word.endswith("o"):
            yield word + "es"


def obvious_words(levels: Mapping[str, int], senses: Iterable[Sense]) -> set[str]:
    """SCOWL to level 20, sense-tagged words to 40, concrete nouns to 35, and their -s forms."""
    draft = {word for word, level in levels.items() if level <= 20}
    for sense in senses:
        highest = 40 if sense.times_tagged else 35 if sense.is_concrete else 0
        if levels.get(sense.word, 99) <= highest:
            draft.add(sense.word)
    draft |= {form for word in draft for form in s_forms(word) if levels.get(form, 99) <= 40}
    corrections = label_files.sections("obvious_*.txt")
    added = corrections.pop("obvious")
    removed = set().union(*corrections.values())
    if both := added & removed:
        raise ValueError(f"Labelled both obvious and not obvious: {' '.join(sorted(both))}")
    return (draft | added) - removed


def plurals(words: set[str], nouns: Iterable[str]) -> dict[str, str]:
    """Each plural among the words, with its singular."""
    links = {}
    # Longer singulars come last and so win: AXES is linked to AXE, not to AX.
    for noun in sorted(words.intersection(nouns), key=lambda noun: (len(noun), noun)):
        forms = list(s_forms(noun))
        if noun.endswith(("f", "fe")):
            forms.append(noun.removesuffix("e")[:-1] + "ves")
        links.update({form: noun for form in forms if form in words and not form.endswith("ss")})
    corrections = label_files.sections("plurals_*.txt")
    for word in corrections["not a plural"]:
        links.pop(word, None)
    pairs = (pair.split(":") for pair in sorted(corrections["plural"]))
    return links | {plural: singular for plural, singular in pairs if {plural, singular} <= words}
