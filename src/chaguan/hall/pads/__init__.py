"""Score pads, which keep the score of a match at a real table."""
