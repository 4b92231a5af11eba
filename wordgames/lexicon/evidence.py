"""Where the words of the classic games come from. The lexicon build checks each record."""

from dataclasses import dataclass

from wordgames.lexicon import files


@dataclass(frozen=True)
class Evidence:
    word: str
    wordnet_sense: str
    wordnet_offset: str
    scowl_level: int


def records() -> dict[str, Evidence]:
    rows = files.rows("evidence.tsv")
    return {word: Evidence(word, key, offset, int(level)) for word, key, offset, level in rows}


def links(word: str) -> dict[str, str]:
    """Where a player can look a word up. The kit only makes these links; it never fetches them."""
    return {
        "Cambridge Dictionary": f"https://dictionary.cambridge.org/dictionary/english/{word.lower()}",
        "Dictionary.com": f"https://www.dictionary.com/browse/{word.lower()}",
    }
