"""The expert: a learned value, in points, of the position that each plan leaves."""
