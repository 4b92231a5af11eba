"""Compare the obvious words with wordfreq, of which nothing is shipped. See docs/lexicon.md."""

from wordfreq import zipf_frequency

from tools.lexicon import label_files
from wordgames.lexicon import accepted_words, is_obvious
from wordgames.racks import levels

RARE, COMMON = 2.5, 4.3


def main() -> None:
    boards = (levels.level(number + 1).words for number in range(levels.count()))
    words = [each.word.lower() for board in boards for each in board]
    for name, counted in (("board words", words), ("different board words", sorted(set(words)))):
        rare = [word for word in counted if zipf_frequency(word, "en") < RARE]
        print(f"Under Zipf {RARE}: {len(rare) / len(counted):.2%} of {len(counted):,} {name}")
    print(*rare)

    sections = label_files.sections("obvious_*.txt", "frequent.txt")
    reasons = {word: reason for reason, listed in sections.items() for word in listed}
    frequent = (word for word in accepted_words() if zipf_frequency(word, "en") > COMMON)
    by_reason: dict[str, list[str]] = {}
    for word in sorted(word for word in frequent if not is_obvious(word)):
        reason = "too short for a board" if len(word) < 3 else reasons.get(word, "NO REASON")
        by_reason.setdefault(reason, []).append(word)
    for reason, listed in by_reason.items():
        print(f"Over Zipf {COMMON} and not obvious, {reason}:", *listed)


if __name__ == "__main__":
    main()
