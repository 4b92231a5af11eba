"""The word tools as a state and its moves, so that the shell can show them without ipywidgets."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from wordgames.games.game import Status, View, basics, move
from wordgames.letters import count_permutations
from wordgames.lexicon import read_rack


@dataclass(frozen=True)
class WordTools:
    TITLE: ClassVar = "Word tools"
    status: ClassVar[Status] = "playing"
    score: ClassVar = 0
    message: ClassVar = ""

    text: str = ""
    page: int = 0  # of arrangements. 0 shows the words instead.

    def restart(self) -> Self:
        return type(self)()

    @move
    def unscramble(self, letters: str) -> Self:
        return replace(self, text=read_rack(letters), page=0)

    @move
    def scramble(self, text: str, page: int = 1) -> Self:
        count_permutations(text)  # refuses a text that is too long
        return replace(self, text=text, page=max(page, 1))

    def view(self) -> View:
        return basics(self, "text", "page")
