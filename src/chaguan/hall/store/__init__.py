"""The database, SQLite or PostgreSQL: its schema, migrations, locks and backups.

Queries belong to the features. Each is a function of an open connection, which `Database` runs.
"""
