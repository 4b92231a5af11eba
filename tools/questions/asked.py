"""Real players' questions, split by subject into a part to tune on and a part to measure on."""

import csv
from hashlib import sha256
from pathlib import Path


def read(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def split(rows: list[dict[str, str]]) -> dict[str, list[dict[str, str]]]:
    """Every third subject, in the order of their hashes, is held out."""
    subjects = sorted({row["subject"] for row in rows}, key=lambda s: sha256(s.encode()).digest())
    held = set(subjects[::3])
    return {
        "tuned on": [row for row in rows if row["subject"] not in held],
        "held out": [row for row in rows if row["subject"] in held],
    }
