"""Solutions: testing. Suspect A has no round, B uses a set, C is innocent and D is unfrozen."""

from collections.abc import Callable

from wordgames import Anagram


def golden(fits: Callable[[str, str], bool]) -> bool:
    return fits("tree", "there") and not fits("teeth", "there")


def test_rounds(game: Anagram) -> bool:
    game = game.set_entry("nolem").submit().set_entry("lemon").submit()
    return game.set_entry("nolem").submit().mistakes == 2


def test_frozen(game: Anagram) -> bool:
    lost = game.set_entry("nolem").submit().set_entry("lemno").submit()
    return lost.set_entry("lem") == lost


def oracle(word: str, rack: str) -> bool:
    tiles = list(rack)
    for letter in word:
        if letter not in tiles:
            return False
        tiles.remove(letter)
    return True


def shrink(word: str, fails: Callable[[str], bool]) -> str:
    for place in range(len(word)):
        shorter = word[:place] + word[place + 1 :]
        if fails(shorter):
            return shrink(shorter, fails)
    return word
