"""A pack is a title and some entries, each a word and perhaps a clue."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from wordgames.letters import is_letters
from wordgames.lexicon.clues import masked
from wordgames.lexicon.secret_words import LONGEST_SECRET, secret_words

FORMAT, VERSION = "wordgames pack", 1
MOST_ENTRIES = 20_000
LONGEST_CLUE = 500
LONGEST_TITLE = 100
GAPS = " -‐‑–'’."
# Latin letters that are not a plain letter with an accent on it.
UNACCENTED = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)


def too_many_rows() -> ValueError:
    return ValueError(f"A list may have {MOST_ENTRIES:,} words. Split this one up.")


def fold(text: str) -> str:
    """The text in lower case, without its accents."""
    parts = unicodedata.normalize("NFKD", text.lower().translate(UNACCENTED))
    return "".join(part for part in parts if not unicodedata.combining(part))


def clean(text: str) -> str:
    """The text as typed, but in NFC, on one line, and without invisible characters."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if line.isprintable():
        return line
    return "".join(c for c in line if c.isprintable() or c == "\N{ZERO WIDTH JOINER}").strip()


@dataclass(frozen=True)
class Entry:
    word: str
    clue: str = ""

    @property
    def letters(self) -> str:
        """What is played: névé is NEVE, and flood plain is FLOODPLAIN."""
        return "".join(c for c in fold(self.word) if c not in GAPS).upper()

    @property
    def shape(self) -> str:
        """A _ for each letter, with the gaps in their places."""
        return "".join(c if c in GAPS else "_" for c in fold(self.word))

    @property
    def hint(self) -> str:
        """The clue that a player sees: the teacher's, with the word masked, or else the kit's."""
        known = secret_words().get(self.letters.lower())
        return masked(self.clue, self.word, fold) or (known.clue if known else "")

    @property
    def fault(self) -> str:
        """Why no game can play this entry, or "" if one can."""
        if len(self.word) > 3 * LONGEST_SECRET or len(self.letters) > LONGEST_SECRET:
            return f"The word has more than {LONGEST_SECRET} letters."
        if not self.letters:
            return "There is no word."
        if not is_letters(self.letters):
            odd = next(c for c in self.letters if not is_letters(c))
            if odd.isalpha():
                return "The word has letters that the games cannot play. They use A to Z."
            return f"The word has {'a digit' if odd.isdigit() else 'a symbol'}: {odd}"
        if len(self.clue) > LONGEST_CLUE:
            return f"The clue has more than {LONGEST_CLUE} characters."
        return ""


@dataclass(frozen=True)
class Skipped:
    line: int
    reason: str
    text: str = ""


@dataclass(frozen=True)
class Pack:
    title: str
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()  # what was assumed while reading

    @classmethod
    def of(cls, title: str, rows: Iterable[tuple[int, str, str]]) -> "Pack":
        """Each numbered word and clue becomes an entry, or is skipped with a reason."""
        entries, skipped, first_lines = [], [], dict[str, int]()
        for line, word, clue in rows:
            entry = Entry(clean(word), clean(clue))
            fault = entry.fault
            if not fault and entry.letters in first_lines:
                fault = f"The word is a repeat of line {first_lines[entry.letters]}."
            if fault:
                skipped.append(Skipped(line, fault, f"{entry.word} {entry.clue}".strip()[:80]))
            else:
                entries.append(entry)
                first_lines[entry.letters] = line
            if len(entries) > MOST_ENTRIES:
                raise too_many_rows()
        return cls(clean(title)[:LONGEST_TITLE], tuple(entries), tuple(skipped))

    def to_json(self) -> str:
        head = {"format": FORMAT, "version": VERSION, "title": self.title}
        entries = [vars(entry) for entry in self.entries]
        return json.dumps({**head, "entries": entries}, ensure_ascii=False, indent=1) + "\n"

    @classmethod
    def from_json(cls, text: str) -> "Pack":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ValueError("This pack file is cut off or damaged. Download it again.") from error
        match data:
            case {"format": "wordgames pack", "version": int(version)} if version > VERSION:
                raise ValueError("This pack is from a newer version of wordgames. Update the kit.")
            case {"format": "wordgames pack", "title": str(title), "entries": list(entries)}:
                return cls.of(title, (_row(n, each) for n, each in enumerate(entries, 1)))
        raise ValueError("This JSON file is not a wordgames pack. Save the list as CSV or text.")


def _row(number: int, data: object) -> tuple[int, str, str]:
    match data:
        case {"word": str(word), **rest} if isinstance(clue := rest.get("clue", ""), str):
            return number, word, clue
    raise ValueError(f"Entry {number} of this pack file is damaged.")
