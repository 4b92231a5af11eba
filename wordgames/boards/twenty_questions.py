"""The board of 20 Questions."""

from wordgames.boards import common, parts
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.games.twenty_questions import QUESTION_COST, QUESTIONS
from wordgames.questions import things
from wordgames.questions.reader import LONGEST_QUESTION

RULES = (
    "The game is thinking of an object, an animal, a plant, a place or a person. Ask yes-or-no "
    "questions in your own words, or tap one.",
    "Guess whenever you like, but before your twentieth question is used. A wrong guess uses one.",
    "Each reply shows your question as it was understood. If the game does not understand, or does "
    "not know, it says so, and the question is free. So is a question that you have asked before.",
    f"A win earns 1,000, less {QUESTION_COST} for each question used.",
    "The facts are model-written, and are about a typical example. A few will be wrong.",
    common.SEAL_RULE,
)
MARKS = {"yes": "✓", "no": "✗"}


def board(view: View) -> list[Part]:
    is_playing, used = (
        view["status"] == "playing",
        f"Questions used: {view['asked']} of {QUESTIONS}",
    )
    choices = ["Any category", *things.categories()]
    known = [
        f"{MARKS.get(answer, '≈')} {question} {answer.capitalize()}{why and ': '}{why}"
        for question, answer, why in reversed(view["known"])
    ]
    return [
        parts.frame(RULES, common.code_options(), hue=120, streak=True),
        parts.row(parts.menu("Category", "category", choices, view["category"] or "")),
        parts.row(parts.meter(used, view["asked"], QUESTIONS)),
        parts.message("I am thinking of something. Ask me a yes-or-no question.", f"{used}."),
        parts.free_text("Is it…?", LONGEST_QUESTION, Ask="ask", Guess="guess"),
        *(_offers(view) if is_playing else _ending(view)),
        *([parts.items("What you know", known, "lines")] if known else []),
        *([parts.fold("On-screen letters", parts.keys(""))] if is_playing else []),
        *common.code_line(view),
        common.seal(view),
    ]


def _offers(view: View) -> list[Part]:
    offers = (parts.button(each, "ask", each, style="offer") for each in view["suggestions"])
    return [parts.row(*offers)]


def _ending(view: View) -> list[Part]:
    headline = "You got it!" if view["status"] == "won" else "That was twenty"
    again = parts.button("Think of another", "another", style="main")
    return common.ending(headline, f"It was {things.things()[view['revealed']].said}.", again)
