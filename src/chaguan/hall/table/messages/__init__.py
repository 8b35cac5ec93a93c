"""What travels over a table's socket."""
