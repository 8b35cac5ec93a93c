"""One table. `runner` is its task, and the place to start reading: the way of a move is there."""
