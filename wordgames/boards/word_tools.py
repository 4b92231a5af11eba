"""What the word tools say, and their board for the browser-only site."""

from wordgames.boards import parts
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.letters import LONGEST_TEXT
from wordgames.lexicon import files, is_obvious, unscramble
from wordgames.lexicon.shuffles import page_of_arrangements
from wordgames.racks.verdict import verdict

PAGE = 60
MOST_LISTED = 150  # words of each length
RULES = (
    "Unscramble lists the words that up to 30 letters spell. Type ? for a blank tile.",
    f"Scramble lists the different ways to arrange any text of up to {LONGEST_TEXT} characters.",
)


def unscrambled(letters: str) -> tuple[str, dict[str, list[str]]]:
    """A summary, and the words under a heading for each length. Obvious ones are in capitals."""
    groups, total = {}, 0
    for length, spelled in unscramble(letters).items():
        words = [word for word in spelled if word not in files.hidden_set("sensitive")]
        marked = sorted(word.upper() if is_obvious(word) else word for word in words)
        cut = f", of which the first {MOST_LISTED}" if len(words) > MOST_LISTED else ""
        total += len(words)
        if words:
            groups[f"{length}-letter words: {len(words):,}{cut}"] = marked[:MOST_LISTED]
    return f"Words: {total:,}. Obvious ones are in CAPITALS. {verdict(letters)}", groups


def board(view: View) -> list[Part]:
    moves = {"Unscramble": "unscramble", "Scramble": "scramble"}
    return [
        parts.frame(RULES, hue=200, is_scored=False),
        parts.free_text("Letters, with ? for a blank", LONGEST_TEXT, **moves),
        *([parts.text(view["text"], "banner")] if view["text"] else []),
        *(_arrangements(view["text"], view["page"]) if view["page"] else _words(view["text"])),
    ]


def _words(letters: str) -> list[Part]:
    if not letters:
        return [parts.text(rule, "note") for rule in RULES]
    summary, groups = unscrambled(letters)
    return [parts.text(summary), *(parts.items(title, words) for title, words in groups.items())]


def _arrangements(text: str, page: int) -> list[Part]:
    pages = page_of_arrangements(text, 1, PAGE)[1]
    total, _, listed = page_of_arrangements(text, page := min(page, pages), PAGE)
    back = parts.button("Earlier", "scramble", text, page - 1, off=page == 1)
    onward = parts.button("Later", "scramble", text, page + 1, off=page == pages)
    title = f"{total:,} arrangements. Page {page:,} of {pages:,}."
    return [parts.row(back, onward), parts.items(title, listed)]
