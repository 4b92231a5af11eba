import re

from tests.support import RUDE
from wordgames import Chain, play
from wordgames.lessons import bars, plot
from wordgames.lessons.explorers import fingerprints, multisets


def text_of(widget):
    """The words that a panel of stock widgets shows."""
    own = getattr(widget, "value", "") if type(widget).__name__ == "HTML" else ""
    inner = " ".join(text_of(child) for child in getattr(widget, "children", []))
    return re.sub(r"<style>.*?</style>|<[^>]*>", "", own, flags=re.DOTALL) + inner


def test_the_letter_explorer_follows_its_fields():
    panel = multisets.letter_explorer("banana", "naan")
    assert "The word fits" in text_of(panel)
    word = panel.children[0].children[1]
    word.value = "nanna"
    assert "needs 1 more N" in text_of(panel)
    word.value = "<b>"
    assert "&lt;" in text_of(panel)


def test_the_fingerprint_view_follows_the_game():
    widget = play(Chain.start(practice=True))
    panel = fingerprints.watch(widget)
    assert "fingerprints = set()" in text_of(panel)
    widget.game = widget.game.submit(" Apple ").submit(RUDE)
    assert "apple" in text_of(panel)
    assert RUDE not in text_of(panel)


def test_charts_say_their_figures_in_words_and_keep_text_as_text():
    chart = bars("<i>", {"<b>": 1500, "c": 0})
    assert repr(chart) == "<i>: <b> 1,500, c 0"
    assert "<b>" not in chart.html
    lines = plot("T", {"<u>": {1: 2, 2: 9, 3: 0}}, "x", "y")
    assert "peaks with 9 at 2" in repr(lines)
    assert "<u>" not in lines.html
