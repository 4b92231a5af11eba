"""Solutions to lesson 1, Anagram."""

from collections import Counter


def count_letters(word: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for letter in word:
        counts[letter] = counts.get(letter, 0) + 1
    return counts


def can_spell(word: str, rack: str) -> bool:
    needs = Counter(word)
    has = Counter(rack)
    return all(needs[letter] <= has[letter] for letter in needs)


def leftovers(word: str, rack: str) -> str:
    return "".join(sorted((Counter(rack) - Counter(word)).elements()))


def anagrams_of(word: str, words: list[str]) -> list[str]:
    return [other for other in words if sorted(other) == sorted(word) and other != word]


def can_spell_with_blanks(word: str, rack: str) -> bool:
    return (Counter(word) - Counter(rack)).total() <= rack.count("?")


def two_word_anagrams(rack: str, words: list[str]) -> set[tuple[str, str]]:
    fitting = [word for word in words if can_spell(word, rack)]
    piles: dict[str, list[str]] = {}
    for word in fitting:
        piles.setdefault("".join(sorted(word)), []).append(word)
    return {
        (first, second)
        for first in fitting
        for second in piles.get(leftovers(first, rack), [])
        if first <= second
    }
