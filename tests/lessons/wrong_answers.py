"""For each exercise, a mistake that pupils are likely to make."""

from collections import Counter
from hashlib import sha256
from math import factorial, log2

from wordgames import parts


def sign(word):
    return "".join(sorted(word))


def greedy_chain(word, words):
    left = [other for other in words if other != word]
    link = next((other for other in left if other[0] == word[-1]), None)
    return 1 + greedy_chain(link, left) if link else 0


def step_that_keeps_misses(state, event):
    if state in ("won", "lost") or event == "same miss":
        return state
    if event == "link":
        return "won" if state[0] == 5 else (state[0] + 1, state[1])
    return "lost" if state[1] else (state[0], 1)


def sattolo(letters, pick):
    tiles = list(letters)
    for last in range(len(tiles) - 1, 0, -1):
        other = pick(last)
        tiles[last], tiles[other] = tiles[other], tiles[last]
    return "".join(tiles)


def pattern(word, tried):
    return "".join(letter if letter in tried else "_" for letter in word)


WRONG = {
    "questions_needed": lambda count: count // 2,
    "split": lambda things, fact: (sum(fact in facts for facts in things.values()), len(things)),
    "entropy": lambda counts: sum(n / sum(counts) * log2(n / sum(counts)) for n in counts if n),
    "best_question": lambda things, facts: max(
        facts, key=lambda f: sum(f in v for v in things.values())
    ),
    "guesser": lambda things, facts, ask: next(
        t for t in things if all(ask(f) == (f in things[t]) for f in facts)
    ),
    "golden": lambda fits: fits("tree", "there") and not fits("zoo", "there"),
    "test_rounds": lambda game: game.set_entry("nolem").submit().mistakes == 1,
    "test_frozen": lambda game: game.set_entry("lemon").submit().type("m").entry == "",
    "oracle": lambda word, rack: all(letter in rack for letter in word),
    "shrink": lambda word, fails: word[1:] if fails(word[1:]) else word,
    "may_take": lambda count, tiles: count <= 3,
    "undo": lambda game: game.__class__(game.word, game.takes[1:]),
    "safe_view": lambda game: {
        "tries": list(game.tries),
        "length": len(game.secret),
        "x": game.secret,
    },
    "buttons": lambda view: [parts.button(f"Take {n}", "take", n) for n in (1, 2, 3)],
    "best_take": lambda tiles: min(tiles, 3),
    "passes": lambda count: 9 < count < 12,
    "omitted": lambda owed, board: sorted(set(owed) ^ set(board)),
    "count_choices": lambda rack: 2 ** len(rack),
    "without_spare_plurals": lambda words: [word for word in words if word[-1] != "s"],
    "best_centre": lambda words, target: Counter("".join(words)).most_common(1)[0][0],
    "arrangements": lambda n: n * (n - 1),
    "distinct_arrangements": lambda word: factorial(len(set(word))),
    "wins": lambda entry, rack, words: sign(entry) == sign(rack),
    "fisher_yates": sattolo,
    "first_fair": lambda word, draws, words: next((d for d in draws if d != word), None),
    "pattern_of": lambda word, tried: pattern(word, tried[-1:]),
    "families": lambda words, tried: {pattern(word, tried): [word] for word in words},
    "opens": lambda seal, salt, word: sha256((salt + word).encode()).hexdigest() == seal,
    "crack": lambda seal, words: words[0],
    "best_letter": lambda words, tried: Counter("".join(words)).most_common(1)[0][0],
    "points": lambda letter: {"a": 1, "q": 10}.get(letter),
    "count_letters": lambda word: dict.fromkeys(word, 1),
    "can_spell": lambda word, rack: set(word) <= set(rack),
    "leftovers": lambda word, rack: sign(c for c in rack if c not in word),
    "anagrams_of": lambda word, words: [w for w in words if sign(w) == sign(word)],
    "can_spell_with_blanks": lambda w, rack: len(Counter(w) - Counter(rack)) <= rack.count("?"),
    "two_word_anagrams": lambda rack, words: {
        (a, b) for a in words for b in words if a < b and sign(a + b) == sign(rack)
    },
    "tidy": lambda text: text.lower().replace(" ", ""),
    "count_misses": lambda tries: len({text.strip().lower() for text in tries}),
    "count_mistakes": lambda tries: len({entry for _, entry in tries}),
    "step": step_that_keeps_misses,
    "longest_chain": greedy_chain,
}
