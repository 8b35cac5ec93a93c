"""What a hand waits for, and where each discard would leave it."""
