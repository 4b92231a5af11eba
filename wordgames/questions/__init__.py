"""20 Questions: what the game knows, and how it reads a question."""
