"""A question that takes the pupil's answer before it shows Python's."""

from collections.abc import Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets

from wordgames.lessons.panels import Panel


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}".rstrip("0").rstrip(".")
    return f"{value:,}" if type(value) is int else str(value)


def _nearest(result: Any, choices: Sequence[Any]) -> object:
    """The right choice: the result itself or, for an estimate, the nearest by ratio."""
    if result in choices or not isinstance(result, int | float) or min(result, *choices) <= 0:
        return result
    return min(choices, key=lambda choice: max(choice / result, result / choice))


class Prediction(Panel):
    """A button for each choice. The result stays in Python until one of them is pressed."""

    def __init__(self, result: object, choices: Sequence[object]) -> None:
        self._result, self._right = result, _nearest(result, choices)
        self._buttons = [ipywidgets.Button(description=_text(choice)) for choice in choices]
        for button, choice in zip(self._buttons, choices, strict=True):
            button.on_click(partial(self._reveal, choice))
        self._reply = ipywidgets.HTML("<p>Choose one. Then Python shows its answer.</p>")
        title = f"Prediction: {' / '.join(map(_text, choices))}"
        super().__init__(title, [ipywidgets.Box(self._buttons), self._reply])

    def _reveal(self, choice: object, pressed: Any) -> None:
        for button in self._buttons:
            button.disabled = True
        pressed.button_style = "primary"
        remark = "✓ Good prediction." if choice == self._right else "A surprise! Find out why."
        result = escape(_text(self._result))
        self._reply.value = f'<p role="status">Python says <b>{result}</b>. {remark}</p>'
