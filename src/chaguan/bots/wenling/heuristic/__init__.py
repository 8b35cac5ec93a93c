"""The bots that play by rules of thumb."""
