"""What the word tools say, wherever they are shown."""

from wordgames.lexicon import files, is_obvious, unscramble
from wordgames.racks.verdict import verdict

PAGE = 60
MOST_LISTED = 150  # words of each length


def unscrambled(letters: str) -> tuple[str, dict[str, list[str]]]:
    """A summary, and the words under a heading for each length. Obvious ones are in capitals."""
    groups, total = {}, 0
    for length, spelled in unscramble(letters).items():
        words = [word for word in spelled if word not in files.hidden_set("sensitive")]
        marked = sorted(word.upper() if is_obvious(word) else word for word in words)
        cut = f", of which the first {MOST_LISTED}" if len(words) > MOST_LISTED else ""
        total += len(words)
        if words:
            groups[f"{length}-letter words: {len(words):,}{cut}"] = marked[:MOST_LISTED]
    return f"Words: {total:,}. Obvious ones are in CAPITALS. {verdict(letters)}", groups
