"""Anagram: multisets."""

from wordgames.lessons.checks import example

WORDS = ["act", "cat", "tact", "lemon", "melon", "lime", "mile", "smile", "tea"]

EXERCISES = {
    "count_letters": [
        example("cat", gives={"c": 1, "a": 1, "t": 1}),
        example("banana", gives={"b": 1, "a": 3, "n": 2}),
        example("", gives={}),
    ],
    "can_spell": [
        example("tree", "there", gives=True),
        example("teeth", "there", gives=False),
        example("naan", "banana", gives=True),
        example("nanna", "banana", gives=False),
        example("bad", "banana", gives=False),
        example("banana", "banana", gives=True),
        example("", "there", gives=True),
    ],
    "leftovers": [
        example("ten", "tennis", gives="ins"),
        example("naan", "banana", gives="ab"),
        example("a", "banana", gives="aabnn"),
        example("melon", "lemon", gives=""),
    ],
    "anagrams_of": [
        example("lemon", WORDS, gives=["melon"]),
        example("cat", WORDS, gives=["act"]),
        example("elim", WORDS, gives=["lime", "mile"]),
        example("tea", WORDS, gives=[]),
    ],
    "can_spell_with_blanks": [
        example("tree", "there", gives=True),
        example("teeth", "there?", gives=True),
        example("teeth", "her?", gives=False),
        example("nanna", "aab??n", gives=True),
        example("nanna", "aabc??", gives=False),
        example("zzz", "??", gives=False),
    ],
    "two_word_anagrams": [
        example("teacat", WORDS, gives={("act", "tea"), ("cat", "tea")}),
        example("tactlime", WORDS, gives={("lime", "tact"), ("mile", "tact")}),
        example("teatea", WORDS, gives={("tea", "tea")}),
        example("catlemons", WORDS, gives=set()),
        example("lemon", WORDS, gives=set()),
    ],
}
