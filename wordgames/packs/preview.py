"""What a teacher should know about each entry before the class plays it."""

from wordgames.lexicon import is_blocked
from wordgames.lexicon.shuffles import fair_shuffle
from wordgames.packs.pack import Entry, fold


def can_shuffle(entry: Entry) -> bool:
    try:
        fair_shuffle(entry.letters, "")
    except ValueError:
        return False
    return True


def remarks(entry: Entry) -> list[str]:
    found = []
    if any(map(is_blocked, [entry.letters, *fold(entry.word).split()])):
        found.append("Warning: the kit's own games block this word. It stays, in case you mean it.")
    if not can_shuffle(entry):
        found.append("It has no fair shuffle, so Anagram and Scramble leave it out.")
    if entry.hint != entry.clue:
        found.append(f"Pupils see the clue: {entry.hint}")
    elif not entry.clue:
        found.append("It has no clue, so any anagram of it counts.")
    return found
