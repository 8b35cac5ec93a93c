"""What a hand is worth: multipliers, payments and the bill."""
