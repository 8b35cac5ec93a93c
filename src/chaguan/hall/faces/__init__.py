"""Each person's portrait or photo."""
