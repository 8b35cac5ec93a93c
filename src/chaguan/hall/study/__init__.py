"""Replays and reviews of finished hands."""
