"""Teaching: exercises, puzzles, bots, and the hints, warnings and review of a game."""
