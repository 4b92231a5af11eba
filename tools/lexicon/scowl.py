"""Read SCOWL's word lists, as Debian's `scowl` package lays them out."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

# Lower levels hold commoner words. Above 70 the lists come under one more licence.
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70)
SHARED = ("english",)
NATIONAL = ("american", "british", "british_z")
VARIANTS = ("variant_1", "british_variant_1")


def unaccented(word: str) -> str:
    """The games have 26 letters, so "café" is played as "cafe"."""
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def read(folder: Path, spellings: Iterable[str], kind: str, pattern: str) -> dict[str, int]:
    """Each entry of one kind that matches `pattern`, in lower case, with its lowest level."""
    levels: dict[str, int] = {}
    for level in LEVELS:
        for spelling in spellings:
            path = folder / f"{spelling}-{kind}.{level}"
            if path.exists():
                for entry in unaccented(path.read_text(encoding="utf-8")).split():
                    if re.fullmatch(pattern, entry):
                        levels.setdefault(entry.lower(), level)
    return levels


def words(folder: Path, spellings: Iterable[str] = SHARED + NATIONAL + VARIANTS) -> dict[str, int]:
    """The ordinary words, with their levels."""
    return read(folder, spellings, "words", "[a-z]+")


def names(folder: Path) -> dict[str, int]:
    """The capitalised words, with their levels."""
    upper = read(folder, SHARED + NATIONAL, "upper", "[A-Z][a-z]+")
    return read(folder, SHARED + NATIONAL, "proper-names", "[A-Z][a-z]+") | upper


def regional(folder: Path) -> set[str]:
    """The spellings that are not shared by the US and the UK."""
    us, uk = words(folder, ("american",)), words(folder, ("british",))
    shared = words(folder, SHARED).keys() | (us.keys() & uk.keys())
    return words(folder).keys() - shared
