"""Check the facts of 20 Questions and, given WordNet, rebuild nouns.tsv. See docs/questions.md."""

import argparse
import sys
from pathlib import Path

from tools.questions import checks, nouns
from wordgames.questions.things import DATA

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, nargs="?", help="WordNet 3.1's dict folder")
    if folder := parser.parse_args().wordnet:
        (DATA / "nouns.tsv").write_bytes(nouns.build(folder).encode())
    sys.exit("\n".join(checks.faults()) or 0)
