"""Running tables: a task for each, its connections, its commits and its bots."""
