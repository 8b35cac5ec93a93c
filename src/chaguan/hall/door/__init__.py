"""Who is let into the hall. `api/door.py` holds every route to it."""
