"""The shell's JavaScript and CSS, each joined into the one text that a widget can hold."""

import re
from pathlib import Path

STATIC = Path(__file__).parent / "static"
IMPORT = re.compile(r'^import .* from "\./(\w+\.js)";\n', re.MULTILINE)


def script(name: str = "shell.js", seen: set[str] | None = None) -> str:
    """A module, with each of our own modules that it imports written out in place, once."""
    seen = set() if seen is None else seen
    if name in seen:
        return ""
    seen.add(name)
    source = (STATIC / name).read_text(encoding="utf-8")
    return IMPORT.sub(lambda match: script(match[1], seen), source)


def styles() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob("*.css")))
