"""Spoilers! The answers to the two classic games, kept apart so that the rules are safe to read."""

# Answer, rack and clue. The clues are model-written.
ANAGRAM_ROUNDS = (
    ("PLANET", "TALPEN", "A huge round world that orbits a star"),
    ("GARDEN", "NEDRAG", "A plot of land for growing flowers or vegetables"),
    ("STREAM", "MAREST", "A little river"),
    ("CANDLE", "DANCEL", "A stick of wax with a wick to light"),
    ("BRIDGE", "GIDBER", "It takes a road across a river or a valley"),
)

# The first is the opening word.
CHAIN_WORDS = ("tiger", "rabbit", "table", "earth", "hand", "dog")
