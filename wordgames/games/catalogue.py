"""The six games, by the short names that class links and the browser-only site use."""

from importlib import import_module
from typing import Any, NamedTuple


class Listing(NamedTuple):
    title: str
    notebook: str
    module: str
    class_name: str

    def start(self, code: str | None = None) -> Any:
        """The game as its app opens it. Its module is imported only now."""
        kind = getattr(import_module(f"wordgames.games.{self.module}"), self.class_name)
        return kind.start(code, mode="open") if self.module == "chain" else kind.start(code)


GAMES = {
    "anagram": Listing("Anagram", "01_anagram", "anagram", "Anagram"),
    "word_chain": Listing("Word Chain", "02_word_chain", "chain", "Chain"),
    "rack": Listing("Rack", "03_rack", "rack", "Rack"),
    "scramble": Listing("Scramble", "04_scramble", "scramble", "Scramble"),
    "hangman": Listing("Hangman", "05_hangman", "hangman", "Hangman"),
    "twenty_questions": Listing(
        "20 Questions", "06_twenty_questions", "twenty_questions", "TwentyQuestions"
    ),
}
