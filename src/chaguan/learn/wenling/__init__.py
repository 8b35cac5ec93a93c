"""Wenling mahjong for learning programs: its environment kernels, and training its expert."""
