"""What any part of the hall may use: settings, errors, limits, keys and metrics."""
