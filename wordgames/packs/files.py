"""Tell what kind of file a list is, from what is in it, and read it."""

import re
from dataclasses import replace
from os import PathLike
from pathlib import Path

from wordgames.packs import formats
from wordgames.packs.pack import Pack, clean
from wordgames.packs.table import to_pack
from wordgames.packs.text import read_text

LARGEST_FILE = 5_000_000  # bytes
COPY = "Copy the list out of it, and paste it into the desk or a text file."
UNSUPPORTED = {
    rb"%PDF": f"This is a PDF. {COPY}",
    rb"\{\\rtf": f"This is a rich text file. {COPY}",
    rb"\xd0\xcf\x11\xe0": "This is an old Office file (.xls or .doc), or has a password. "
    "Save it as .xlsx or CSV with no password, or paste the list in.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp|II\*\0|MM\0\*|BM.{4}\0\0": "This is a "
    "picture, and the kit cannot read the words in it. Type the list, or paste it in as text.",
    rb"PK\x03\x04.*word/document": f"This is a Word document (.docx). {COPY}",
    rb"PK\x03\x04.*collection\.anki": "This is an Anki deck. Export it as Notes in Plain Text.",
    rb"PK\x03\x04(?!.*xl/workbook\.xml)": "This is not an Excel workbook (.xlsx). Save it as .xlsx "
    "or CSV, or paste the list in.",
    rb"\s{0,9}<(?i:!doctype html|html)": f"This is a web page. {COPY}",
}
BYTE_ORDER_MARKS = {
    b"\xff\xfe\0\0": "utf-32",
    b"\0\0\xfe\xff": "utf-32",
    b"\xff\xfe": "utf-16",
    b"\xfe\xff": "utf-16",
}
OLD_ENCODINGS = {"cp1252": "Windows", "mac_roman": "Mac", "cp850": "MS-DOS"}


def _likeness(text: str) -> int:
    """How many of the characters beyond ASCII are the ones that word lists usually have."""
    return len(re.findall(r"[éèêàâäáçîïíôöóùûüúñß£°•]|\w’|[“”]| [–—] ", text))


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, with plain line ends, and a note if its encoding had to be guessed."""
    encoding = next((name for mark, name in BYTE_ORDER_MARKS.items() if data.startswith(mark)), "")
    if not encoding and 3 * data[:200].count(0) > len(data[:200]):
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    notes = []
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError as error:
        if encoding:
            raise ValueError("This text file is cut off or damaged. Save it again.") from error
        encoding = max(OLD_ENCODINGS, key=lambda name: _likeness(data.decode(name, "replace")))
        text = data.decode(encoding, "replace")
        notes = [f"The file was read as {OLD_ENCODINGS[encoding]} text. Check any accents."]
    if "\0" in text:
        raise ValueError("This is not a list that the kit can read. Save it as .xlsx, CSV or text.")
    # A list copied from a web page or a chat may have unusual spaces, or a fence of ``` around it.
    text = re.sub("(?m)^```.*", "", re.sub("[\xa0\u2000-\u200a\u202f]", " ", text))
    return re.sub("\r+\n|[\r\v\f\x85\u2028\u2029]", "\n", text.rstrip("\x1a")), notes


def read_bytes(
    data: bytes,
    title: str = "",
    word_column: int | None = None,
    clue_column: int | None = None,
    sheet: str | None = None,
) -> Pack:
    if len(data) > LARGEST_FILE:
        raise ValueError(f"A file may be up to {LARGEST_FILE // 10**6} MB. Save the list alone.")
    for start, advice in UNSUPPORTED.items():
        if re.match(start, data, re.DOTALL):
            raise ValueError(advice)
    if data.startswith(b"PK\x03\x04"):
        table = formats.read_workbook(data, sheet)
    else:
        text, notes = decode(data)
        if re.match(r'\s*(\{\s*"|\[\s*[{"])', text):
            return Pack.from_json(text)
        if "<kvtml" in text[:2000]:
            table = formats.read_kvtml(text)
        else:
            table = (formats.read_anki if formats.ANKI_HEADER.match(text) else read_text)(text)
        table.notes += notes
    pack = to_pack(table, word_column, clue_column)
    return replace(pack, title=pack.title or clean(title))


def read_pack(
    path: str | PathLike[str],
    *,
    word_column: int | None = None,
    clue_column: int | None = None,
    sheet: str | None = None,
) -> Pack:
    """Read a teacher's list. Raises ValueError, saying what to do, if that cannot be done."""
    with Path(path).open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    return read_bytes(data, Path(path).stem, word_column, clue_column, sheet)
