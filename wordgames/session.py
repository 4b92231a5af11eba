"""For every game alike: apply a move that arrives as data, start a puzzle, save and resume."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, get_type_hints

from wordgames import codes, saves
from wordgames.games.game import moves

LONGEST_TEXT = 1000
RECENT_PUZZLES = 40


def identity(game: Any) -> str:
    """A short name for a state. Its salt, and Practice, do not make it a different puzzle."""
    if hasattr(game, "identity"):
        return str(game.identity)
    # A code keeps its save even if a corrected word list would now draw something else for it.
    if getattr(game, "code", "") and getattr(game, "mode", "") != "own" and game == game.restart():
        return codes.digest(game.code)[:12]
    return codes.digest(saves.to_data(game, without=("hidden_salt", "practice", "given")))[:12]


class Session:
    """One player's time with one game. It is the only thing in the engine that changes."""

    def __init__(self, game: Any) -> None:
        self.recent: list[str] = []  # the last few puzzles, which New puzzle avoids
        self.shown: set[str] = set()  # the puzzles whose secrets the player has seen
        self.touched = False
        self._any_slot = f"{type(game).__name__}:{getattr(game, 'mode', '')}"
        self.pin(game)

    def pin(self, game: Any) -> None:
        """Open the puzzle that the notebook, or the page's address, asks for."""
        is_given = getattr(game, "given", True) or game != game.restart()
        self._given_slot = f"{type(game).__name__}:{identity(game)}" if is_given else None
        self._given_opening = identity(game.restart())
        self._begin(game)

    @property
    def is_pinned(self) -> bool:
        """Is the player still on a puzzle that was given, not drawn?"""
        return self._given_slot is not None and self._opening == self._given_opening

    @property
    def slot(self) -> str:
        """Where the browser keeps the save. A given puzzle has a slot to itself."""
        return self._given_slot if self._given_slot and self.is_pinned else self._any_slot

    @property
    def counts(self) -> bool:
        """May this game set a best score?"""
        return not self._is_replay and not getattr(self.game, "practice", False)

    def apply(self, name: object, args: object = ()) -> bool:
        """Make a move, and say whether it changed anything. An invalid move changes nothing.

        Raises ValueError if the game turns a move down with a reason that the player should read.
        """
        if not isinstance(name, str) or not isinstance(args, list | tuple):
            return False
        before = self.game
        if name in moves(before) and _suits(getattr(type(before), name), [before, *args], {}):
            self._set(getattr(before, name)(*args))
        elif name == "restart" and not args:
            self._begin(before.restart())
        elif name == "another" and not args and hasattr(before, "another"):
            self._begin(self._unseen(before.another))
        elif name == "practice" and list(args) in ([True], [False]) and hasattr(before, name):
            self._begin(replace(before.restart(), practice=bool(args[0])))
        elif name == "start" and len(args) == 1 and self._allows(args[0]):
            self._begin(self._unseen(lambda: self.start(**args[0])))
        self.touched |= self.game != before
        return bool(self.game != before)

    def start(self, **options: object) -> Any:
        """A puzzle of the same game. Practice stays as it is."""
        game = type(self.game).start(**options)
        return replace(game, practice=self.game.practice) if hasattr(game, "practice") else game

    def save(self) -> str:
        state = saves.to_data(self.game)
        return saves.pack({"game": type(self.game).__name__, "state": state, "recent": self.recent})

    def resume(self, save: str) -> bool:
        """Go on from a save, and say whether it was usable. Raises saves.NewerSaveError."""
        try:
            data = saves.unpack(save)
            game = saves.from_data(type(self.game), data["state"])
            recent = saves.from_data(tuple[str, ...], data["recent"])
            game.view()  # a state whose parts do not fit together fails here
            is_same_puzzle = identity(game.restart()) == self._opening
            if data["game"] != type(game).__name__ or (self.is_pinned and not is_same_puzzle):
                return False
        except saves.NewerSaveError:
            raise
        except (ValueError, TypeError, LookupError, ArithmeticError):
            return False
        self.recent, self.touched = list(recent), True
        if game.status != "playing" and not is_same_puzzle and hasattr(game, "another"):
            game = self._unseen(game.another)
        self._begin(game)
        return True

    def _allows(self, options: object) -> bool:
        allowed = set(getattr(self.game, "OPTIONS", ()))
        if not allowed or not isinstance(options, dict) or not options.keys() <= allowed:
            return False
        return _suits(type(self.game).start, [], options)

    def _unseen(self, draw: Callable[[], Any]) -> Any:
        """Draw until a puzzle comes up that is not recent, or else take the least recent."""
        drawn = [draw()]
        while len(drawn) < 100 and _puzzle(drawn[-1]) in self.recent:
            if getattr(drawn[-1], "given", True):
                return drawn[-1]
            drawn.append(draw())
        places = {puzzle: place for place, puzzle in enumerate(self.recent)}
        return min(drawn, key=lambda game: places.get(_puzzle(game), -1))

    def _begin(self, game: Any) -> None:
        self._opening = identity(game.restart())
        puzzle = _puzzle(game)
        self._is_replay = puzzle in self.shown
        if puzzle:
            self.recent = [*(p for p in self.recent if p != puzzle), puzzle][-RECENT_PUZZLES:]
        self._set(game)

    def _set(self, game: Any) -> None:
        self.game = game
        if _puzzle(game) and (game.status == "won" or getattr(game, "revealed", None)):
            self.shown.add(game.puzzle)


def _puzzle(game: Any) -> str:
    """What a game with a secret calls its puzzle. Other games have nothing to spoil."""
    return str(getattr(game, "puzzle", ""))


def _suits(method: Callable[..., Any], args: list[Any], options: dict[str, Any]) -> bool:
    """Are these arguments small, and of the number and types that the method declares?"""
    signature, hints = _describe(method)
    try:
        for name, value in signature.bind(*args, **options).arguments.items():
            if name != "self":
                saves.from_data(hints.get(name, str), value)
                if len(str(value)) > LONGEST_TEXT:
                    return False
    except (TypeError, ValueError):
        return False
    return True


@cache
def _describe(method: Callable[..., Any]) -> tuple[inspect.Signature, dict[str, Any]]:
    return inspect.signature(method), get_type_hints(method)
