"""Checks a hall from outside, as a visitor's browser would meet it."""
