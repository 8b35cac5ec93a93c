"""What travels between a hall and its clients. `docs/bot-writers/protocol.md` is the guide."""
