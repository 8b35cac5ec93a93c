"""The host's way to let somebody back in who has forgotten a password."""

import secrets

from argon2 import PasswordHasher

from chaguan.core.errors import ChaguanError, quoted
from chaguan.hall import names
from chaguan.hall.refusals import HostFault
from chaguan.hall.settings import Settings
from chaguan.hall.store import users
from chaguan.hall.store.locks import visiting

_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12


def reset_password(settings: Settings, username: str) -> str:
    """Give the user a new, random password, and sign out all of that user's devices."""
    password = "".join(secrets.choice(_EASY_TO_READ) for _ in range(_LENGTH))
    hashed = PasswordHasher().hash(names.new_password(password))
    with visiting(settings) as connection:
        user = users.by_username(connection, names.username(username))
        if user is None:
            raise ChaguanError(HostFault.NO_SUCH_USER, name=quoted(username))
        users.set_password(connection, user.id, hashed)
    return password
