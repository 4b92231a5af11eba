"""Anagram's board."""

from wordgames.boards import common, parts
from wordgames.boards.parts import Part
from wordgames.games.anagram import MISTAKES_TO_LOSE
from wordgames.games.game import View

RULES = (
    "Read the clue, then put all the tiles in order to make its word. Type, or tap the tiles.",
    "Stuck? Try a likely ending first, such as ER, ED, LE or ING, and see what is left.",
    "A wrong word is a mistake, even a real word. Trying the same one again costs nothing.",
    "Your second mistake ends the game. Solve every round to score 1,000. There is no clock.",
)


def board(view: View) -> list[Part]:
    options = [common.practice_switch(view), *common.code_options()]
    if view["mode"] == "mixed":
        options.append(parts.button("Play the classic five", "start", {}))
    spoken = f"Round {view['round']}. {view['clue']}. Tiles: {common.spelled(view['letters'])}."
    is_playing = view["status"] == "playing"
    has_moved_on = is_playing and view["tone"] == "good"
    return [
        parts.frame(RULES, options, hue=262, streak=view["mode"] == "mixed"),
        _meters(view),
        parts.text(view["clue"] or "Make any word", "clue") if is_playing else _headline(view),
        _entry(view),
        parts.message("Tap the tiles or type.", spoken if has_moved_on else _tally(view)),
        *_controls(view),
        *common.look_up("Solved", view["solved"]),
        *common.code_line(view),
    ]


def _tally(view: View) -> str:
    return f"Mistakes: {view['mistakes']}." if view["tone"] == "bad" else ""


def _meters(view: View) -> Part:
    rounds = f"Round {view['round']} of {view['rounds']}"
    mistakes = parts.meter(
        f"Mistakes: {view['mistakes']}", view["mistakes"], MISTAKES_TO_LOSE, True
    )
    if view["practice"]:
        mistakes = parts.meter(f"Practice · Mistakes: {view['mistakes']}")
    return parts.row(parts.meter(rounds, len(view["solved"]), view["rounds"]), mistakes)


def _headline(view: View) -> Part:
    return parts.text(
        "You solved them all!" if view["status"] == "won" else "Game over", "headline"
    )


def _entry(view: View) -> Part:
    return (
        parts.entry("", view["solved"][-1]) if view["status"] == "won" else common.tile_entry(view)
    )


def _controls(view: View) -> list[Part]:
    if view["status"] == "playing":
        return [parts.tiles(view["letters"], view["picked"]), common.erase_and_enter()]
    if view["status"] == "won":
        return [parts.row(parts.button("Play five new words", "another", style="main"))]
    again = parts.button("Try again", "restart", style="main")
    return [
        parts.text(f"That was your second mistake. You reached round {view['round']}."),
        parts.row(again, parts.button("Try it in Practice", "practice", True)),
    ]
