"""Solutions: your own game."""

from dataclasses import replace
from typing import Any

from wordgames import parts


def may_take(count: int, tiles: int) -> bool:
    return 1 <= count <= min(3, tiles)


def undo(game: Any) -> Any:
    return replace(game, takes=game.takes[:-1])


def safe_view(game: Any) -> dict[str, object]:
    return {"tries": list(game.tries), "length": len(game.secret)}


def buttons(view: dict[str, str]) -> list[dict[str, Any]]:
    return [parts.button(f"Take {n}", "take", n) for n in (1, 2, 3) if n <= len(view["tiles"])]


def best_take(tiles: int) -> int:
    return tiles % 4 or 1
