"""The board for a teacher's list: the inner game's board, with the list's progress around it."""

import re
from collections.abc import Iterator

from wordgames.boards import anagram, hangman, parts, scramble
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.packs.pack import Entry

BOARDS = {"anagram": anagram.board, "scramble": scramble.board, "hangman": hangman.board}
RULE = (
    "You go through your teacher's whole list, and end with a card to hand in. The list earns up "
    "to 1,000: a full share for each word solved with no miss, and half if you took a hint."
)


def board(view: View) -> list[Part]:
    title = [parts.text(view["title"], "banner")] if view["title"] else []
    if view["status"] == "won":
        return [parts.frame([RULE], again="", title=view["name"].title()), *title, *_card(view)]
    frame, *inner = BOARDS[view["name"]](view["inner"])
    rules = [rule for rule in frame["rules"] if not re.search("1,000|Options", rule)]
    count = f"Word {view['total'] - view['left'] + 1} of {view['total']}"
    return [
        parts.frame([*rules, RULE], hue=frame["hue"], again="", title=view["name"].title()),
        parts.row(
            *title, parts.meter(f"To practise: {view['left']}" if view["is_revising"] else count)
        ),
        *_adapted(inner, view),
    ]


def _adapted(inner: list[Part], view: View) -> Iterator[Part]:
    """Show gaps and words as typed, and swap the inner game's ways onward for the list's."""
    status, typed = view["inner"]["status"], {Entry(w).letters: w for w in view["as_typed"]}
    for part in inner:
        first = part["parts"][0]["kind"] if part["kind"] == "row" else ""
        if part["kind"] == "entry":
            letters = iter(part["cells"])
            cells = "".join(next(letters) if each == "_" else each for each in view["shape"])
            yield {**part, "cells": cells, "off": status != "playing"}
        elif first == "button" and status != "playing":
            yield parts.row(*_onward(view["name"] == "anagram" and status == "lost"))
        elif part["kind"] == "list" and part["title"] == "Solved":
            yield parts.items("Solved", view["as_typed"])
        elif part["kind"] == "text" and typed and status != "playing":
            yield {**part, "text": re.sub("[A-Z]+", lambda m: typed.get(m[0], m[0]), part["text"])}
        elif first != "menu":
            yield part


def _onward(is_lost_set: bool) -> list[Part]:
    if is_lost_set:
        again = parts.button("Try this set again", "go_on", style="main")
        return [again, parts.button("Skip that word", "skip")]
    return [parts.button("Next", "go_on", style="main")]


def _card(view: View) -> list[Part]:
    heading = " · ".join(filter(None, [view["title"], view["name"].title(), view["code"]]))
    lists = (
        f"{key.title()} ({len(view[key])} of {view['total']}): {', '.join(view[key]) or 'none'}"
        for key in ("solved", "missed", "hinted")
    )
    practised = ["I have practised the missed words."] if view["is_revising"] else []
    again = parts.button("Practise the missed words", "another", style="main")
    return [
        parts.text("Your card", "headline"),
        parts.message(),
        parts.copy("Copy my card", "\n".join([heading, *lists, *practised])),
        *([parts.row(again)] if view["missed"] else []),
    ]
