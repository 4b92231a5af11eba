"""Try a pupil's function on an exercise's cases, and say what happened."""

import copy
import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from wordgames.lessons.limits import OutOfTimeError, limited

SECONDS = 5.0

# A case calls the pupil's function, and returns what is wrong with it, or "" if nothing is.
Function = Callable[..., Any]
Case = Callable[[Function], str]

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 90
_short.maxlist = _short.maxset = _short.maxdict = _short.maxtuple = 12


class NotTriedError(Exception):
    """The function still returns `...`."""


@dataclass(frozen=True)
class Verdict:
    state: str  # "passed", "not yet" or "not tried"
    detail: str = ""


def shown(value: object) -> str:
    return getattr(value, "__name__", None) or _short.repr(value)


def call_text(function: Function, args: Iterable[object]) -> str:
    return f"{function.__name__}({', '.join(map(shown, args))})"


def example(*args: object, gives: object) -> Case:
    """The case in which these arguments must give this result."""

    def case(function: Function) -> str:
        result = function(*copy.deepcopy(args))
        if result == gives:
            return ""
        tip = " Is a `return` missing?" if result is None else ""
        return (
            f"{call_text(function, args)} gave {shown(result)}, but expected {shown(gives)}.{tip}"
        )

    return case


def judge(function: Function, cases: Iterable[Case], seconds: float = SECONDS) -> Verdict:
    """Run the cases until one fails. Whatever the function does, this returns."""
    latest: tuple[object, ...] = ()

    def watched(*args: object) -> Any:
        nonlocal latest
        latest = args
        result = function(*args)
        if result is ...:
            raise NotTriedError
        return result

    watched.__name__ = function.__name__
    try:
        with limited(seconds):
            fault = next(filter(None, (case(watched) for case in cases)), "")
    except NotTriedError:
        return Verdict("not tried", "Replace the ... with your own code, then run this cell again.")
    except OutOfTimeError:
        call = call_text(function, latest)
        fault = f"{call} was stopped after {seconds:g} seconds. Does a loop never end?"
    except (Exception, SystemExit) as error:
        fault = f"{call_text(function, latest)} led to {type(error).__name__}: {error}"[:500]
    return Verdict("not yet", fault) if fault else Verdict("passed")
