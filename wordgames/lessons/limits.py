"""Run a pupil's code so that an endless loop cannot hang the notebook."""

import dis
import io
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

MOST_PRINTED = 1000


class OutOfTimeError(BaseException):
    """Not an Exception, so that `except Exception` in the pupil's code does not swallow it."""


class ShortOutput(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


@lru_cache(maxsize=500)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """`while True: pass` on one line never reaches a new line, so it must be watched closely."""
    steps = dis.get_instructions(code)
    return any("JUMP" in step.opname and step.argval == step.offset for step in steps)


@contextmanager
def limited(seconds: float) -> Iterator[None]:
    """Stop the Python code inside after some seconds, and show only the start of what it prints.

    Tracing is the one way to do it on Windows and in a browser too, where there is no alarm signal.
    """
    deadline = time.monotonic() + seconds

    def on_call(frame: FrameType, _event: str, _arg: object) -> Callable[..., Any] | None:
        if frame.f_globals.get("__name__") in (__name__, "contextlib"):
            return None
        if time.monotonic() > deadline:
            raise OutOfTimeError
        reached = -1
        frame.f_trace_opcodes = _jumps_on_the_spot(frame.f_code)

        def on_line(frame: FrameType, event: str, _arg: object) -> Callable[..., Any]:
            nonlocal reached
            # Stop at the top of a loop, where a `try` inside the loop cannot catch the error.
            has_looped = event in ("line", "opcode") and frame.f_lasti <= reached
            if has_looped and time.monotonic() > deadline:
                raise OutOfTimeError
            reached = frame.f_lasti
            return on_line

        return on_line

    printed, earlier = ShortOutput(), sys.gettrace()
    try:
        with redirect_stdout(printed):
            sys.settrace(on_call)
            try:
                yield
            finally:
                sys.settrace(earlier)
    finally:
        if text := printed.getvalue():
            print(text.rstrip("\n") + (" …" if len(text) == MOST_PRINTED else ""))
