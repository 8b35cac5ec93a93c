"""Finding the puzzles of Wenling mahjong."""
