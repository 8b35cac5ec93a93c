"""Subclasses of uvicorn's protocols. No other part of the hall uses its private names."""
