"""Training the experts by self-play."""
