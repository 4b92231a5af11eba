"""A rack's and a word's letter counts, side by side."""

from collections import Counter

import ipywidgets

from wordgames.lessons.panels import Panel, live
from wordgames.letters import is_letters, missing
from wordgames.lexicon import read_rack

TILE = (
    '<span style="display:grid;place-items:center;box-sizing:border-box;width:34px;height:34px;'
    'border-radius:8px;font-weight:800;{}">{}</span>'
)
LOOKS = {
    "used": "background:#ffd978;color:#33220a;box-shadow:0 2px 0 #c9922b",
    "spare": "border:2px solid #8a849b",
    "missing": "border:3px dashed #d9480f",
}


def _stack(letter: str, needs: int, has: int) -> str:
    kinds = ["missing"] * (needs - has) + ["spare"] * (has - needs) + ["used"] * min(needs, has)
    tiles = "".join(TILE.format(LOOKS[kind], letter) for kind in kinds)
    column = "display:grid;gap:4px;justify-items:center;white-space:nowrap"
    sign = "≤" if needs <= has else "&gt;"
    return f'<div style="{column}">{tiles}<span>{needs} {sign} {has}</span></div>'


def _draw(rack: str, word: str) -> str:
    rack, word = read_rack(rack).upper(), read_rack(word).upper()
    if not (is_letters(rack) and is_letters(word)):
        raise ValueError("Type a rack and a word, using the letters A to Z.")
    needs, has = Counter(word), Counter(rack)
    stacks = "".join(_stack(letter, needs[letter], has[letter]) for letter in sorted(needs | has))
    lacks = " and ".join(f"{n} more {letter}" for letter, n in missing(word, rack).items())
    verdict = f"✗ It does not fit: the rack needs {lacks}." if lacks else "✓ The word fits."
    row = "display:flex;flex-wrap:wrap;gap:12px;align-items:end;margin:8px 0"
    key = " ".join(f"{TILE.format(look, '')} {kind}" for kind, look in LOOKS.items())
    return (
        f'<div style="{row}">{stacks}</div><p role="status"><b>{verdict}</b></p>'
        "<p>Under each letter: how many the word needs, then how many the rack has.</p>"
        f'<div style="display:flex;gap:8px;align-items:center">{key}</div>'
    )


def letter_explorer(rack: str, word: str) -> Panel:
    """Type a rack and a word, and see which tiles are used, spare and missing."""
    fields = [
        ipywidgets.Text(rack, description="Rack", layout={"width": "160px"}),
        ipywidgets.Text(word, description="Word", layout={"width": "160px"}),
    ]
    return Panel("Letter explorer", [ipywidgets.Box(fields), live(_draw, *fields)])
