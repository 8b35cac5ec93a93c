"""The rules of play, as kernels: bidding, turns and what is legal."""
