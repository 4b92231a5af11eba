"""One module for each game: a frozen state, its moves, and the view that a player may see."""
