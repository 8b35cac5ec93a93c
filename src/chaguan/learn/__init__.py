"""Environments for reinforcement learning, and the training of the expert bots."""
