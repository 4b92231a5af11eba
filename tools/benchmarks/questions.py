"""20 Questions against human data: what it understands, how right it is, and what it costs."""

import argparse
import math
import random
import time
from pathlib import Path
from statistics import median

import psutil

from tools.benchmarks import seconds
from tools.questions import asked
from wordgames.questions import nouns, reader, things, words

# A rating from 1 to 7 is clear at 2.5 or below, or at 5.5 or above.
RATED = {
    "manmade_mean": "Is it man-made?",
    "natural_mean": "Is it natural?",
    "lives_mean": "Is it alive?",
    "heavy_mean": "Is it heavy?",
    "moves_mean": "Does it move?",
    "hold_mean": "Can you hold it?",
    "grasp_mean": "Can you grasp it?",
    "be.moved_mean": "Can you move it?",
    "precious_mean": "Is it valuable?",
}
NEAR_TIE = 25  # on the size scale, which runs from about 100 to 450
PLAYERS = {"always": "yes", "usually": "yes", "rarely": "no", "never": "no"}


def share(part: int, whole: int) -> str:
    """A proportion, with its 95% Wilson interval."""
    middle, spread = part + 1.92, 1.96 * math.sqrt(part * (whole - part) / max(whole, 1) + 0.96)
    low, high = (abs(middle + sign * spread) / (whole + 3.84) for sign in (-1, 1))
    return f"{part / max(whole, 1):.1%} ({part:,} of {whole:,}; {low:.1%} to {high:.1%})"


def our_name(text: str) -> str | None:
    thing = nouns.named_things().get(words.key(words.plain(text)))
    return thing.name if thing else None


def disagreements(title: str, cases: list[tuple[str, str, str]], show: bool) -> None:
    """Each case is a thing, a question, and the yes or no that people gave."""
    given = [
        (r.of(thing).answer, answer, thing, q)
        for thing, q, answer in cases
        if (r := reader.read(q))
    ]
    firm = [each for each in given if each[0] in ("yes", "no")]
    wrong = [each for each in firm if each[0] != each[1]]
    print(
        f"{title}: {share(len(wrong), len(firm))} disagree; {len(given) - len(firm)} not yes or no"
    )
    if show:
        print(*(f"  {thing}: {question} {ours}" for ours, _, thing, question in wrong), sep="\n")


def measure_cost(questions: list[str]) -> None:
    from wordgames import TwentyQuestions

    before, game = psutil.Process().memory_info().rss, TwentyQuestions.start(secret="dog")
    print(f"The first question, which loads the facts: {seconds(lambda: game.ask('zzzz')):.2f} s")
    times = []
    for question in questions:
        reader.read.cache_clear()
        start = time.perf_counter()
        game.ask(question)
        times.append(1000 * (time.perf_counter() - start))
    game.ask("Is it alive?").view()
    slow = sorted(times)[len(times) * 99 // 100]
    print(f"A question: median {median(times):.2f} ms, 99th percentile {slow:.2f} ms")
    print(f"Memory: {(psutil.Process().memory_info().rss - before) / 1e6:.0f} MB more")


def measure_ratings(rows: list[dict[str, str]], show: bool) -> None:
    # A name with a number after it, such as bat2, is one of several senses, and may not be ours.
    ids = ((row["uniqueID"].replace("_", " "), row) for row in rows)
    rated = {name: row for name, row in ids if name in things.things()}
    cases = [
        (name, question, "yes" if float(row[column]) > 4 else "no")
        for name, row in rated.items()
        for column, question in RATED.items()
        if abs(float(row[column]) - 4) >= 1.5
    ]
    for question in RATED.values():
        disagreements(f"  {question}", [each for each in cases if each[1] == question], show)
    disagreements(f"Clear ratings of {len(rated)} things", cases, False)
    dice, sizes = random.Random(0), {name: float(row["meanSize"]) for name, row in rated.items()}
    pairs = [dice.sample(sorted(sizes), 2) for _ in range(5000)]
    cases = [
        (one, f"Is it bigger than {other}?", "yes" if sizes[one] > sizes[other] else "no")
        for one, other in pairs
        if abs(sizes[one] - sizes[other]) > NEAR_TIE
    ]
    disagreements("Sizes", cases, False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds asked.tsv and things.tsv")
    parser.add_argument("--show", action="store_true", help="list readings and disagreements")
    args = parser.parse_args()
    rows = asked.read(args.folder / "asked.tsv")
    measure_cost([row["question"] for row in rows])
    for part, some in asked.split(rows).items():
        readings = [(row["question"], reader.read(row["question"])) for row in some]
        print(f"Understood, {part}: {share(sum(bool(r) for _, r in readings), len(some))}")
        if args.show:
            print(*(f"  {text} => {r.question}" for text, r in readings if r), sep="\n")
    cases = [
        (name, row["question"], PLAYERS[row["answer"]])
        for row in rows
        if row["answer"] in PLAYERS and (name := our_name(row["subject"]))
    ]
    disagreements("Players' answers", cases, args.show)
    measure_ratings(asked.read(args.folder / "things.tsv"), args.show)


if __name__ == "__main__":
    main()
