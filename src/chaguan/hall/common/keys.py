"""Random ids and room codes."""

import hashlib
import secrets


def new_key() -> str:
    """96 random bits, as text that survives any chat program."""
    return secrets.token_hex(12)


def key_from(seed: bytes) -> str:
    """A key like any other, which only someone who knows the seed can work out."""
    return hashlib.sha256(seed).hexdigest()[:24]


def new_code() -> str:
    """Six digits to read out over the phone."""
    return str(100_000 + secrets.randbelow(900_000))


def for_log(key: str) -> str:
    """Enough of a key to follow it through a log, and too little to use it."""
    return key[:8]
