"""The desk's first step: read a list, show what became of each row, and let the teacher edit it."""

from dataclasses import replace
from html import escape
from pathlib import PurePath
from typing import Any

import ipywidgets
import traitlets

from wordgames.lessons.panels import Panel, alert, button, heading
from wordgames.packs.files import read_bytes
from wordgames.packs.pack import Pack
from wordgames.packs.preview import remarks
from wordgames.ui.handout import Handout

PAGE = 50  # rows of the preview


def preview(pack: Pack, row: int) -> str:
    """The page of the list that holds a row, and everything that was skipped or assumed."""
    first = (row - 1) // PAGE * PAGE
    rows = "".join(
        f"<tr><td>{number}</td><td><b>{escape(entry.word)}</b></td><td>{escape(entry.clue)}"
        f"{''.join(f'<p><i>{escape(remark)}</i></p>' for remark in remarks(entry))}</td></tr>"
        for number, entry in enumerate(pack.entries[first : first + PAGE], first + 1)
    )
    skipped = "".join(
        f"<li>Line {each.line}: {escape(each.reason)} <q>{escape(each.text)}</q></li>"
        for each in pack.skipped
    )
    more = f" {PAGE} are shown at a time: change Row to see others." * (len(pack.entries) > PAGE)
    return (
        f'<div class="tex2jax_ignore"><p role="status"><b>Words: {len(pack.entries):,}. Rows '
        f"skipped: {len(pack.skipped):,}.</b> {escape(' '.join(pack.notes))}{more}</p>"
        f'<div class="wg-scroll" tabindex="0" role="group" aria-label="Preview">'
        f"{skipped and f'<ul>{skipped}</ul>'}<table>{rows}</table></div></div>"
    )


class WordsStep(Panel):
    pack = traitlets.Instance(Pack, allow_none=True)

    def __init__(self) -> None:
        self._source: tuple[bytes, str] | None = None
        self.paste = ipywidgets.Textarea(
            description="Paste your list: a word on each line, with a clue after it if you like",
            placeholder="volcano - A mountain that can erupt",
            rows=6,
            layout={"width": "100%"},
        )
        self.upload = ipywidgets.FileUpload(description="Or upload a file", icon="")
        self.shown, self.fault = ipywidgets.HTML(), ipywidgets.HTML()
        numbers = [(str(n), n) for n in range(1, 21)]
        narrow = {"layout": {"width": "150px"}}
        self.columns = [
            ipywidgets.Dropdown(
                options=[("Work it out", ""), *more, *numbers], description=name, **narrow
            )
            for name, more in (("Column of words", []), ("Column of clues", [("No clues", 0)]))
        ]
        self.sheet = ipywidgets.Text(description="Sheet", continuous_update=False, **narrow)
        self.title = ipywidgets.Text(description="Title")
        self.row = ipywidgets.BoundedIntText(1, min=1, description="Row", layout={"width": "80px"})
        self.word = ipywidgets.Text(description="Word", **narrow)
        self.clue = ipywidgets.Text(description="Clue")
        self.download = Handout(label="Download the pack", filename="words.wordgames.json")
        changes = [button("Save this row", self._save), button("Remove it", self._remove)]
        self.editor = ipywidgets.VBox(
            [
                ipywidgets.Box([self.row, self.word, self.clue, *changes]),
                ipywidgets.Box([self.title, self.download]),
            ]
        )
        self.choices = ipywidgets.Box([*self.columns, self.sheet])
        steps = [self.paste, self.upload, self.fault, self.shown, self.choices, self.editor]
        super().__init__("Words", [heading("1. Your words"), *steps])

        self.paste.observe(
            lambda change: self._open(change.new.encode(errors="replace"), ""), "value"
        )
        self.upload.observe(self._uploaded, "value")
        for control in [*self.columns, self.sheet]:
            control.observe(lambda _change: self._read(), "value")
        self.title.observe(self._retitle, "value")
        self.row.observe(self._show, "value")
        self.observe(self._show, "pack")
        self._show()

    def _uploaded(self, change: Any) -> None:
        for file in change.new:
            self._open(bytes(file.content), PurePath(file.name).stem)

    def _open(self, data: bytes, title: str) -> None:
        self._source = None
        self.columns[0].value = self.columns[1].value = ""
        self.sheet.value = ""
        self._source = (data, title)
        self._read()

    def _read(self) -> None:
        """If the list cannot be read, the one that was there before is kept."""
        if self._source is None:
            return
        (data, title), (word, clue) = (
            self._source,
            (None if c.value == "" else c.value for c in self.columns),
        )
        self.fault.value, self.choices.layout.display = "", None
        try:
            self.pack = (
                read_bytes(data, title, word, clue, self.sheet.value or None)
                if data or title
                else None
            )
        except ValueError as error:
            self.fault.value = alert(str(error))

    def _retitle(self, change: Any) -> None:
        if self.pack and (title := Pack.of(change.new, []).title) != self.pack.title:
            self.pack = replace(self.pack, title=title)

    def _save(self) -> None:
        self._put([(self.word.value, self.clue.value)])

    def _remove(self) -> None:
        self._put([])

    def _put(self, new: list[tuple[str, str]]) -> None:
        if not self.pack:
            return
        rows = [(entry.word, entry.clue) for entry in self.pack.entries]
        rows[self.row.value - 1 : self.row.value] = new
        edited = Pack.of("", ((n, *row) for n, row in enumerate(rows, 1)))
        self.fault.value = alert(f"Not saved. {edited.skipped[0].reason}") if edited.skipped else ""
        if not edited.skipped:
            self.pack = replace(self.pack, entries=edited.entries) if edited.entries else None

    def _show(self, _change: object = None) -> None:
        self.editor.layout.display = None if self.pack else "none"
        self.choices.layout.display = None if self._source else "none"
        if not self.pack:
            self.shown.value = "<p>With no list, the games use the kit's own words.</p>"
            return
        self.row.max = len(self.pack.entries)
        entry = self.pack.entries[self.row.value - 1]
        self.word.value, self.clue.value = entry.word, entry.clue
        if Pack.of(self.title.value, []).title != self.pack.title:
            self.title.value = self.pack.title
        self.shown.value = preview(self.pack, self.row.value)
        self.download.text = self.pack.to_json()
