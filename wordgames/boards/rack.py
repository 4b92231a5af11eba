"""Rack's board."""

from wordgames.boards import common, parts
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.games.rack import HINT_COST
from wordgames.racks.crossword import Placed, letters_of, size_of

RULES = (
    "Fill the crossword with words made from the tiles. Type, tap, or swipe through the tiles.",
    "The promise: every obvious word that the tiles spell is on the board. A plural of a board "
    "word, a name or a rarer word counts as a bonus.",
    "Some levels have a rule of their own, in yellow. Words that break it are bonus words too.",
    f"Wrong words cost nothing. A level earns 1,000, less {HINT_COST} for each hint.",
)


def board(view: View) -> list[Part]:
    options = [
        parts.picker("level", view["level"], view["levels"]),
        parts.field("Level number or puzzle code", "Go", "code"),
        parts.today(),
    ]
    found, total = len(view["found"]), len(view["slots"])
    progress = f"{found} of {total} words"
    return [
        parts.frame(RULES, options, hue=212, streak=True, again="Next level"),
        parts.row(parts.meter(f"Level {view['level']}"), parts.meter(progress)),
        *_shape(view),
        _grid(view),
        common.tile_entry(view),
        parts.message("Type, tap or swipe a word.", f"{progress}."),
        *_controls(view),
        *([parts.items("Bonus words", view["bonus"])] if view["bonus"] else []),
        parts.row(*common.code_line(view), parts.opener("Choose a level")),
    ]


def shape_rule(shortest: int, centre: str | None) -> str:
    rules = [f"has {shortest}+ letters"] * (shortest > 3) + [f"uses {centre}"] * bool(centre)
    return f"Every word {' and '.join(rules)}" if rules else ""


def _shape(view: View) -> list[Part]:
    rule = shape_rule(view["shortest"], view["centre"])
    return [parts.text(rule, "banner")] if rule else []


def _grid(view: View) -> Part:
    slots = [Placed(s["pattern"], s["row"], s["col"], s["across"]) for s in view["slots"]]
    squares, (height, width) = letters_of(slots), size_of(slots)
    rows = ("".join(squares.get((r, c), " ") for c in range(width)) for r in range(height))
    spoken = (
        f"Row {each.row + 1}, column {each.col + 1}, {'across' if each.across else 'down'}, "
        f"{len(each.word)} letters: {common.spelled(each.word) if '_' in each.word else each.word}"
        for each in slots
    )
    latest = (cell for each in slots if [each.word] == view["found"][-1:] for cell in each.cells)
    return parts.grid(rows, spoken, latest)


def _controls(view: View) -> list[Part]:
    if view["status"] == "won":
        hints, bonus = len(view["hints"]), len(view["bonus"])
        detail = f"{common.counted(hints, 'hint')} and {common.counted(bonus, 'bonus word')}."
        onward = parts.button(
            f"Play level {view['level'] % view['levels'] + 1}", "another", style="main"
        )
        return common.ending("Level complete!", detail, onward)
    buttons = [parts.button(move.title(), move) for move in ("shuffle", "hint", "erase")]
    enter = parts.button("Enter", "submit", style="main")
    return [parts.ring(view["letters"], view["picked"], view["centre"] or "", *buttons, enter)]
