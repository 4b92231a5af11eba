"""The games, by the short names that links and the browser-only site use."""

from typing import NamedTuple


class Listing(NamedTuple):
    title: str
    notebook: str


GAMES = {
    "anagram": Listing("Anagram", "01_anagram.ipynb"),
    "word_chain": Listing("Word Chain", "02_word_chain.ipynb"),
    "rack": Listing("Rack", "03_rack.ipynb"),
    "scramble": Listing("Scramble", "04_scramble.ipynb"),
    "hangman": Listing("Hangman", "05_hangman.ipynb"),
    "twenty_questions": Listing("20 Questions", "06_twenty_questions.ipynb"),
}
