"""Read the model-labelled word files in `labels/`."""

from pathlib import Path

FOLDER = Path(__file__).parent / "labels"


def sections(*patterns: str) -> dict[str, set[str]]:
    """The words under each [heading] of the files that match."""
    found: dict[str, set[str]] = {}
    for path in sorted(path for pattern in patterns for path in FOLDER.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                section = found.setdefault(line.strip("[] "), set())
            elif not line.startswith("#") and line.strip():
                section.update(line.split())
    return found


def words(*patterns: str) -> set[str]:
    """All the words of the files that match."""
    return set().union(*sections(*patterns).values())
