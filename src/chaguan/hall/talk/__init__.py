"""Talk that needs HTTP: each person's own phrases, and clips. A table passes on what is said."""
