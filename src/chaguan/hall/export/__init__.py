"""Finished hands for those who train bots, with nothing that names a person."""
