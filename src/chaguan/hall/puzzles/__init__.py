"""Puzzles: the daily one, practice, and what comes back on a schedule."""
