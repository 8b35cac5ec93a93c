"""Wenling mahjong (温岭麻将)."""
