"""The server. `hall.py` puts its parts together, and most folders are one feature each.

A feature has `routes` (HTTP and sockets), `messages` (what travels), `service` (what it keeps in
memory), `queries` (SQL) and `models` (what it stores), as far as it needs them.
"""
