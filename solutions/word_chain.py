"""Solutions to lesson 2, Word Chain."""

from wordgames.games.chain import normalise

State = tuple[int, int] | str


def tidy(text: str) -> str:
    return text.strip().lower()


def count_misses(tries: list[str]) -> int:
    return len({normalise(text) for text in tries} - {None})


def count_mistakes(tries: list[tuple[int, str]]) -> int:
    seen = set()
    for number, entry in tries:
        seen.add((number, entry))
    return len(seen)


def step(state: State, event: str) -> State:
    if isinstance(state, str) or event == "same miss":
        return state
    number, misses = state
    if event == "link":
        return "won" if number == 5 else (number + 1, 0)
    return "lost" if misses == 1 else (number, 1)


def longest_chain(word: str, words: list[str]) -> int:
    left = [other for other in words if other != word]
    return max((1 + longest_chain(link, left) for link in left if link[0] == word[-1]), default=0)
