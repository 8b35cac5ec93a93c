"""Contests: entrants, rounds at online tables or on pads, and their standings."""
