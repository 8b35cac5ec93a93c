"""The expert: networks, checked by playouts."""
