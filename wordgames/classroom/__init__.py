"""What a teacher needs around the games: servers, and copies of the notebooks."""
