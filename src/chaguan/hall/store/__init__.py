"""All that a hall keeps, in SQLite or PostgreSQL. Each query takes an open connection."""
