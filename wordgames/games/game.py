"""What every game has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal, Protocol, Self, TypeVar, cast

Status = Literal["playing", "won", "lost"]
Tone = Literal["plain", "good", "bad"]
View = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Any])

TOP_SCORE = 1000
NOT_IN_THIS_GAME = "That word is not in this game."


class Game(Protocol):
    """A game is any frozen dataclass that has these, and some moves."""

    @property
    def status(self) -> Status: ...

    @property
    def score(self) -> int: ...

    @property
    def message(self) -> str: ...

    def view(self) -> View: ...

    def restart(self) -> Self: ...


def move(method: Method) -> Method:
    """Mark a method as a move. A player may make it, and once the game is over it does nothing."""

    @wraps(method)
    def while_playing(game: Game, *args: object, **named: object) -> Any:
        return method(game, *args, **named) if game.status == "playing" else game

    while_playing.__dict__["is_move"] = True
    return cast(Method, while_playing)


def points(status: Status, deductions: int) -> int:
    """A win earns up to 1,000, and never less than 100."""
    return max(TOP_SCORE - deductions, 100) if status == "won" else 0


def moves(game: Game) -> list[str]:
    """The names of the game's moves."""
    kind = type(game)
    return [name for name in dir(kind) if getattr(getattr(kind, name), "is_move", False)]


def basics(game: Game, *names: str) -> View:
    """The start of a view: the status, score and message, and any attributes that are named."""
    return {name: getattr(game, name) for name in ("status", "score", "message", *names)}
