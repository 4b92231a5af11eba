"""Turn text into a table, whatever separates its words from its clues."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from wordgames.packs.pack import too_many_rows
from wordgames.packs.table import (
    BULLET,
    MOST_ROWS,
    SAMPLE,
    Row,
    Table,
    header_place,
    is_wordlike,
)

DELIMITERS = "\t;|,"
# What people type between a word and its clue. Only the first on a line counts.
TYPED = [
    r" [-–—]{1,2} ?|[–—]|- ",
    r": ?(?!$)",
    r" ?(?:=>|->|=|→) ?",
    r"\s{2}",
    r" (?=\(.*\)\s*$)",
    r"-(?=\S* )",
]
RULE = re.compile(r"[\s|:=_*–—-]*")  # a line drawn under a heading


def delimited(text: str, delimiter: str, most: int = MOST_ROWS + 1) -> list[Row]:
    """Read as CSV. If the quotes do not follow its rules, they are part of the text."""

    def rows(quoting: bool) -> list[Row]:
        reader = csv.reader(
            io.StringIO(text),
            delimiter=delimiter,
            strict=True,
            quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
            skipinitialspace=quoting and f'{delimiter} "' in text and f'{delimiter}"' not in text,
        )
        found, line = [], 1
        for cells in reader:
            if not RULE.fullmatch("".join(cells)):
                found.append((line, cells))
            line = reader.line_num + 1
            if len(found) >= most:
                break
        return found

    try:
        return rows(quoting=True)
    except csv.Error:
        try:
            return rows(quoting=False)
        except csv.Error as error:
            raise ValueError(
                "A line of this text is far too long for a word and a clue."
            ) from error


def _rejoined(rows: list[Row], delimiter: str) -> list[Row]:
    """An unquoted clue may hold the delimiter. Cells past the usual number belong to the last."""
    place = header_place(rows)
    spilled = [
        cells[:2] if "".join(cells[2:3]).startswith(" ") and cells[1][:1] != " " else cells
        for _, cells in rows
    ]
    widths = Counter(len(cells) for cells in spilled if len(cells) > 1)
    width = len(rows[place][1]) if place is not None else min(widths, default=0)
    if width < 2 or delimiter == "\t":
        return rows
    joined = ((n, cells, delimiter.join(cells[width - 1 :]).rstrip(delimiter)) for n, cells in rows)
    return [
        (n, [*cells[: width - 1], last] if len(cells) > width else cells)
        for n, cells, last in joined
    ]


def _typed(lines: list[tuple[int, str]], separator: str) -> list[Row]:
    def cells(line: str) -> list[str]:
        word, *clue = re.split(separator, BULLET.sub("", line).strip(), maxsplit=1)
        return [word.strip("*"), *(re.sub(r"^\((.*)\)$", r"\1", each) for each in clue)]

    return [(number, cells(line)) for number, line in lines]


def _score(rows: list[Row]) -> float:
    """How many rows look like a word and something else. It is best if the word comes first."""
    total = 0.0
    for _, cells in rows:
        texts = [cell for cell in cells[:20] if re.search(r"[^\W\d_]", cell)]
        if len(cells) > 1 and texts:
            total += 1 if is_wordlike(texts[0]) else 0.6 * any(map(is_wordlike, texts))
    return total


def _one_row_each(line: str) -> list[str]:
    """Quizlet can put a whole list on one line, with a semicolon after each card."""
    between = ";(?! )" if re.search(";(?! |$)", line) else "; "
    cards = re.split(rf"{between}(?=[^;,\t:]{{1,40}}?(?:[,\t:]|-\S* | [-–]))", line.rstrip("; "))
    return cards if len(cards) > 1 else [line]


def _all_words(lines: list[tuple[int, str]]) -> list[Row] | None:
    """A spelling list, with several words on a line."""
    rows = [(n, re.split(r"[,;\t|]|\s\d+[.)]\s", line.strip(" .,;"))) for n, line in lines]
    cells = [cell.strip(' "') for _, cells in rows for cell in cells if cell.strip()]
    if (
        len(lines) == len(cells) == 1
        and len(cells[0].split()) > 4
        and not re.search("[-–—:=]", cells[0])
    ):
        return [(lines[0][0], [word]) for word in cells[0].split()]
    short = sum(len(cell.split()) <= 2 for cell in cells)
    widths = {len(cells) for _, cells in rows}
    is_ragged = len([cells for _, cells in rows if len(cells) > 1]) == 1 or len(widths) > 1
    is_list = max(widths) > 3 or (max(widths) == 3 and is_ragged) or (len(rows) == 1 and short == 2)
    has_numbers = sum(cell.isdigit() for cell in cells) >= len(rows) - 1 > 0
    if not is_list or short < 0.85 * len(cells) or has_numbers or header_place(rows) is not None:
        return None
    return [(n, [re.sub("^and ", "", cell.strip(' "'))]) for n, cells in rows for cell in cells]


def _alternating(lines: list[tuple[int, str]]) -> list[Row] | None:
    """A word on one line, and its clue on the next."""
    words, clues = lines[::2], lines[1::2]
    are_clues = sum(len(clue.split()) > 2 for _, clue in clues) > 0.7 * len(clues)
    if len(words) == len(clues) > 1 and are_clues and all(is_wordlike(word) for _, word in words):
        return [(n, [word, clue]) for (n, word), (_, clue) in zip(words, clues, strict=True)]
    return None


def read_text(text: str) -> Table:
    if named := re.match(r'"?sep=(.)"?[;,]*\n', text):  # Excel's way of naming the delimiter
        return Table(delimited(text[named.end() - 1 :], named[1]))
    if "\n" not in text.strip():
        text = "\n".join(_one_row_each(text.strip()))
    has_text = (each for each in enumerate(text.split("\n"), 1) if each[1].strip(" \t,;|:=_*-"))
    lines = list(islice(has_text, 4 * MOST_ROWS))
    if len(lines) == 4 * MOST_ROWS or text.count(",") > 100 * MOST_ROWS:
        raise too_many_rows()
    if not lines:
        raise ValueError("There are no words in this list.")
    if rows := _all_words(lines):
        return Table(rows, notes=["Every item was read as a word, with no clues."])
    if rows := _alternating(lines):
        return Table(rows, notes=["The lines were read in pairs: a word, and then its clue."])

    scores = {each: _score(delimited(text, each, SAMPLE)) for each in DELIMITERS if each in text}
    scores |= {each: _score(_typed(lines[:SAMPLE], each)) - 0.01 for each in TYPED}
    scores[TYPED[-1]] *= 0.9 if scores[TYPED[-1]] > len(lines[:SAMPLE]) / 2 else 0
    best = max(scores, key=scores.__getitem__)
    if scores[best] <= 0:
        return Table([(n, [re.sub(r'^"(.*)"$', r"\1", line.strip(" \t,;"))]) for n, line in lines])
    if best in TYPED:
        # A typed list may mix dashes and colons, so a line that is left whole tries the others.
        others = _typed(lines, "|".join([*TYPED[:3], "\t"]))
        pairs = zip(_typed(lines, best), others, strict=True)
        return Table(
            [row if is_wordlike(row[1][0]) or len(other[1]) < 2 else other for row, other in pairs]
        )
    return Table(_rejoined(Table(delimited(text, best)).rows, best))
