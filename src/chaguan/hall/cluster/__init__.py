"""Several processes as one hall.

The database says which node holds a table. The bus says which nodes are alive, and carries frames
between a player's node and the table's. Whenever either is in doubt, the socket is closed and the
client connects again, so nothing on the bus is ever needed twice.
"""
