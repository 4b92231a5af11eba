"""The Python end of the line to the page: numbered events come in, and a screen goes out."""

import json
import sys
from importlib import import_module
from typing import Any
from urllib.parse import parse_qs

from wordgames.boards import parts
from wordgames.boards.parts import Board, Part
from wordgames.games.game import View, moves
from wordgames.links import Link
from wordgames.saves import NewerSaveError
from wordgames.session import Session

PRESETS = ("large_text", "hide_tools", "hide_boss_key")
MOST_EVENTS = 500
MOST_SHOWN = 20_000
TYPED_WORDS_GO = (
    "What you type goes nowhere: the game runs inside this browser."
    if sys.platform == "emscripten"
    else "What you type goes to the notebook's kernel: the Python program that runs the game, on "
    "the computer that serves this page."
)
ABOUT = (
    "These games are for fun and for teaching. They assess nobody.",
    f"{TYPED_WORDS_GO} There is no account and no tracking. Your progress and best scores are "
    "kept only in this browser.",
)
NEWER_SAVE = (
    "This browser holds a game from a newer version of wordgames. It is being kept safe, so the "
    "game you play now will not be saved."
)


def plain_board(view: View) -> list[Part]:
    """For a game with no board of its own: everything in its view, as text."""
    rest = {name: view[name] for name in view if name not in ("status", "score", "message")}
    return [parts.text(f"{name}: {value}") for name, value in rest.items()]


def board_for(game: object) -> Board:
    """The board of the game in `games/x.py` is the function `board` in `boards/x.py`."""
    for kind in type(game).__mro__:
        package, _, name = kind.__module__.rpartition(".")
        if package == "wordgames.games" and hasattr(kind, "view"):
            board: Board = import_module(f"wordgames.boards.{name}").board
            return board
    return plain_board


class Host:
    """Runs a session for a page, whether that is a widget or a browser-only site."""

    def __init__(self, game: Any, board: Board | None = None) -> None:
        self.session = Session(game)
        self.board = board or board_for(game)
        self.heard: dict[str, int] = {}  # for each page, the number of its latest event
        self.presets: dict[str, bool] = {}  # from a class link
        self.turn = 0
        self.notice = ""
        self.was_refused = False
        self.may_save = True

    def receive(self, message: object) -> dict[str, Any]:
        """Take a page's events, each once and in order, and give the screen that results.

        A page repeats its events until they are acknowledged, so a dropped message loses nothing.
        """
        match message:
            case {"page": str(page), "events": list(events)} if len(page) < 40:
                for event in events[:MOST_EVENTS]:
                    match event:
                        case [int(number), name, args] if number == self.heard.get(page, 0) + 1:
                            self.heard[page] = number
                            self._handle(name, args)
                return self.screen(page)
        return self.screen()

    def _handle(self, name: object, args: object) -> None:
        self.notice, self.was_refused = "", False
        try:
            match name, args:
                case "hello", [str(address), list(shown)]:
                    self.session.shown |= {p for p in shown[:MOST_SHOWN] if isinstance(p, str)}
                    self._visit(address)
                case "resume", [str(save)]:
                    if not self.session.touched:
                        self.session.resume(save)
                case _:
                    self.was_refused = not self.session.apply(name, args)
        except NewerSaveError:
            self.may_save = False
        except ValueError as error:
            self.notice, self.was_refused = str(error), True

    def _visit(self, address: str) -> None:
        """Open the address's code or class link, unless the notebook has chosen a puzzle."""
        session = self.session
        if session.touched:
            return
        session.pin(session.game)  # again, now that it is known which puzzles were shown
        fields = parse_qs(address, max_num_fields=50)
        if session.is_pinned or "code" not in getattr(session.game, "OPTIONS", ()):
            return
        if "class" in fields or "game" in fields:
            link = Link.read(fields.get("class", [""])[0])
            game = link.first_game()
            self.session, self.board = Session(game), board_for(game)
            self.session.shown = session.shown
            self.session.pin(game)
            self.presets = {name: getattr(link, name) for name in PRESETS}
        elif "code" in fields:
            session.pin(session.start(code=fields["code"][0]))

    def screen(self, page: str = "") -> dict[str, Any]:
        """All that the page is told. Every bit of it comes from the view, or is obscured."""
        self.turn += 1
        session, game = self.session, self.session.game
        view = game.view()
        board = self.board(view)
        frame = next((part for part in board if part["kind"] == "frame"), parts.frame())
        if all(part["kind"] != "message" for part in board):
            board = [*board, parts.message()]
        name, puzzle = type(game).__name__, getattr(game, "puzzle", "")
        label, value = frame["best"] or ("Best", game.score)
        screen = {
            "turn": self.turn,
            "heard": [page, self.heard.get(page, 0)],
            "game": name,
            "presets": self.presets,
            "title": frame["title"] or getattr(game, "TITLE", name),
            "status": game.status,
            "score": game.score,
            "message": game.message,
            "tone": view.get("tone", "plain"),
            "notice": self.notice or ("" if self.may_save else NEWER_SAVE),
            "refused": self.was_refused,
            "moves": moves(game),
            "parts": [part for part in board if part is not frame],
            "frame": {
                **frame,
                "about": ABOUT,
                "again": hasattr(game, "another") and frame["again"],
            },
            "best": {"mode": view.get("mode", ""), "label": label, "value": value},
            "counts": session.counts,
            "shown": puzzle if puzzle in session.shown else "",
            "slot": session.slot,
            "pinned": session.is_pinned,
            "save": self._save(),
        }
        plain: dict[str, Any] = json.loads(json.dumps(screen))
        return plain

    def _save(self) -> str:
        try:
            return self.session.save() if self.may_save else ""
        except TypeError:  # a game of your own may hold things that JSON cannot; it still plays
            return ""
