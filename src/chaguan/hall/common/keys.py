"""Random ids and room codes."""

import hashlib
import re
import secrets

KEY_PATTERN = r"^[0-9a-z]{1,32}$"


def new_key() -> str:
    """96 random bits, as text that survives any chat program."""
    return secrets.token_hex(12)


def key_from(seed: bytes) -> str:
    """A key like any other, which only someone who knows the seed can work out."""
    return hashlib.sha256(seed).hexdigest()[:24]


def is_key(text: str) -> bool:
    return re.fullmatch(KEY_PATTERN, text) is not None


def new_token() -> str:
    """A secret that stands for a person. Store only `hash_of` it."""
    return secrets.token_urlsafe(32)


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_code() -> str:
    """Six digits to read out over the phone."""
    return str(100_000 + secrets.randbelow(900_000))


def for_log(key: str) -> str:
    """Enough of a key to follow it through a log, and too little to use it."""
    return key[:8]
