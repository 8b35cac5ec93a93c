"""Getting in, and back in, with no password: one-use links, and claims to a seat."""
