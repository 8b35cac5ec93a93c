"""The score pad of a real table: the changes that it takes, its account, and its export."""
