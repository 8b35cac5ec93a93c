"""What the coach says of this game: reasons, habits and outlooks."""
