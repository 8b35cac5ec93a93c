"""What a visitor sees before sitting down: the games, and the public tables."""
