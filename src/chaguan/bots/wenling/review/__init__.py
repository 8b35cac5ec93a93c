"""The reasons that a review gives."""
