"""Who has a page of the hall open, and which tables are waiting for them."""
