"""For each exercise, a mistake that pupils are likely to make."""

from collections import Counter
from hashlib import sha256
from math import factorial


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
