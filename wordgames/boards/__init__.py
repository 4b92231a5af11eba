"""One function for each game, from its view to the parts on screen."""
