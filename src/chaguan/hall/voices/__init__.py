"""Each person's recordings of their own calls and phrases."""
