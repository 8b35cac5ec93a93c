"""What a hand is worth: hu (胡), tai (台), payments and the bill."""
