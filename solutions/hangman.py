"""Solutions: Hangman."""

from collections import Counter
from hashlib import sha256


def hash_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def pattern_of(word: str, tried: str) -> str:
    return "".join(letter if letter in tried else "_" for letter in word)


def families(words: list[str], tried: str) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for word in words:
        groups.setdefault(pattern_of(word, tried), []).append(word)
    return groups


def opens(seal: str, salt: str, word: str) -> bool:
    return hash_of(f"{salt}:{word}") == seal


def crack(seal: str, words: list[str]) -> str | None:
    return next((word for word in words if hash_of(word) == seal), None)


def best_letter(words: list[str], tried: str) -> str:
    counts = Counter(letter for word in words for letter in set(word) if letter not in tried)
    return max(sorted(counts), key=lambda letter: counts[letter])
