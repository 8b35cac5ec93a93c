"""Who sits where, and what the owner and the players may change about a room.

Each function checks everything before it changes anything, so a refusal leaves no trace.
"""

import time
from collections.abc import Collection

from chaguan.bots import roster
from chaguan.core.errors import ChaguanError, Fault, quoted
from chaguan.core.registry import game_class
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic import votes
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.options import Options
from chaguan.hall.table.models import MAX_MATCH_HOURS, Ban, Person, Seat, StoredOptions, TableState

STAND_IN_LEVEL = "normal"
_MAX_BANS = 50


def checked(options: Options) -> StoredOptions:
    """The options with every house rule spelled out, if the game and its rules exist."""
    rules = game_class(options.game).house_rules.parse(options.rules)
    given = options.model_dump() | {"rules": rules.settings()}
    if options.ends_at is not None:
        now = time.time()
        if not now < options.ends_at <= now + MAX_MATCH_HOURS * 3600:
            raise ChaguanError(Refusal.END_TIME, hours=MAX_MATCH_HOURS)
        if "hands" not in options.model_fields_set:
            given["hands"] = None
    return StoredOptions.model_validate(given)


def checked_level(level: str, levels: Collection[str]) -> str:
    if level not in levels:
        raise ChaguanError(Fault.UNKNOWN_LEVEL, name=quoted(level), choices=", ".join(levels))
    return level


def execute(
    state: TableState, person: Person, command: commands.Request, levels: Collection[str]
) -> None:
    match command:
        case commands.Sit(seat=number):
            sit(state, person, number)
        case commands.Leave():
            leave(state, person)
        case (
            commands.AddBot()
            | commands.Remove()
            | commands.Unban()
            | commands.Configure()
            | commands.SetSpeed()
        ):
            _execute_as_owner(state, person, command, levels)
        case _:
            _execute_as_player(state, own_seat(state, person), command)


def own_seat(state: TableState, person: Person) -> Seat:
    number = state.seat_of(person)
    if number is not None and (seat := state.seats[number]):
        return seat
    raise ChaguanError(Refusal.NOT_SEATED)


def admit(state: TableState, person: Person, to_play: bool) -> None:
    """Let a person in: to a seat if one is free, or to watch, or to wait for a bot's seat."""
    if state.seat_of(person) is not None or state.promised_to(person) is not None:
        rename(state, person)
        return
    _require_welcome(state, person)
    if to_play and would_seat(state, person):
        sit(state, person, None)
    elif not (state.options.spectators or open_seats(state) or state.tally.places_of(person)):
        raise ChaguanError(Refusal.PRIVATE_TABLE)


def would_seat(state: TableState, person: Person) -> bool:
    """Whether opening the link is enough. A reload must not join a new quick match."""
    if state.kind == "quick" and (state.phase != "waiting" or state.tally.places_of(person)):
        return False
    seats = [state.seats[number] for number in open_seats(state)]
    return any(seat is None or seat.leaving for seat in seats)


def open_seats(state: TableState) -> list[int]:
    """What a newcomer could have: empty seats, and in a room then those being left, and bots'."""
    if state.contest:
        return []
    empty = [number for number, seat in enumerate(state.seats) if seat is None]
    if state.kind != "room":
        return empty
    unpromised = [(n, seat) for n, seat in enumerate(state.seats) if seat and not seat.successor]
    left = [number for number, seat in unpromised if seat.leaving]
    return empty + left + [number for number, seat in unpromised if seat.level]


def rename(state: TableState, person: Person) -> None:
    _replace(state, person.id, person)


def pass_on(state: TableState, guest: Person, account: Person) -> None:
    """Nobody plays two seats: if both have one, the guest's is given up."""
    if guest.id == account.id:
        return
    if state.owner == guest.id:
        state.owner = account.id
    if state.paused_by == guest.id:
        state.paused_by = account.id
    if account.id in state.members() or state.is_banned(account):
        leave(state, guest)
    _replace(state, guest.id, account)


def sit(state: TableState, person: Person, number: int | None) -> None:
    held = state.seat_of(person)
    own = state.promised_to(person) if held is None else held
    if own is not None and number in (None, own):
        return
    if own is not None and state.phase != "waiting":
        raise ChaguanError(Refusal.ALREADY_STARTED)
    _require_welcome(state, person)
    if not (choices := open_seats(state)):
        raise ChaguanError(Refusal.TABLE_FULL)
    if number is not None and number not in choices:
        raise ChaguanError(Refusal.SEAT_TAKEN)
    number = choices[0] if number is None else number
    taken = state.seats[number]
    if held is not None:
        state.seats[number], state.seats[held] = state.seats[held], taken
    elif taken and state.phase == "playing":
        taken.successor = person
    else:
        ready = state.phase == "waiting" and (state.kind == "quick" or state.circle is not None)
        state.seats[number] = Seat(person=person, ready=ready)


def leave(state: TableState, person: Person) -> None:
    for number, seat in enumerate(state.seats):
        if seat and seat.successor and seat.successor.id == person.id:
            seat.successor = None
        if seat and seat.person and seat.person.id == person.id:
            if state.holds_its_players:
                seat.autopilot = True
            elif state.phase == "playing":
                seat.leaving = seat.autopilot = True
            else:
                state.seats[number] = _stand_in() if state.phase == "between" else None
    _keep_an_owner(state)


def change_over(state: TableState) -> None:
    """After a hand: bots replace those who left, and latecomers replace bots."""
    for number, seat in enumerate(state.seats):
        if seat and seat.successor:
            state.seats[number] = Seat(person=seat.successor)
        elif seat and seat.leaving:
            state.seats[number] = _stand_in()
    _keep_an_owner(state)


def fill(state: TableState, level: str, only: int | None = None) -> None:
    if only is not None and (seat := state.seats[only]) and seat.person:
        raise ChaguanError(Refusal.SEAT_TAKEN)
    for number, seat in enumerate(state.seats):
        if number == only or (only is None and seat is None):
            state.seats[number] = Seat(level=level, ready=True)


def stop_waiting(state: TableState) -> bool:
    """Make a quick match ready to start, with bots in the empty seats. False if it already was."""
    if all(seat and seat.ready for seat in state.seats):
        return False
    fill(state, STAND_IN_LEVEL)
    for _, seat in state.people():
        seat.ready = True
    return True


def _execute_as_owner(
    state: TableState, person: Person, command: commands.Request, levels: Collection[str]
) -> None:
    if state.circle and isinstance(command, commands.SetSpeed):
        own_seat(state, person)
    elif person.id != state.acting_owner:
        raise ChaguanError(Refusal.NOT_OWNER)
    match command:
        case commands.SetSpeed(speed=speed):
            state.options = state.options.model_copy(update={"speed": speed})
        case commands.Unban(key=key):
            state.bans = [ban for ban in state.bans if ban.key != key]
        case _ if state.phase != "waiting" or state.kind != "room":
            raise ChaguanError(Refusal.ALREADY_STARTED)
        case commands.AddBot(seat=number, level=level):
            fill(state, checked_level(level, levels), number)
        case commands.Remove(seat=number, ban=ban):
            remove(state, number, ban)
        case commands.Configure(options=options):
            configure(state, checked(options))


def _execute_as_player(state: TableState, seat: Seat, command: commands.Request) -> None:
    match command:
        case commands.Vote() if state.contest:
            raise ChaguanError(Refusal.NOT_NOW)
        case commands.Ready() if state.contest and state.phase == "finished":
            raise ChaguanError(Refusal.NOT_NOW)
        case commands.SetAutopilot(on=False) if seat.leaving:
            _come_back(state, seat)
        case commands.SetAutopilot(on=on) if state.phase != "waiting":
            seat.autopilot = on
        case commands.Ready(ready=ready) if state.phase != "playing":
            seat.ready, seat.autopilot = ready, False
        case commands.Vote(end=end) if state.under_way:
            votes.cast(state, seat, end)
        case _:
            raise ChaguanError(Refusal.NOT_NOW)


def _come_back(state: TableState, seat: Seat) -> None:
    assert seat.person
    if seat.successor or state.promised_to(seat.person) is not None:
        raise ChaguanError(Refusal.SEAT_TAKEN)
    seat.autopilot = seat.leaving = False
    _keep_an_owner(state)


def remove(state: TableState, number: int, ban: bool) -> None:
    seat = state.seats[number]
    if seat and (person := seat.person):
        if person.id == state.acting_owner or (ban and person.id == state.owner):
            raise ChaguanError(Refusal.NOT_NOW)
        if ban:
            state.bans = [*state.bans, Ban(person=person)][-_MAX_BANS:]
        state.evicted.append(person.id)
    state.seats[number] = None
    _keep_an_owner(state)


def _replace(state: TableState, user_id: str, person: Person) -> None:
    """A finished match keeps the names that it was played under, but for a deleted account's."""
    for seat in filter(None, state.seats):
        if seat.person and seat.person.id == user_id and state.contest and person.name:
            person = person.model_copy(update={"name": seat.person.name})  # as it was entered
        if seat.person and seat.person.id == user_id:
            seat.person = person
        if seat.successor and seat.successor.id == user_id:
            seat.successor = person
    for share in state.tally.shares:
        if share.person and share.person.id == user_id:
            name = person.name if state.under_way or not person.name else share.person.name
            share.person = person.model_copy(update={"name": name})


def configure(state: TableState, options: StoredOptions) -> None:
    if options.game != state.options.game:  # a host's own bot plays one game
        for seat in state.seats:
            if seat and seat.level and seat.level not in roster(options.game).levels:
                seat.level = STAND_IN_LEVEL
    state.options = options
    state.dealt = None
    for _, seat in state.people():
        seat.ready = False


def _require_welcome(state: TableState, person: Person) -> None:
    if state.is_banned(person):
        raise ChaguanError(Refusal.REMOVED)
    if state.kind in ("solo", "practice"):
        raise ChaguanError(Refusal.PRIVATE_TABLE)


def _stand_in() -> Seat:
    return Seat(level=STAND_IN_LEVEL, ready=True)


def _keep_an_owner(state: TableState) -> None:
    staying = [person.id for person, _ in state.staying()]
    if state.owner is not None and state.owner not in staying and staying:
        state.owner = state.deputy if state.deputy in staying else staying[0]
