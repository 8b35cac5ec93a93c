from chaguan.core.errors import Reason


class ArenaFault(Reason, area="arena"):
    UNKNOWN_BOT = (
        "there is no bot {name}; choose from {choices}, or give expert@weights or module:object"
    )
    CANNOT_LOAD = "cannot load {name}: {cause}"
    NOT_A_BOT = "{name} is not a bot: it needs a method choose(view)"
    BOT_FAILED = "{name} failed: {cause}"
    NO_SIDES = "{game} has no sides or bidding, so its only format is seat"
