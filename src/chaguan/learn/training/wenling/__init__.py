"""Training the Wenling expert."""
