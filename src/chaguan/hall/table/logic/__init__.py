"""What happens at a table, by command and as time passes. Nothing here does I/O or waits."""
