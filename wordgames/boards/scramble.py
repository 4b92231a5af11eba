"""Scramble's board."""

from wordgames.boards import common, parts
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.games.scramble import HINT_COST

RULES = (
    "Put all the tiles in order to make a word. Type, or tap the tiles.",
    "Any real word that uses them all wins, and a wrong try costs nothing.",
    f"A win earns 1,000, less {HINT_COST} for each hint: the category, the first letter, a clue.",
)


def board(view: View) -> list[Part]:
    is_playing = view["status"] == "playing"
    answer = view["solution"] or (view["revealed"] or "").upper()
    return [
        parts.frame(RULES, common.code_options(), hue=14, streak=True),
        common.level_and_category(view),
        common.tile_entry(view) if is_playing else parts.entry("", answer),
        parts.message("Make a word from all the tiles."),
        *(_controls(view) if is_playing else _ending(view)),
        *common.code_line(view),
    ]


def _controls(view: View) -> list[Part]:
    hint = parts.button(f"Hint ({view['hints_left']} left)", "hint", off=not view["hints_left"])
    return [
        parts.tiles(view["letters"], view["picked"]),
        common.erase_and_enter(),
        *([parts.items("Hints", view["hints"], "lines")] if view["hints"] else []),
        parts.row(hint, parts.button("Give up", "give_up")),
    ]


def _ending(view: View) -> list[Part]:
    shown = view["solution"].lower() or view["revealed"]
    others = [word.upper() for word in sorted({*view["anagrams"], view["revealed"]} - {shown})]
    headline = "Unscrambled!" if view["status"] == "won" else "Now you know it"
    again = parts.button("Another word", "another", style="main")
    return [
        *common.ending(headline, common.word_and_clue(view), again),
        parts.items("These letters also spell", others)
        if others
        else parts.text("No other word in this game uses all these letters.", "note"),
    ]
