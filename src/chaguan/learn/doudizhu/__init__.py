"""Dou Dizhu for learning programs: its environment kernels, and training its expert."""
