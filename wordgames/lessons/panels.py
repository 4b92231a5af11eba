"""Things to show in a notebook. Each prints as a few steady words, which nbval can compare."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from typing import Any

import ipywidgets

STYLE = """<style>
.wg-panel { max-width: 760px; gap: 6px; padding: 4px; }
.wg-panel, .wg-panel * { box-sizing: border-box; }
.wg-panel .widget-box:not(.widget-vbox) { flex-flow: row wrap; align-items: end; gap: 6px 12px; overflow: visible; }
.wg-panel :is(.widget-html, .widget-html-content) { min-width: 0; max-width: 100%; font-size: 16px;
  line-height: 1.4; overflow-wrap: anywhere; }
.wg-panel :is(p, h2, h3) { margin: 4px 0; }
.wg-panel .widget-inline-hbox:not(.widget-html) { flex-flow: row wrap; align-items: center;
  height: auto; max-width: 100%; margin: 0; overflow: visible; }
.wg-panel .widget-inline-hbox:not(.widget-html) > .widget-label { flex: 0 0 100%; height: auto;
  margin: 0; font-size: 15px; font-weight: 600; line-height: 1.5; text-align: left; }
.wg-panel :is(input:not([type=checkbox]), select, textarea, .jupyter-button) { min-height: 44px;
  border-radius: 10px; font-size: 16px; }
.wg-panel .jupyter-button { width: auto; min-width: 64px; height: auto; padding: 4px 16px;
  margin: 2px; border: 1px solid #8a849b; background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1); white-space: normal; line-height: 1.3; }
.wg-panel .jupyter-button.mod-primary { border-color: #45209a; background: #45209a; color: #fff; }
.wg-panel .jupyter-button.mod-primary:disabled { opacity: 1; }
.wg-panel :is(.slider-container, .widget-checkbox label) { display: flex; align-items: center;
  min-height: 44px; font-size: 16px; white-space: normal; line-height: 1.3; }
.wg-panel .slider-container > div { flex: 1; }
.wg-panel .widget-checkbox input { flex: none; width: 24px; height: 24px; }
.wg-panel .widget-vbox { overflow: visible; }
.wg-panel .wg-panel { padding: 0; }
.wg-panel .widget-vbox > .jupyter-button { align-self: start; }
.wg-panel .wg-alert { padding: 6px 10px; border-left: 5px solid #d9730d; background: #d9730d22; }
.wg-panel .wg-scroll { max-height: 330px; overflow: auto; border: 1px solid #8a849b; border-radius: 10px; }
.wg-panel .wg-scroll td { padding: 3px 8px; vertical-align: top; overflow-wrap: break-word; }
.wg-panel .wg-link { display: block; overflow: hidden; color: var(--jp-content-link-color); line-height: 44px;
  text-decoration: underline; text-overflow: ellipsis; white-space: nowrap; }
</style>"""


@dataclass(frozen=True, repr=False)
class Picture:
    """Some HTML, and the words that stand in for it."""

    words: str
    html: str

    def __repr__(self) -> str:
        return self.words

    def _repr_html_(self) -> str:
        return self.html


class Panel(ipywidgets.VBox):  # type: ignore[misc]
    """Stock widgets in a column, with targets big enough for a finger."""

    def __init__(self, title: str, children: Iterable[Any]) -> None:
        self._title = title
        super().__init__([*children, ipywidgets.HTML(STYLE, layout={"display": "none"})])
        self.add_class("wg-panel")

    def __repr__(self) -> str:
        return self._title


def heading(words: str, level: int = 3) -> Any:
    return ipywidgets.HTML(f"<h{level}>{escape(words)}</h{level}>")


def button(label: str, action: Callable[[], object]) -> Any:
    made = ipywidgets.Button(description=label)
    made.on_click(lambda _button: action())
    return made


def alert(words: str) -> str:
    """HTML for a warning or an error. With no words, there is none."""
    return words and f'<p role="alert" class="wg-alert tex2jax_ignore">{escape(words)}</p>'


def live(draw: Callable[..., str], *controls: Any) -> Any:
    """HTML that is drawn again from the controls' values whenever one of them changes."""
    output = ipywidgets.HTML()

    def redraw(_change: object = None) -> None:
        try:
            html = draw(*(control.value for control in controls))
        except ValueError as error:
            html = alert(str(error))
        output.value = f'<div class="tex2jax_ignore">{html}</div>'

    for control in controls:
        control.observe(redraw, "value")
    redraw()
    return output
