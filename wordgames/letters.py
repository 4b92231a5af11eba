"""The arithmetic of letters. A word is a multiset: order does not matter, but counts do."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from math import factorial, prod

from wordgames.codes import digest

LONGEST_TEXT = 100


def is_letters(text: str) -> bool:
    """Is this one run of A to Z, in either case? Ask before changing case: "ſ".upper() is "S"."""
    return text.isascii() and text.isalpha()


def missing(word: str, rack: str) -> Counter[str]:
    """The letters that the word needs and the rack lacks."""
    return Counter(word.upper()) - Counter(rack.upper())


def fits(word: str, rack: str) -> bool:
    """Can the rack spell the word, using each tile at most once?"""
    return not missing(word, rack)


def signature(word: str) -> str:
    """The word's letters in order. Anagrams, and only anagrams, share a signature."""
    return "".join(sorted(word.lower()))


def count_permutations(text: str) -> int:
    """How many different ways there are to arrange the text."""
    _check_length(text)
    return factorial(len(text)) // prod(factorial(n) for n in Counter(text).values())


def permutation(text: str, number: int) -> str:
    """One arrangement of the text, by its place in alphabetical order, counting from 0."""
    ways, left, result = count_permutations(text), Counter(text), ""
    if not 0 <= number < ways:
        raise ValueError(f"The arrangements are numbered from 0 to {ways - 1}.")
    for size in range(len(text), 0, -1):
        for letter in sorted(left):
            starting_with_it = ways * left[letter] // size
            if number < starting_with_it:
                break
            number -= starting_with_it
        result += letter
        left[letter] -= 1
        ways = starting_with_it
    return result


def permutations(text: str, start: int = 0) -> Iterator[str]:
    """Each different arrangement of the text, in alphabetical order, made only when asked for."""
    return (permutation(text, number) for number in range(start, count_permutations(text)))


def shuffle(word: str, seed: str = "", is_fair: Callable[[str], bool] = bool) -> str:
    """An arrangement that is not the word and passes the test. One seed gives one result."""
    ways = count_permutations(word)
    draws = (permutation(word, int(digest(seed, word, turn), 16) % ways) for turn in range(100))
    # Drawing again and again would never end if nothing is fair, so then look through them in turn.
    for arrangement in chain(draws, islice(permutations(word), 5040)):
        if arrangement != word and is_fair(arrangement):
            return arrangement
    raise ValueError("These letters have no fair shuffle: try a word with more different letters.")


def _check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"The text has {len(text):,} characters, and the limit is {LONGEST_TEXT}.")
