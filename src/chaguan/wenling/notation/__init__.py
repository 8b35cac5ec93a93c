"""Tiles and hands as people write them."""
