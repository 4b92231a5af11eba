"""Choose what goes on a worksheet, from a teacher's pack or from a code."""

from wordgames import codes
from wordgames.games.rack import DRAWN_FROM
from wordgames.lexicon import secret_words
from wordgames.packs.pack import Entry, Pack
from wordgames.packs.preview import can_shuffle
from wordgames.racks import levels

WORDS_FROM_A_CODE = 12
LINKS = 5


def _by_hash(seed: str, entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: codes.digest(seed, entry.letters))


def _kit_words(code: str) -> list[Entry]:
    level = codes.choice_in(code, secret_words.LEVELS)
    category = codes.choice_in(code, secret_words.categories())
    return [Entry(word) for word in secret_words.pool(level, category, 4, 8)]


def words(pack: Pack | None, code: str, version: str) -> list[Entry]:
    """Every version has the same words, so that it is fair, in an order of its own."""
    if pack:
        chosen = [entry for entry in pack.entries if can_shuffle(entry)]
    else:
        chosen = _by_hash(code, _kit_words(code))[:WORDS_FROM_A_CODE]
    return _by_hash(f"{code}:{version}", chosen)


def chains(pack: Pack | None, code: str, version: str) -> list[list[Entry]]:
    """Two chains. They use the pack's words where they can, and the kit's to bridge the gaps."""
    seed = f"{code}:{version}"
    own = _by_hash(seed, [entry for entry in pack.entries if entry.hint] if pack else [])
    left: dict[str, Entry] = {}
    for entry in [*own, *_by_hash(seed, _kit_words(code)), *_by_hash(seed, _kit_words(""))]:
        left.setdefault(entry.letters, entry)
    unused = {entry.letters for entry in own}
    made: list[list[Entry]] = [[], []]
    for chain in made:
        last = ""
        while len(chain) <= LINKS:
            ways_on, wanted = {word[0] for word in left} - {"X", "Z"}, {word[0] for word in unused}
            fitting = [word for word in left if word.startswith(last) and word[-1] in ways_on]
            if not fitting:
                break
            word = max(fitting, key=lambda word: (word in unused, word[-1] in wanted))
            chain.append(left.pop(word))
            unused.discard(word)
            last = word[-1]
    return made


def crosswords(pack: Pack | None, code: str, version: str) -> list[levels.Level]:
    """Two levels of Rack. No word can be added to a board, so a pack picks boards with its own."""
    own = {entry.letters for entry in pack.entries} if pack else set()
    every = map(levels.level, range(1, (levels.count() if own else DRAWN_FROM) + 1))

    def rank(numbered: tuple[int, levels.Level]) -> tuple[bool, bool, str]:
        number, level = numbered
        has_own = any(each.word in own for each in level.words)
        return not has_own, number >= DRAWN_FROM and not has_own, codes.digest(code, number)

    ranked = [level for _, level in sorted(enumerate(every), key=rank)]
    first = 2 * (ord(version) - ord("A"))
    return ranked[first : first + 2]
