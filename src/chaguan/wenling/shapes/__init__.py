"""How near tiles are to a winning shape: shanten and useful tiles."""
