"""Getting a seat: a room, a code, a match with bots, a quick match, or practice."""
