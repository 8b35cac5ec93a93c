"""A person's grade, trend and habits, from reviews that are made in the background."""
