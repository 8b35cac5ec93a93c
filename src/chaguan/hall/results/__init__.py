"""A circle's results by match, evening, week and month, and the pads that count in them."""
