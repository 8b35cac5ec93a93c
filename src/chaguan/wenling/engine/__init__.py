"""The rules of play, as kernels: the wall, turns, claims and what is legal."""
