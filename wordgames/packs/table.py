"""Rows of cells, from any kind of file, and how to find the words and the clues among them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wordgames.packs.pack import MOST_ENTRIES, Pack, Skipped, clean, fold, too_many_rows

Row = tuple[int, list[str]]  # a line number, and the cells on that line
MOST_ROWS = MOST_ENTRIES + 5000  # with room for headings and rows to skip
SAMPLE = 200  # rows are enough to tell how a list is laid out
BULLET = re.compile(
    r"^\s*(?:\(?\d{1,5}[.):]+(?!\d)|\(?[a-z][.)]\s|[-*+–—o]\s|[•·▪◦‣●○■□☐✓➢\uf0b7])\s*"
)
WORDLIKE = re.compile(
    r"[^\W\d_][\w\u0300-\u036f]{0,29}(?:[ '’.-]{1,2}(?<! -)(?<!- )[\w\u0300-\u036f]{1,29}){0,3}\.?"
)
WORD_HEADS = re.compile(
    r"((key|target|new|spelling|vocab\w*|english|the) ?)?(words?|terms?|vocab\w*|spellings?|front"
    r"|answers?|phrases?|mots?|wort|begriff|palabras?)( (list|or phrase|phrase|term|word))?"
)
CLUE_HEADS = re.compile(
    r"(\w+ )?(clues?|definitions?|def|meanings?|hints?|back|descriptions?|explanations?|questions?"
    r"|translations?|it means|bedeutung|definicion)( [a-z]+)?"
)


@dataclass
class Table:
    rows: list[Row]
    title: str = ""
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.rows = [(line, cells) for line, cells in self.rows if "".join(cells).strip()]
        if len(self.rows) > MOST_ROWS:
            raise too_many_rows()

    @property
    def width(self) -> int:
        return max((len(cells) for _, cells in self.rows), default=0)


def is_wordlike(cell: str) -> bool:
    """Is this a word or a short phrase, and not a number or a sentence?"""
    return len(cell) < 100 and bool(WORDLIKE.fullmatch(BULLET.sub("", cell).strip()))


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _heading(cells: list[str], pattern: re.Pattern[str]) -> int | None:
    names = (" ".join(re.findall("[a-z0-9]+", re.sub(r"\(.*", "", fold(c[:60])))) for c in cells)
    return next((n for n, name in enumerate(names) if pattern.fullmatch(name)), None)


def header_place(rows: list[Row]) -> int | None:
    """Which row names the columns? WORD with a sentence beside it is an entry, and not a header."""
    is_one_column = all(len(_filled(cells)) == 1 for _, cells in rows[:SAMPLE])
    for place, (_, cells) in enumerate(rows[:10]):
        word, clue, filled = (
            _heading(cells, WORD_HEADS),
            _heading(cells, CLUE_HEADS),
            _filled(cells),
        )
        if word is not None and clue is not None and word != clue:
            return place
        is_first = all(len(_filled(c)) < 2 and " " in _filled(c)[0] for _, c in rows[:place])
        if is_first and all(len(cell.split()) <= 3 for cell in filled) and len(rows) > place + 1:
            is_named = word is not None and (is_one_column or len(filled) > 2 or word > 0)
            if is_named or (clue is not None and clue > 0):
                return place
    return None


def _title_rows(rows: list[Row]) -> int:
    """With no header: how many rows at the top are a heading, and not words?"""
    sample = [len(_filled(cells)) > 1 for _, cells in rows[:SAMPLE]]
    has_clues = 2 * sum(sample) >= len(sample)
    for place, (line, cells) in enumerate(rows[:-1][:5]):
        text, *others = _filled(cells)
        is_set_apart = rows[place + 1][0] > line + 1 and rows[-1][0] - line < 2 * len(rows) - 2
        is_phrase = " " in text and (has_clues or not is_wordlike(text)) and not BULLET.match(text)
        is_numbered = BULLET.match(_filled(rows[place + 1][1])[0]) and not BULLET.match(text)
        if others or not (is_phrase or is_set_apart or is_numbered or text.endswith(":")):
            return place
        if is_set_apart:
            return place + 1
    return min(5, max(len(rows) - 1, 0))


def _guess_columns(
    rows: list[Row], word: int | None, clue: int | None
) -> tuple[int, int | None, str]:
    """The words are short and all different, and the clues are the longest text that is left."""
    width = min(max(len(cells) for _, cells in rows[:SAMPLE]), 100)
    columns = [_filled([_cell(cells, n) for _, cells in rows[:SAMPLE]]) for n in range(width)]
    fit = [
        sum(1 if len(cell.split()) < 3 else 0.5 for cell in set(column) if is_wordlike(cell))
        for column in columns
    ]
    doubt = ""
    if word is None:
        likely = [n for n in range(width) if fit[n] >= 0.8 * max(fit) and n != clue] or [0]
        word = likely[0]
        if len(likely) > 1 and max(fit):
            doubt = f"Columns {likely[0] + 1} and {likely[1] + 1} could both be the words. "
    texts = {n: sum(c.isalpha() for cell in set(columns[n]) for c in cell) for n in range(width)}
    texts = {n: size for n, size in texts.items() if n != word and (size or width == 2 > n > word)}
    if clue is None and texts:
        clue, *others = sorted(texts, key=lambda n: -texts[n])
        if others and texts[others[0]] > 0.6 * texts[clue]:
            doubt += f"Columns {clue + 1} and {others[0] + 1} could both be the clues. "
    return word, clue, doubt


def to_pack(table: Table, word_column: int | None = None, clue_column: int | None = None) -> Pack:
    """Columns count from 1, and a clue column of 0 means no clues. Any not given is worked out."""
    for chosen, least in ((word_column, 1), (clue_column, 0)):
        if chosen is not None and not least <= chosen <= table.width:
            raise ValueError(f"There is no column {chosen}: the list has {table.width}.")
    notes, place = list(table.notes), header_place(table.rows)
    start = _title_rows(table.rows) if place is None else place
    above, body = table.rows[:start], table.rows[start:]
    header: list[str] = []
    if place is not None:
        (line, header), *body = body
        notes += [f"Line {line} was read as the names of the columns."] if line else []
    if not body:
        raise ValueError("There are no words in this list.")
    headings = [Skipped(n, "It is part of the heading.", clean(" ".join(c))[:80]) for n, c in above]
    if above:
        notes.append(f"Line {above[0][0]} was read as the title.")

    word = word_column - 1 if word_column else _heading(header, WORD_HEADS)
    clue = clue_column - 1 if clue_column else _heading(header, CLUE_HEADS)
    word, clue, doubt = _guess_columns(body, word, None if clue == word else clue)
    clue = None if clue_column == 0 else clue
    if doubt or table.width > 2 - (clue is None):
        clues = "there are no clues" if clue is None else f"the clues from column {clue + 1}"
        advice = " If that is wrong, choose the columns." if doubt else ""
        notes.append(f"{doubt}The words were taken from column {word + 1}, and {clues}.{advice}")

    def rows() -> Iterator[tuple[int, str, str]]:
        for line, cells in body:
            if _filled(cells) == _filled(header):
                headings.append(Skipped(line, "It repeats the names of the columns."))
            else:
                yield line, BULLET.sub("", _cell(cells, word)), _cell(cells, clue)

    pack = Pack.of(" ".join(_filled(above[0][1])).strip("#: ") if above else table.title, rows())
    if not pack.entries:
        reason = Counter(each.reason for each in pack.skipped).most_common(1) or [("", 0)]
        raise ValueError(f"No word in column {word + 1} can be played. {reason[0][0]}")
    skipped = sorted([*headings[bool(above) :], *pack.skipped], key=lambda each: each.line)
    return replace(pack, skipped=tuple(skipped), notes=tuple(notes))
