"""Word games for the classroom. In a notebook, try `play(Anagram.start())`."""

from importlib import import_module

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from wordgames import lexicon
    from wordgames.games.anagram import Anagram
    from wordgames.games.chain import Chain
    from wordgames.lexicon import unscramble
    from wordgames.ui.shell import play

__all__ = ["Anagram", "Chain", "lexicon", "play", "unscramble"]

# Each name is imported on first use, so a command that needs no widgets never waits for them.
_HOMES = {
    "Anagram": "games.anagram",
    "Chain": "games.chain",
    "play": "ui.shell",
    "unscramble": "lexicon",
}


def __getattr__(name: str) -> object:
    if name == "lexicon":
        return import_module("wordgames.lexicon")
    if name in _HOMES:
        return getattr(import_module(f"wordgames.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'wordgames' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
