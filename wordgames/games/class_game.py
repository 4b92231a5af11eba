"""A pupil's way through a teacher's whole list, in Anagram, Scramble or Hangman."""

from dataclasses import dataclass, field, replace
from typing import Self

from wordgames import codes
from wordgames.games.anagram import Anagram, Round
from wordgames.games.game import TOP_SCORE, Status, View, basics, move, moves
from wordgames.games.hangman import Hangman
from wordgames.games.scramble import Scramble
from wordgames.games.secret import Secret
from wordgames.letters import signature
from wordgames.lexicon.shuffles import fair_shuffle
from wordgames.packs.pack import Entry, Pack
from wordgames.packs.preview import can_shuffle

GAMES = ("anagram", "scramble", "hangman")
SET = 5  # words in one game of Anagram
Inner = Anagram | Scramble | Hangman


@dataclass(frozen=True, kw_only=True)
class ClassGame:
    name: str  # of the game that is played
    title: str
    code: str
    entries: tuple[Entry, ...] = field(repr=False)  # in the order of play
    identity: str  # the same for every pupil who has this list, whatever their order
    practice: bool = False
    queue: tuple[int, ...]  # the entries still to finish, with those in play at the front
    inner: Inner = field(repr=False)
    missed: frozenset[int] = frozenset()
    hinted: frozenset[int] = frozenset()
    is_revising: bool = False  # going over the missed words, which no longer changes the card

    @classmethod
    def start(
        cls,
        code: str | None = None,
        *,
        pack: Pack,
        game: str = "anagram",
        own_order: bool = False,
        practice: bool = False,
    ) -> Self:
        """Everyone with the code gets one order, unless each is to have their `own_order`."""
        if game not in GAMES:
            raise ValueError(f"A list can be played as {', '.join(GAMES)}.")
        code = codes.tidy(code)
        seed = codes.fresh() if own_order else code
        fit = (entry for entry in pack.entries if game == "hangman" or can_shuffle(entry))
        entries = tuple(sorted(fit, key=lambda entry: codes.digest(seed, entry.letters)))
        if not entries:
            raise ValueError(f"No word in this list suits {game.title()}.")
        identity = codes.digest(game, code, own_order, practice, pack.entries)[:12]
        queue = tuple(range(len(entries)))
        inner = _deal(game, entries, queue, code, practice)
        return cls(
            name=game,
            title=pack.title,
            code=code,
            identity=identity,
            entries=entries,
            practice=practice,
            queue=queue,
            inner=inner,
        )

    def restart(self) -> Self:
        fresh = replace(self, missed=frozenset(), hinted=frozenset(), is_revising=False)
        return fresh._going_on(tuple(range(len(self.entries))))

    def another(self) -> Self:
        """Once the list is done, go over the words that were missed."""
        if self.queue or not self.missed:
            return self
        return replace(self, is_revising=True)._going_on(tuple(sorted(self.missed)))

    def _going_on(self, queue: tuple[int, ...]) -> Self:
        if not queue:
            return replace(self, queue=())
        inner = _deal(self.name, self.entries, queue, self.code, self.practice or self.is_revising)
        return replace(self, queue=queue, inner=inner)

    @property
    def puzzle(self) -> str:
        return self.identity

    @property
    def status(self) -> Status:
        return "playing" if self.queue else "won"

    @property
    def score(self) -> int:
        """The share of the list that was solved without a miss. A hinted word counts half."""
        earned = len(self.entries) - len(self.missed) - len(self.hinted - self.missed) / 2
        return 0 if self.queue else round(TOP_SCORE * earned / len(self.entries))

    @property
    def _place(self) -> int:
        """Where in the queue the word in play is."""
        return self.inner.round - 1 if isinstance(self.inner, Anagram) else 0

    @property
    def message(self) -> str:
        return self.inner.message if self.queue else "That is the whole list. Well done!"

    def _pass_on(self, name: str, *args: object) -> Self:
        """Make a move in the inner game, and note any miss or hint for the card."""
        before = self.inner
        after = getattr(before, name)(*args) if name in moves(before) else before
        if self.is_revising or after == before:
            return replace(self, inner=after)
        word = frozenset([self.queue[self._place]])
        is_miss = after.status == "lost" or getattr(after, "mistakes", 0) > getattr(
            before, "mistakes", 0
        )
        return replace(
            self,
            inner=after,
            missed=self.missed | word if is_miss else self.missed,
            hinted=self.hinted | word if getattr(after, "hints", ()) else self.hinted,
        )

    @move
    def go_on(self) -> Self:
        """On to the next word or set. A lost set of Anagram is played again."""
        if self.inner.status == "playing":
            return self
        if not isinstance(self.inner, Anagram):
            return self._going_on(self.queue[1:])
        return self._going_on(self.queue[SET:] if self.inner.status == "won" else self.queue)

    @move
    def skip(self) -> Self:
        """Leave a lost set of Anagram, so that one hard word cannot hold a pupil up for ever."""
        if not isinstance(self.inner, Anagram) or self.inner.status != "lost":
            return self
        return self._going_on(self.queue[self._place + 1 :])

    @move
    def submit(self) -> Self:
        return self._pass_on("submit") if self.inner.status == "playing" else self.go_on()

    @move
    def set_entry(self, text: str) -> Self:
        return self._pass_on("set_entry", text)

    @move
    def type(self, letter: str) -> Self:
        return self._pass_on("type", letter)

    @move
    def tap(self, place: int) -> Self:
        return self._pass_on("tap", place)

    @move
    def erase(self) -> Self:
        return self._pass_on("erase")

    @move
    def guess(self, letter: str) -> Self:
        return self._pass_on("guess", letter)

    @move
    def hint(self) -> Self:
        return self._pass_on("hint")

    @move
    def give_up(self) -> Self:
        return self._pass_on("give_up")

    def view(self) -> View:
        shown = basics(self, "name", "title", "code", "is_revising")
        shown |= {"mode": self.identity, "total": len(self.entries)}
        if not self.queue:
            solved = set(range(len(self.entries))) - self.missed
            lists = {"solved": solved, "missed": self.missed, "hinted": self.hinted}
            return shown | {
                key: [self.entries[n].word for n in sorted(lists[key])] for key in lists
            }
        inner = self.inner.view()
        earned = len(inner["solved"]) if "solved" in inner else inner["status"] != "playing"
        return shown | {
            "tone": inner["tone"],
            "inner": inner,
            "left": len(self.queue) - self._place,
            "shape": self.entries[self.queue[self._place]].shape,
            "as_typed": [self.entries[n].word for n in self.queue[:earned]],
        }


def _deal(
    game: str, entries: tuple[Entry, ...], queue: tuple[int, ...], code: str, practice: bool
) -> Inner:
    """The inner game for the front of the queue."""
    chosen = [entries[n] for n in queue[: SET if game == "anagram" else 1]]
    secret = replace(Secret.chosen(chosen[0].letters), clue=chosen[0].hint)
    if chosen[0].clue:  # the teacher may mean another sense, which the kit's category would not fit
        secret = replace(secret, category="")
    if game == "hangman":
        return Hangman(secret=secret)
    classes = {signature(entry.letters) for entry in chosen}
    own = tuple(entry.letters for entry in entries if signature(entry.letters) in classes)
    racks = [fair_shuffle(entry.letters, code, own) for entry in chosen]
    if game == "scramble":
        return Scramble(secret=secret, rack=racks[0], own_words=own)
    rounds = (Round(e.letters, rack, e.hint) for e, rack in zip(chosen, racks, strict=True))
    return Anagram(rounds=tuple(rounds), mode="own", practice=practice, own_words=own)
