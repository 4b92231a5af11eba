"""The unscrambler and the scrambler."""

from html import escape

import ipywidgets

from wordgames.boards.word_tools import PAGE, unscrambled
from wordgames.lessons.panels import Panel, heading, live
from wordgames.lexicon.shuffles import page_of_arrangements


def _words(letters: str) -> str:
    summary, groups = unscrambled(letters)
    html = f'<p role="status">{escape(summary)}</p>'
    for title, words in groups.items():
        marked = (f"<b>{word}</b>" if word.isupper() else word for word in words)
        html += f'<h3>{title}</h3><p style="word-spacing:.5em">{" ".join(marked)}</p>'
    return html


def _arrangements(text: str, page: int) -> str:
    total, pages, listed = page_of_arrangements(text, page, PAGE)
    spans = " ".join(f'<code style="white-space:pre-wrap">{escape(each)}</code>' for each in listed)
    return f'<p role="status">{total:,} arrangements. Page {page:,} of {pages:,}.</p><p>{spans}</p>'


def word_tools() -> Panel:
    """Type some letters, and see the words that they spell and the ways to arrange them."""
    letters = ipywidgets.Text("lemons", description="Letters, with ? for a blank")
    text = ipywidgets.Text("banana", description="Any text")
    page = ipywidgets.BoundedIntText(1, min=1, max=10**15, description="Page")
    text.observe(lambda _change: setattr(page, "value", 1), "value")
    return Panel(
        "Word tools",
        [
            heading("Unscrambler", 2),
            letters,
            live(_words, letters),
            heading("Scrambler", 2),
            ipywidgets.Box([text, page]),
            live(_arrangements, text, page),
        ],
    )
