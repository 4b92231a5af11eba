"""Find every word that a rack spells, without looking at the words one by one.

For each letter and count there is one huge integer, a bitset. Bit 7 of the bitset for ("e", 2)
is on if word 7 has two Es or more. A rack with one E cannot spell any of those words, and a
single `|` rules them all out.
"""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
BLANK = "?"


class Index:
    """A list of words, and their bitsets. Searches are quickest with the short words first."""

    def __init__(self, words: Sequence[str], bitsets: dict[tuple[str, int], int]) -> None:
        self.words = words
        self.bitsets = bitsets
        self.everything = (1 << len(words)) - 1

    @classmethod
    def build(cls, words: Sequence[str]) -> "Index":
        rows: dict[tuple[str, int], bytearray] = {}
        for place, word in enumerate(words):
            for letter, count in Counter(word).items():
                for n in range(1, count + 1):
                    if (letter, n) not in rows:
                        rows[letter, n] = bytearray(len(words) // 8 + 1)
                    rows[letter, n][place // 8] |= 1 << place % 8
        return cls(words, {key: int.from_bytes(rows[key], "little") for key in sorted(rows)})

    def spelled_by(self, rack: str) -> int:
        """The bitset of the words that the rack spells."""
        if BLANK in rack:
            return self._spelled_with_blanks(rack)
        ruled_out = 0
        for letter in ALPHABET:
            ruled_out |= self.bitsets.get((letter, rack.count(letter) + 1), 0)
        return self.everything ^ ruled_out

    def _spelled_with_blanks(self, rack: str) -> int:
        blanks = rack.count(BLANK)
        # short[k] holds the words for which the rack is at least k letters short.
        short = [self.everything] + [0] * (blanks + 1)
        for letter in ALPHABET:
            for extra in range(1, blanks + 2):
                words = self.bitsets.get((letter, rack.count(letter) + extra), 0)
                for k in range(blanks + 1, 0, -1):
                    short[k] |= short[k - 1] & words
        return self.everything ^ short[blanks + 1]

    def where(self, test: Callable[[str], object]) -> int:
        """The bitset of the words that pass a test."""
        return int("".join("1" if test(word) else "0" for word in reversed(self.words)), 2)

    def words_in(self, bitset: int) -> list[str]:
        """The words whose bits are on, in the order of the list."""
        found = []
        while bitset:
            place = bitset.bit_length() - 1
            found.append(self.words[place])
            bitset ^= 1 << place
        return found[::-1]

    def pack(self) -> bytes:
        """The bitsets as a file: for each, its letter, its count and its bits."""
        size = len(self.words) // 8 + 1
        rows = self.bitsets.items()
        return zlib.compress(
            b"".join(bytes([ord(c), n]) + bits.to_bytes(size, "little") for (c, n), bits in rows), 9
        )

    @classmethod
    def unpack(cls, words: Sequence[str], packed: bytes) -> "Index":
        data, size = zlib.decompress(packed), 2 + len(words) // 8 + 1
        rows = (data[start : start + size] for start in range(0, len(data), size))
        return cls(words, {(chr(r[0]), r[1]): int.from_bytes(r[2:], "little") for r in rows})
