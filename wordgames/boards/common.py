"""Groups of parts that several boards share."""

from wordgames.boards import parts
from wordgames.boards.parts import Part
from wordgames.games.game import View
from wordgames.games.secret import choices_in
from wordgames.lexicon.evidence import links
from wordgames.lexicon.secret_words import LEVELS, categories

SEAL_RULE = "The game never changes its secret. The seal, under the board, lets you prove it."


def spelled(letters: str) -> str:
    """Letters as a screen reader should say them: one by one."""
    return ", ".join("blank" if letter == "_" else letter for letter in letters.upper())


def tile_entry(view: View) -> Part:
    """The entry, with a cell for every tile."""
    return parts.entry(view["entry"], view["entry"].ljust(len(view["letters"]), "_"))


def erase_and_enter() -> Part:
    return parts.row(parts.button("Erase", "erase"), parts.button("Enter", "submit", style="main"))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def ending(headline: str, detail: str, *buttons: Part) -> list[Part]:
    """How the game went, and what to do next."""
    return [parts.text(headline, "headline"), parts.text(detail), parts.row(*buttons)]


def code_line(view: View) -> list[Part]:
    return [parts.text(f"Puzzle code: {view['code']}", "code")] if view["code"] else []


def code_options(**others: object) -> list[Part]:
    return [
        parts.field("Puzzle code", "Play this code", "code", masked=False, **others),
        parts.text("Everyone who types the same code gets the same puzzle.", "note"),
        parts.today(**others),
    ]


def practice_switch(view: View) -> Part:
    label = "Practice: start again, with no limit on mistakes and no best score"
    return parts.switch(label, "practice", view["practice"])


def look_up(title: str, words: list[str]) -> list[Part]:
    """Words that the player has earned, each with links to dictionaries."""
    listed = [parts.item(word.upper(), links(word)) for word in words]
    return [parts.items(title, listed, "lines")] if words else []


def level_and_category(view: View) -> Part:
    level, category = choices_in(view["code"])
    return parts.row(
        parts.menu("Level", "level", ["Any level", *LEVELS], level or "", category=category),
        parts.menu(
            "Category", "category", ["Any category", *categories()], category or "", level=level
        ),
    )


def word_and_clue(view: View) -> str:
    word = view["revealed"].upper()
    return f"{word}: {view['clue']}" if view["clue"] else f"The word was {word}."


def seal(view: View) -> Part:
    """The seal, folded away. Once the game is over, it comes with a way to check it."""
    lines = [parts.text(f"Seal: {view['seal']}", "code")]
    if view["salt"] is None:
        why = "This is a fingerprint of the secret. Keep it, and check it when the game is over."
        return parts.fold(f"Sealed: {view['seal'][:8]}…", parts.text(why, "note"), *lines)
    sealed = f"{view['salt']}:{view['revealed']}"
    check = f"import hashlib; print(hashlib.sha256(b'{sealed}').hexdigest())"
    return parts.fold(
        f"Check the seal: {view['seal'][:8]}…",
        *lines,
        parts.text(f"Salt: {view['salt']}", "code"),
        parts.text("Run this on any computer with Python. It should print the seal.", "note"),
        parts.text(f'python -c "{check}"', "code"),
    )
