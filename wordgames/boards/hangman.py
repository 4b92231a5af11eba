"""Hangman's board."""

from wordgames.boards import common, parts
from wordgames.boards.balloons import balloons
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.games.hangman import HINT_COST, MISS_COST

RULES = (
    "Guess the word one letter at a time. Type, or tap the letters.",
    "Each wrong letter pops one of the cat's six balloons. Keep the cat in the air!",
    f"A win earns 1,000, less {MISS_COST} for each wrong letter and {HINT_COST} for the clue.",
    "To set a word for a friend, open Options.",
    common.SEAL_RULE,
)


def board(view: View) -> list[Part]:
    friend = parts.field("A secret word for a friend", "Hide it", "friend", masked=True)
    pattern, left = view["pattern"], f"Wrong guesses left: {view['left']}"
    size = common.counted(len(pattern), "letter")
    is_playing = view["status"] == "playing"
    return [
        parts.frame(RULES, [friend, *common.code_options()], hue=330, streak=True),
        common.level_and_category(view),
        balloons(view["left"], view["status"]),
        parts.row(parts.meter(size), parts.meter(left)),
        parts.entry("", (view["revealed"] or pattern).upper(), "guess", common.spelled(pattern)),
        *(parts.text(clue, "banner") for clue in view["hints"] if is_playing),
        parts.message("Pick a letter.", f"{common.spelled(pattern)}. {left}."),
        *(_controls(view) if is_playing else _ending(view)),
        parts.text(f"Tried: {' '.join(view['tried']) or 'nothing yet'}", "note"),
        *common.code_line(view),
        common.seal(view),
    ]


def _controls(view: View) -> list[Part]:
    keys = parts.keys("guess", right=view["pattern"], wrong=view["misses"])
    has_hint = view["has_clue"] and not view["hints"]
    return [keys, *([parts.row(parts.button("Hint", "hint"))] if has_hint else [])]


def _ending(view: View) -> list[Part]:
    headline = "Still flying!" if view["status"] == "won" else "A soft landing"
    again = parts.button("Another word", "another", style="main")
    return common.ending(headline, common.word_and_clue(view), again)
