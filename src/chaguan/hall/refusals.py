"""The hall's grounds for refusing something."""

from chaguan.errors import Reason


class Refusal(Reason, area="hall"):
    BAD_REQUEST = "the request is malformed: {detail}"
    NOT_FOUND = "there is nothing at this address"
    WRONG_METHOD = "this address does not take that method"
    TOO_LARGE = "the request is larger than {limit} bytes"
    FOREIGN_ORIGIN = "this request came from another site; behind a proxy, set --public-url"
    TOO_OFTEN = "too many attempts; try again in {seconds} seconds"

    NO_SESSION = "you are not signed in"
    NICKNAME = "a nickname has 1 to {most} visible characters"
    USERNAME = "a user name has {least} to {most} letters or digits, and may hold . _ - @"
    PASSWORD = "a password has {least} to {most} characters"
    USERNAME_TAKEN = "that user name is taken"
    WRONG_PASSWORD = "the user name or the password is wrong"
    ALREADY_REGISTERED = "this account is already registered"
    NOT_REGISTERED = "a guest has no password; register first"

    NO_SUCH_TABLE = "this table has closed, or never existed"
    NO_SUCH_CODE = "no room has that code"
    NO_SUCH_HAND = "there is no such finished hand"
    ONE_SOURCE = "give either a hand or a record"
    PRIVATE_TABLE = "this table has no seat for you, and takes no spectators"
    TABLE_FULL = "every seat is taken"
    SEAT_TAKEN = "that seat is taken"
    REMOVED = "the owner removed you from this room"
    NOT_SEATED = "only a seated player can do that"
    NOT_OWNER = "only the owner of the room can do that"
    ALREADY_STARTED = "the match has already started"
    NOT_NOW = "that cannot be done now"
    PAUSED = "the table is paused"
    LATE = "that decision has already been made"
    TOO_MANY_TABLES = "you are already at {limit} tables; leave one first"
    TOO_MANY_TABS = "this table is open in too many of your windows"
    TOO_MANY_SPECTATORS = "this table already has {limit} spectators"

    HALL_FULL = "the hall is full; running tables go on, but no new one can start"
    STORAGE = "the hall cannot save just now; play goes on as soon as it can"
    UNAVAILABLE = "this table cannot be reached just now; try again"
    INTERNAL = "something went wrong in the hall, and nothing was changed"


class HostFault(Reason, area="host"):
    """What a command tells the person who runs the hall. No page shows these."""

    SETTING = "setting {name}: {detail}"
    PORT_TAKEN = "port {port} is in use; stop what holds it, or choose another with {flag}"
    CANNOT_LISTEN = "cannot listen on {host} port {port} ({detail}); check --host and {flag}"
    DATA_FOLDER = "cannot write to {folder} ({detail}); choose another folder with --data"
    FOLDER_IN_USE = "another hall is running on {folder}; stop it, or choose a folder with --data"
    DATABASE_IN_USE = "another hall is using this database; stop it, or give each one --redis-url"
    DATABASE = "cannot use the database: {detail}"
    NEWER_DATABASE = "this database was written by a newer Chaguan; upgrade to use it"
    REDIS = "cannot reach Redis: {detail}"
    NO_HALL = "there is no hall in {place}; say where it is with --data or --database-url"
    NOT_A_BACKUP = "{file} is not a sound backup of a hall"
    EXISTS = "{file} already exists"
    NOT_EMPTY = "{place} already holds a hall; give an empty database or folder"
    NO_SUCH_USER = "nobody has registered the user name {name}"
