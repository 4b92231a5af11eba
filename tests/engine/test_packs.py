import io
import json
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import RUDE, command
from wordgames import read_pack
from wordgames.packs.files import read_bytes

CELLS = [
    ("nucleus", "Holds the instructions"),
    ("membrane", "A thin skin, which lets things in, and out"),
    ("enzyme", 'The "scissors" of a cell’s insides'),
    ("stem cell", "Can become anything"),
    ("protégé", "Not biology; it has accents"),
    ("x-ray", "Sees bones - and keys"),
]
WORDS = [word for word, _ in CELLS]


def lines(template, between="\n"):
    rows = (
        template.format(w=w, c=c, n=n, q=c.replace('"', '""')) for n, (w, c) in enumerate(CELLS, 1)
    )
    return between.join(rows)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def pairs(pack):
    return [(entry.word, entry.clue) for entry in pack.entries]


CSV = "word,clue\n" + lines('{w},"{q}"')
FORMS = {
    "csv": CSV,
    "no header": lines('{w},"{q}"'),
    "all quoted": lines('"{w}","{q}"'),
    "space after the comma": lines('{w}, "{q}"'),
    "byte-order mark, CRLF and empty rows": "\ufeff" + CSV.replace("\n", "\r\n") + "\r\n,\r\n,\r\n",
    "old Mac line ends": CSV.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CSV),
    "Windows": CSV.encode("cp1252"),
    "Mac": CSV.encode("mac_roman"),
    "UTF-16": CSV.encode("utf-16"),
    "UTF-16 with no mark": CSV.encode("utf-16-le"),
    "title and semicolons": "Cells;\n;\nTerm;Definition\n" + lines('{w};"{q}"'),
    "title and no header": "Year 9 cells\n" + lines("{w}\t{c}"),
    "sep line": "sep=;\n" + lines('{w};"{q}"'),
    "clue first": "Meaning\tWord\n" + lines("{c}\t{w}"),
    "clue first, no header": lines("{c}\t{w}"),
    "extra columns": "No.,Topic,Key word,Definition,Page\n" + lines('{n},cells,{w},"{q}",1{n}'),
    "extra columns, no header": lines("{n}\tcells\t{w}\t{c}"),
    "empty first column": ",word,clue\n" + lines(',{w},"{q}"'),
    "pipes": lines("{w}|{c}"),
    "markdown": "| Word | Clue |\n| --- | --- |\n" + lines("| {w} | {c} |"),
    "quizlet": lines("{w}\t{c}"),
    "quizlet commas": lines("{w},{c}"),
    "quizlet semicolons": lines("{w};{c}"),
    "quizlet on one line": lines("{w},{c}", ";"),
    "quizlet tabs on one line": lines("{w}\t{c}", ";") + ";",
    "quizlet dashes on one line": lines("{w} - {c}", ";"),
    "numbered": lines("{n}. {w} - {c}"),
    "numbered with tabs": lines("{n})\t{w} – {c}"),
    "bullets and colons": "Cells:\n" + lines("• {w}: {c}", "\n\n"),
    "dash bullets": lines("- {w} — {c}"),
    "equals": lines("{w} = {c}"),
    "brackets": lines("{w} ({c})"),
    "two lines each": lines("{w}\n{c}", "\n\n"),
    "anki": "#separator:Pipe\n#html:true\n#guid column:1\n#tags column:4\n"
    + lines('g{n}|<b>{w}</b>[sound:a.mp3]|"<div>{q}</div>\n"|biology'),
    "anki with no header": lines('{w}\t"{q}"\tbiology'),
    "kvtml": '<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvtml2.dtd"><kvtml><entries>'
    + lines("<entry><translation><text>{w}</text><comment>{c}</comment></translation></entry>")
    + "</entries></kvtml>",
    "xlsx": workbook(Notes=[["Ask about this"]], Cells=[["Cells"], [], ["Word", "Clue"], *CELLS]),
}
SPELLINGS = [
    lines("{w}"),
    lines("{w}", ", "),
    lines("{w}", ";"),
    lines("{w}", "\t"),
    lines("{w},"),
    "Words\n" + lines("{w}"),
    "Week 3 spellings\n" + lines("{n}. {w}"),
    "Spellings for Monday\n\n" + lines("* {w}"),
    ", ".join(WORDS[:4]) + "\n" + ", ".join(WORDS[4:]),
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_list(form, tmp_path):
    data = FORMS[form]
    (tmp_path / "a list.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
    pack = read_pack(tmp_path / "a list.txt")
    assert (pairs(pack), pack.skipped) == (CELLS, ())


@pytest.mark.parametrize("text", SPELLINGS)
def test_a_spelling_list_has_no_clues(text):
    assert pairs(read_bytes(text.encode())) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    "rows",
    [
        [("word", "A unit of language"), ("verb", "Says what is done")],
        [("noun", "Names a thing"), ("term", "Part of the school year")],
        [("ice age", ""), ("fossil", ""), ("era", "")],
        [("lava", ""), ("ash", "Grey dust"), ("vent", "An opening")],
        [("lava", "Hot rock, out in the open")],
    ],
)
def test_a_first_entry_is_not_taken_for_a_header_or_a_title(rows):
    assert pairs(read_bytes("\n".join(map("\t".join, rows)).encode())) == rows


def test_every_row_is_an_entry_or_is_skipped_with_its_line_and_reason():
    text = 'word,clue\nion,"Two\nlines"\nION,Again\n'
    text += "CO2,Gas\nλόγος,Greek\n,No word\na/b,Sign\ncell,=1+1"
    pack = read_bytes(text.encode())
    assert pairs(pack) == [("ion", "Two lines"), ("cell", "=1+1")]
    expected = {4: "repeat of line 2", 5: "digit", 6: "cannot play", 7: "no word", 8: "symbol"}
    assert [each.line for each in pack.skipped] == list(expected)
    assert all(expected[each.line] in each.reason for each in pack.skipped)


def test_an_ambiguous_list_says_why_and_the_teacher_can_choose():
    data = b"chien,dog\nchat,cat\nlapin,rabbit"
    assert "Columns 1 and 2 could both be the words" in read_bytes(data).notes[0]
    assert pairs(read_bytes(data, "", 2, 1))[0] == ("dog", "chien")
    assert pairs(read_bytes(data, "", 2, 0))[0] == ("dog", "")
    with pytest.raises(ValueError, match="no column 3"):
        read_bytes(data, "", 3)


def test_a_workbook_names_its_other_sheets_and_keeps_a_formula_as_text():
    data = workbook(One=CELLS, Two=[["sum", "=1+1"], ["more", "And so on"]])
    assert "not: Two" in read_bytes(data).notes[0]
    assert pairs(read_bytes(data, sheet="Two"))[0] == ("sum", "=1+1")


def zipped(name, content=b""):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "PDF": b"%PDF-1.7 and so on",
    "Word document": zipped("word/document.xml"),
    "old Office file": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "picture": b"\x89PNG\r\n",
    "not an Excel workbook": zipped("content.xml"),
    "workbook is damaged": zipped("xl/workbook.xml", b"<"),
    "unpacks to over 20 MB": zipped("xl/workbook.xml", bytes(21_000_000)),
    "up to 5 MB": b"a" * 5_000_001,
    "20,000 words": b"word\n" * 200_000,
    "no words": b"\n \n",
    "entities": b'<!DOCTYPE k [<!ENTITY a "b">]><kvtml/>',
    "cut off": b'{"format": "wordgames pack", "ent',
    "newer version": b'{"format": "wordgames pack", "version": 2}',
    "not a list": b"\x7fELF\x02\x01\x01\0\0\x05\x07\x09\x01",
}


@pytest.mark.parametrize("says", REFUSED)
def test_a_file_that_cannot_be_read_gets_a_message(says):
    with pytest.raises(ValueError, match=says):
        read_bytes(REFUSED[says])


def test_a_version_1_pack_file_opens_and_is_written_back_the_same():
    data = {"format": "wordgames pack", "version": 1, "title": "Cells"}
    data["entries"] = [{"word": word, "clue": clue} for word, clue in CELLS]
    pack = read_bytes(json.dumps(data).encode())
    assert (pack.title, pairs(pack)) == ("Cells", CELLS)
    assert json.loads(pack.to_json()) == data


def test_the_command_shows_what_pupils_will_see_and_overwrites_nothing(tmp_path):
    text = f"chemist,Works in chemistry\n{RUDE},Rude\naaa,Same\nnévé,The NEVE\nH2O,Water"
    (tmp_path / "list.csv").write_text(text, encoding="utf-8")
    said = command("pack", "list.csv", "--out", "pack.json", cwd=tmp_path).stdout
    for part in ["Works in ___", "block this word", "leave it out", "The ___", "Skipped line 5"]:
        assert part in said
    again = json.loads(command("pack", "pack.json", "--json", cwd=tmp_path).stdout)
    assert again["entries"][0] == {"word": "chemist", "clue": "Works in chemistry"}
    assert "there already" in command("pack", "list.csv", "--out=pack.json", cwd=tmp_path).stderr


@given(st.sampled_from(list(FORMS.values())), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(form, data):
    whole = form if isinstance(form, bytes) else form.encode()
    start = data.draw(st.integers(0, len(whole)))
    noise = data.draw(st.binary(max_size=6) | st.text(',;\t"\n#-<').map(str.encode))
    try:
        pack = read_bytes(whole[:start] + noise + whole[start + data.draw(st.integers(0, 300)) :])
    except ValueError as error:
        assert str(error).endswith(".") or "word has" in str(error)
    else:
        assert all(entry.letters.isascii() and entry.letters.isalpha() for entry in pack.entries)
