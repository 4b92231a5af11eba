"""`python -m wordgames` does what the `wordgames` command does."""

from wordgames.cli import main

main()
