"""Finding and solving the puzzles of Dou Dizhu."""
