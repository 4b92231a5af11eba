"""Read the parts of WordNet 3.1's database that the build needs."""

from dataclasses import dataclass
from pathlib import Path

NOUN = "1"
# WordNet's numbers for animals, artefacts, the body, food, natural objects, plants and substances.
CONCRETE = {"05", "06", "08", "13", "17", "20", "27"}


@dataclass(frozen=True)
class Sense:
    """One meaning of one word: a line of `index.sense`."""

    key: str
    offset: str
    times_tagged: int

    @property
    def word(self) -> str:
        return self.key.split("%")[0]

    @property
    def is_noun(self) -> bool:
        return self.key.split("%")[1].startswith(NOUN)

    @property
    def is_concrete(self) -> bool:
        return self.is_noun and self.key.split(":")[1] in CONCRETE


def senses(folder: Path) -> list[Sense]:
    """Every sense of every word."""
    rows = (line.split() for line in (folder / "index.sense").read_text("utf-8").splitlines())
    return [Sense(key, offset, int(tagged)) for key, offset, _, tagged in rows]


def noun_offsets(folder: Path) -> dict[str, list[str]]:
    """The noun index: for each noun, where its senses are in `data.noun`."""
    lines = (folder / "index.noun").read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith(" "))
    return {row[0]: row[-int(row[2]) :] for row in rows}


def notice(folder: Path) -> str:
    """The licence, which heads each data file as numbered lines."""
    lines = (folder / "index.noun").read_text("utf-8").splitlines()
    return "\n".join(" ".join(line.split()[1:]) for line in lines if line.startswith(" "))
