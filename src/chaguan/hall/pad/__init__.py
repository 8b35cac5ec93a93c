"""The score pad of a real table: its running account, and its export."""
