"""Read the files of other programs: Anki, KVTML and Excel."""

import html
import io
import re
import warnings
import zipfile
from itertools import islice
from typing import Any
from xml.etree import ElementTree

from wordgames.packs.table import MOST_ROWS, Row, Table
from wordgames.packs.text import delimited, read_text

LARGEST_UNPACKED = 20_000_000  # bytes
ANKI_HEADER = re.compile(
    r"(?i)\n*#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)\n"
)
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}


def _without_html(field: str) -> str:
    spaced = re.sub(r"(?i)</?(br|div|p|li|tr|td)\b[^<>]*>", " ", field)
    return html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", spaced))


def read_anki(text: str) -> Table:
    settings, start = {}, 0
    while found := ANKI_HEADER.match(text, start):
        settings[found[1].lower()], start = found[2], found.end()
    body = "\n" * text.count("\n", 0, start) + text[start:]  # so that lines keep their numbers
    named = settings.get("separator", "")
    separator = SEPARATORS.get(named.strip(" \t,;").lower(), named[:1])
    if separator.isalnum() or separator == '"':
        raise ValueError(f"Anki has no separator called {named[:20]!r}.")
    rows = delimited(body, separator) if separator and separator in body else read_text(body).rows
    not_fields = {value.strip(" \t,;") for key, value in settings.items() if key.endswith("column")}
    is_html = settings.get("html", "").strip(" \t,;").lower() == "true"

    def fields(cells: list[str]) -> list[str]:
        kept = (cell for n, cell in enumerate(cells, 1) if str(n) not in not_fields)
        silent = (re.sub(r"\[sound:[^\[\]]*\]", "", cell) for cell in kept)
        return list(map(_without_html, silent) if is_html else silent)

    return Table([(line, fields(cells)) for line, cells in rows], settings.get("deck", ""))


def read_kvtml(text: str) -> Table:
    """The DTD is never fetched. An entry's number stands for its line."""
    if "<!ENTITY" in text:
        raise ValueError("This KVTML file defines entities, which are not read. Save it as CSV.")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise ValueError(f"This KVTML file is damaged: {error}.") from error
    rows: list[Row] = [(0, ["word", "clue"])]
    for number, entry in enumerate(root.iterfind("entries/entry"), 1):
        word, other, *_ = [each.text or "" for each in entry.iterfind("translation/text")] + [
            "",
            "",
        ]
        rows.append((number, [word, entry.findtext("translation/comment") or other]))
    if len(rows) == 1:
        raise ValueError("This file has no KVTML 2 entries. Open it in Parley, and save it again.")
    return Table(rows, root.findtext("information/title") or "")


def _sheets(data: bytes, has_formulas: bool) -> dict[str, list[Row]]:
    import openpyxl

    def rows_of(sheet: Any) -> list[Row]:
        sheet.reset_dimensions()  # a file may claim to be any size
        numbered = enumerate(sheet.iter_rows(max_col=50, values_only=True), 1)
        filled = ((n, row) for n, row in islice(numbered, 10 * MOST_ROWS) if row.count(None) < 50)
        return [
            (n, ["" if c is None else str(c) for c in row])
            for n, row in islice(filled, MOST_ROWS + 1)
        ]

    def read(values: bool) -> dict[str, list[Row]]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
        return {s.title: rows_of(s) for s in book.worksheets if s.sheet_state == "visible"}

    sheets = read(values=True)
    # A formula that was never worked out has no value, so it is kept as the text that was typed.
    for name, typed in read(values=False).items() if has_formulas else []:
        worked = dict(sheets[name])
        sheets[name] = [
            (n, [value or cell for value, cell in zip(worked.get(n, cells), cells, strict=True)])
            for n, cells in typed
        ]
    return sheets


def read_workbook(data: bytes, sheet: str | None) -> Table:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other things that are not read
            is_too_big = sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED
            parts = [] if is_too_big else [archive.read(name) for name in archive.namelist()]
            is_safe = parts and not any(b"<!ENTITY" in part for part in parts)
            sheets = _sheets(data, any(re.search(b"<f[ >]", p) for p in parts)) if is_safe else {}
    except Exception as error:  # openpyxl raises errors of many kinds
        raise ValueError("This workbook is damaged. Open it, and save it again as CSV.") from error
    if is_too_big:
        limit = LARGEST_UNPACKED // 10**6
        raise ValueError(f"This workbook unpacks to over {limit} MB. Save the list alone, as CSV.")
    names = [name for name in sheets if sheets[name]]
    if not names or sheet not in (None, *names):
        raise ValueError(f"The sheets with something on them are: {', '.join(names) or 'none'}.")
    name = sheet or max(names, key=lambda name: len(sheets[name]))
    width = max(n for _, cells in sheets[name] for n, cell in enumerate(cells, 1) if cell or n == 1)
    others = ", ".join(other for other in names if other != name)
    notes = [f"The sheet {name} was read, and not: {others}."] if others else []
    return Table([(line, cells[:width]) for line, cells in sheets[name]], notes=notes)
