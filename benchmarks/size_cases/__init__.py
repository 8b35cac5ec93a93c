"""What `sizes.py` times. Each case takes a scale, 1 or 10, by which its input grows."""
