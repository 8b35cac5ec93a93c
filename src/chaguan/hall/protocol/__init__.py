"""What travels between a hall and its clients. `docs/protocol.md` is the guide."""
