"""The bots that play by the heuristic."""
