"""Scoring a hand that was played at a real table."""
