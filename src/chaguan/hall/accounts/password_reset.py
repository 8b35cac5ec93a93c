"""The host's way to let somebody back in who has forgotten a password."""

import secrets

from argon2 import PasswordHasher

from chaguan.core.errors import ChaguanError, quoted
from chaguan.hall.accounts import queries
from chaguan.hall.common import names
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store.locks import admin_transaction

_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12


def reset_password(settings: Settings, username: str) -> str:
    """Give the user a new, random password, and sign out all of that user's devices."""
    password = "".join(secrets.choice(_EASY_TO_READ) for _ in range(_LENGTH))
    hashed = PasswordHasher().hash(names.new_password(password))
    with admin_transaction(settings) as connection:
        user = queries.by_username(connection, names.username(username))
        if user is None:
            raise ChaguanError(HostFault.NO_SUCH_USER, name=quoted(username))
        queries.set_password(connection, user.id, hashed)
    return password
