"""Guests, registered users, and their sessions."""
