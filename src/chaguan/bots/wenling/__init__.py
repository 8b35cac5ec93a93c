"""Computer players for Wenling mahjong."""
