"""Build nouns.tsv, which answers "is it a ___?" for nouns that are not among the game's own."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.lexicon import label_files, wordnet
from wordgames.lexicon import files, is_accepted, is_obvious
from wordgames.questions import nouns, things, words

HEADER = """# Built from WordNet 3.1. Its notice is in the lexicon's NOTICES.txt.
# same: the thing that it names. under: things that are one. over: things that it is a kind of.
# unsure: kinds for which a "no" is not safe.
key\tsaid\tonly a noun\tsame\tunder\tover\tunsure
"""
# WordNet's numbered domains, with the kinds of ours that they can overlap.
DOMAINS = {
    "05": {"animal"},
    "06": {"object", "place"},
    "08": {"part of an animal"},
    "13": {"food", "drink"},
    "15": {"place"},
    "17": {"place", "object", "substance"},
    "18": {"person"},
    "19": {"natural phenomenon"},
    "20": {"plant", "plant part", "fungus"},
    "27": {"substance", "liquid"},
}
ABSTRACT = {"04", "07", "09", "11", "12", "16", "22", "28"}  # acts, ideas, feelings, times…
NARROW = 30  # a noun with no more senses than this beneath it is a particular thing
JOBS = {"worker", "professional", "entertainer", "contestant", "scientist", "imaginary_being"}


@dataclass
class Synset:
    domain: str
    words: list[str]
    parents: list[str]


def read_synsets(folder: Path) -> dict[str, Synset]:
    found = {}
    for line in (folder / "data.noun").read_text("utf-8").splitlines():
        if not line.startswith(" "):
            row = line.split(" | ")[0].split()
            parents = [row[n + 1] for n, mark in enumerate(row) if mark in ("@", "@i")]
            found[row[0]] = Synset(row[1], row[4 : 4 + 2 * int(row[3], 16) : 2], parents)
    return found


def is_ordinary(noun: str) -> bool:
    parts = noun.split("_")
    if files.hidden_set("sensitive") & {*parts, "".join(parts)} or len(parts) > 2 or len(noun) < 3:
        return False
    return all(map(is_obvious, parts)) or (noun.isalpha() and is_accepted(noun) and len(noun) < 11)


def build(folder: Path) -> str:
    synsets, senses = read_synsets(folder), wordnet.senses(folder)

    @cache
    def above(offset: str) -> frozenset[str]:
        return frozenset([offset]).union(*map(above, synsets[offset].parents))

    beneath = dict.fromkeys(synsets, 0)
    for offset in synsets:
        for parent in above(offset):
            beneath[parent] += 1
    offsets = {sense.key: sense.offset for sense in senses}
    rows = zip(things.things(), files.rows(things.DATA / "things.tsv"), strict=True)
    ours = {offsets[row[-1]]: name for name, row in rows if row[-1] != "-"}
    members: dict[str, list[str]] = {}
    for offset, name in ours.items():
        for parent in above(offset):
            members.setdefault(parent, []).append(name)
    sharing_a_word: dict[str, list[str]] = {}
    for name in things.things():
        for word in name.split():
            sharing_a_word.setdefault(word, []).append(name)

    def things_under(meanings: list[str]) -> set[str]:
        return {name for each in meanings for name in members.get(each, [])}

    def things_over(meanings: list[str]) -> set[str]:
        return {ours[parent] for each in meanings for parent in above(each) & ours.keys()}

    not_only_nouns = {sense.word for sense in senses if sense.key.split("%")[1][0] in "345"}
    not_only_nouns |= {s.word for s in senses if not s.is_noun and s.times_tagged > 5}
    vague = set(map(words.key, label_files.words("vague_nouns.txt")))

    lines = {}
    for noun, meanings in sorted(wordnet.noun_offsets(folder).items(), key=lambda row: len(row[0])):
        # A sense that is written with a capital is a name, and a player will not mean it.
        meanings = [each for each in meanings if noun in synsets[each].words]
        phrase = words.plain(noun)
        key = words.key(phrase)
        is_ours = key in nouns.named_things() or key in nouns.named_kinds()
        if not meanings or not is_ordinary(noun) or is_ours or key in vague or key in lines:
            continue
        solid = [each for each in meanings if synsets[each].domain in DOMAINS]
        main = [each for each in solid if each in meanings[:2] or each == solid[0]]
        if not main and (synsets[meanings[0]].domain not in ABSTRACT or not is_obvious(noun)):
            continue
        same = ours.get(meanings[0], "-")
        under = things_under(main)
        over = things_over(main) - under
        unsure = things_under(meanings) | things_over(solid)
        unsure.update(*(sharing_a_word.get(word, []) for word in noun.split("_")))
        for each in main:
            is_job = any(synsets[parent].words[0] in JOBS for parent in above(each))
            if beneath[each] > NARROW or (synsets[each].domain == "18" and not is_job):
                unsure |= DOMAINS[synsets[each].domain]
            elif synsets[each].domain == "18":
                unsure.add("historical figure")
        said = f"{'an' if phrase[0] in 'aeiou' and phrase[:3] != 'uni' else 'a'} {phrase}"
        lists = (", ".join(sorted(names)) or "-" for names in (under, over, unsure - under - over))
        is_plain = meanings[0] in main and noun not in not_only_nouns and noun[-3:] != "ing"
        lines[key] = "\t".join([key, said, str(int(is_plain)), same, *lists])
    return HEADER + "".join(f"{lines[key]}\n" for key in sorted(lines))
