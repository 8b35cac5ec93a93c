"""The host's page, and the link that leads to it."""
