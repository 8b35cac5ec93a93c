"""The expert: a network, checked by rollouts."""
