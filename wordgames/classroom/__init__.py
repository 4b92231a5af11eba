"""What a class needs around the games: servers, exercise checks and the lessons' explorers."""
