"""One pupil's way through one lesson."""

import inspect
import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from html import escape
from importlib import import_module
from typing import Any

from wordgames.lessons.checks import Case, Function, Verdict, judge
from wordgames.lessons.panels import Picture
from wordgames.lessons.prediction import Prediction
from wordgames.lexicon import files

MARKS = {"passed": ("✓", "#2a9147"), "not yet": ("✗", "#d9730d"), "not tried": ("○", "#888")}


class Lesson:
    """Asks for predictions, checks exercises, and remembers how they went."""

    def __init__(self, name: str) -> None:
        module = import_module(f"wordgames.lessons.exercises.{name}")
        self._exercises: dict[str, list[Case]] = module.EXERCISES
        self._verdicts = dict.fromkeys(self._exercises, Verdict("not tried"))

    def predict(self, question: Callable[[], object], choices: Sequence[object]) -> Prediction:
        """Ask what `question()` gives, and keep the result back until the pupil has chosen."""
        return Prediction(question(), choices)

    def check(self, function: Function) -> Picture:
        """Say "passed", or show one input on which the function fails."""
        name = getattr(function, "__name__", "")
        if name not in self._exercises:
            names = ", ".join(self._exercises)
            raise ValueError(f"Give check() a function, with no () after it. It knows {names}.")
        self._verdicts[name] = judge(function, self._exercises[name])
        return _report({name: self._verdicts[name]})

    def summary(self) -> Picture:
        """Which exercises have passed."""
        passed = sum(verdict.state == "passed" for verdict in self._verdicts.values())
        states = {name: Verdict(verdict.state) for name, verdict in self._verdicts.items()}
        return _report(states, f"{passed} of {len(states)} exercises passed.")


def _report(verdicts: dict[str, Verdict], heading: str = "") -> Picture:
    html, lines = f"<b>{heading}</b>" if heading else "", [heading] if heading else []
    for name, verdict in verdicts.items():
        mark, colour = MARKS[verdict.state]
        lines.append(f"{name}: {verdict.state}. {verdict.detail}".strip())
        html += (
            f'<div style="border-left:5px solid {colour};padding:4px 10px;margin:3px 0">'
            f"<b>{mark} {name}: {verdict.state}.</b> "
            f'<span class="tex2jax_ignore">{escape(verdict.detail)}</span></div>'
        )
    return Picture("\n".join(lines), html)


@cache
def everyday_words() -> tuple[str, ...]:
    """The obvious words that are fit to put on a classroom screen, in alphabetical order."""
    return tuple(sorted(files.word_set("obvious") - files.hidden_set("sensitive")))


def show_source(*things: Any) -> None:
    """Show the real code of some of the engine's functions, classes or properties."""
    from IPython.display import display_markdown

    sources = (textwrap.dedent(inspect.getsource(getattr(each, "fget", each))) for each in things)
    code = "```python\n" + "\n".join(sources) + "```"
    display_markdown(f'<div style="margin:0 -2em">\n\n{code}\n\n</div>', raw=True)  # type: ignore[no-untyped-call]
