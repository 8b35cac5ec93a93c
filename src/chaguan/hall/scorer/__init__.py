"""Scoring and analysing one hand from a real table."""
