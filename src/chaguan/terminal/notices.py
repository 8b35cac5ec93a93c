"""What the commands say besides the hall's errors."""

from chaguan.core.errors import Reason


class Notice(Reason, area="host"):
    FAILED = "{detail}"
    CANCELLED = "cancelled"

    COMPILING = "Compiling the games. This happens once, and takes up to a minute."
    COMPILING_AGAIN = "Compiling the games, as at every start until NUMBA_CACHE_DIR is writable."
    WAITING = "Until then, {url} shows the progress."
    COMPILED = "  {name} is ready ({seconds} s)"
    OPEN = "Chaguan is open at {url} (Ctrl-C stops it)"
    KEPT_IN = "Accounts and games are kept in {place}"
    FRIENDS = "Friends can join at {url}"
    OTHER_ADDRESSES = "If they cannot, try {urls}"
    NO_NETWORK = "This machine is on no network, so nobody else can join yet."
    ONLY_HERE = "Only this machine can reach it. To let friends in, start it with --lan."
    DOOR_SHUT = "Only the invited can come in at {url}"
    HOST_COMMAND = "You come in by a host's link. For a new one, run: {command}"

    HOST_LINK = "Whoever opens this link becomes the host. It works once, within {minutes} minutes."
    NEW_PASSWORD = "The new password is {password}"
    BACKED_UP = "Backed up {place} to {file}"
    EXPORTED = "Wrote {file} (hands: {count})"
    RESTORED = "Restored {place} from {file}"
    REPLACED = "What it held before is kept in {file}"
    BEFORE_UPGRADE = "Upgrading the database. As it was, it is kept in {file}"
    COPIED = "Copied. Start the hall with --database-url from now on."

    CHECK_PASSED = "[ok] {finding}"
    CHECK_NOTED = "[note] {finding}"
    CHECK_FAILED = "[FIX] {finding}"
