"""Who sits where, and what the owner and the players may change about a room.

Each function checks everything before it changes anything, so a refusal leaves no trace.
"""

from chaguan.bots import roster
from chaguan.errors import ChaguanError, Fault, quoted
from chaguan.games import game_class
from chaguan.hall.protocol import commands
from chaguan.hall.protocol.common import Options
from chaguan.hall.refusals import Refusal
from chaguan.hall.table.state import Person, Seat, TableState

_STAND_IN_LEVEL = "normal"
_REMEMBERED_REMOVALS = 50


def checked(options: Options) -> Options:
    """The options with every house rule spelled out, if the game and its rules exist."""
    rules = game_class(options.game).house_rules.parse(options.rules)
    return options.model_copy(update={"rules": rules.settings()})


def bot(game: str, level: str) -> Seat:
    levels = roster(game).levels
    if level not in levels:
        raise ChaguanError(Fault.UNKNOWN_LEVEL, name=quoted(level), choices=", ".join(levels))
    return Seat(level=level, ready=True)


def obey(state: TableState, person: Person, command: commands.Request) -> None:
    match command:
        case commands.Sit(seat=number):
            sit(state, person, number)
        case commands.Leave():
            leave(state, person)
        case commands.AddBot() | commands.Remove() | commands.Configure() | commands.SetSpeed():
            _obey_owner(state, person, command)
        case _:
            _obey_player(state, own_seat(state, person), command)


def own_seat(state: TableState, person: Person) -> Seat:
    for seated, seat in state.people():
        if seated.id == person.id:
            return seat
    raise ChaguanError(Refusal.NOT_SEATED)


def admit(state: TableState, person: Person, to_play: bool) -> None:
    """Let a person in: to a seat if one is empty, or to watch, or to wait for a bot's seat."""
    if state.seat_of(person) is not None or state.promised_to(person) is not None:
        rename(state, person)
        return
    _require_welcome(state, person)
    if to_play and None in state.seats:
        sit(state, person, None)
    elif not state.options.spectators and not _open_seats(state):
        raise ChaguanError(Refusal.PRIVATE_TABLE)


def rename(state: TableState, person: Person) -> None:
    for seat in filter(None, state.seats):
        if seat.person and seat.person.id == person.id:
            seat.person = person
        if seat.successor and seat.successor.id == person.id:
            seat.successor = person


def pass_on(state: TableState, guest: Person, account: Person) -> None:
    """Nobody plays two seats: if both have one, the guest's is given up."""
    if state.owner == guest.id:
        state.owner = account.id
    if state.paused_by == guest.id:
        state.paused_by = account.id
    if account.id in state.members():
        leave(state, guest)
    for seat in filter(None, state.seats):
        if seat.person and seat.person.id == guest.id:
            seat.person = account
        if seat.successor and seat.successor.id == guest.id:
            seat.successor = account


def sit(state: TableState, person: Person, number: int | None) -> None:
    held = state.seat_of(person)
    own = state.promised_to(person) if held is None else held
    if own is not None and number in (None, own):
        return
    if own is not None and state.phase != "waiting":
        raise ChaguanError(Refusal.ALREADY_STARTED)
    _require_welcome(state, person)
    if not (choices := _open_seats(state)):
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
        state.seats[number] = Seat(person=person, ready=state.kind == "quick")


def leave(state: TableState, person: Person) -> None:
    for number, seat in enumerate(state.seats):
        if seat and seat.successor and seat.successor.id == person.id:
            seat.successor = None
        elif seat and seat.person and seat.person.id == person.id:
            if state.phase == "playing":
                seat.leaving = seat.autopilot = True
            else:
                state.seats[number] = _stand_in(state) if state.phase == "between" else None
    _keep_an_owner(state)


def change_over(state: TableState) -> None:
    """After a hand: bots replace those who left, and latecomers replace bots."""
    for number, seat in enumerate(state.seats):
        if seat and seat.successor:
            state.seats[number] = Seat(person=seat.successor)
        elif seat and seat.leaving:
            state.seats[number] = _stand_in(state)
    _keep_an_owner(state)


def fill(state: TableState, level: str, only: int | None = None) -> None:
    made = bot(state.options.game, level)
    if only is not None and (seat := state.seats[only]) and seat.person:
        raise ChaguanError(Refusal.SEAT_TAKEN)
    for number, seat in enumerate(state.seats):
        if number == only or (only is None and seat is None):
            state.seats[number] = made.model_copy()


def stop_waiting(state: TableState) -> bool:
    """Make a quick match ready to start, with bots in the empty seats. False if it already was."""
    if all(seat and seat.ready for seat in state.seats):
        return False
    fill(state, _STAND_IN_LEVEL)
    for _, seat in state.people():
        seat.ready = True
    return True


def _obey_owner(state: TableState, person: Person, command: commands.Request) -> None:
    if person.id != state.owner:
        raise ChaguanError(Refusal.NOT_OWNER)
    match command:
        case commands.SetSpeed(speed=speed):
            state.options = state.options.model_copy(update={"speed": speed})
        case _ if state.phase != "waiting" or state.kind != "room":
            raise ChaguanError(Refusal.ALREADY_STARTED)
        case commands.AddBot(seat=number, level=level):
            fill(state, level, number)
        case commands.Remove(seat=number):
            _remove(state, number)
        case commands.Configure(options=options):
            _configure(state, checked(options))


def _obey_player(state: TableState, seat: Seat, command: commands.Request) -> None:
    under_way = state.phase in ("playing", "between")
    match command:
        case commands.SetAutopilot(on=on) if state.phase != "waiting":
            seat.autopilot, seat.leaving = on, seat.leaving and on
            _keep_an_owner(state)
        case commands.Ready(ready=ready) if state.phase != "playing":
            seat.ready, seat.autopilot = ready, False
        case commands.Pause(paused=paused) if under_way and state.kind != "quick":
            if seat.person and not state.paused:
                state.paused_by = seat.person.id
            state.paused = paused
        case commands.Vote(end=end) if under_way:
            seat.votes_to_end = end
        case _:
            raise ChaguanError(Refusal.NOT_NOW)


def _remove(state: TableState, number: int) -> None:
    seat = state.seats[number]
    if seat and seat.person:
        if seat.person.id == state.owner:
            raise ChaguanError(Refusal.NOT_NOW)
        state.removed = [*state.removed, seat.person.id][-_REMEMBERED_REMOVALS:]
    state.seats[number] = None


def _configure(state: TableState, options: Options) -> None:
    for seat in state.seats:
        if seat and seat.level:
            bot(options.game, seat.level)
    state.options = options
    state.dealt = None
    for _, seat in state.people():
        seat.ready = False


def _require_welcome(state: TableState, person: Person) -> None:
    if person.id in state.removed:
        raise ChaguanError(Refusal.REMOVED)
    if state.kind in ("solo", "practice"):
        raise ChaguanError(Refusal.PRIVATE_TABLE)


def _open_seats(state: TableState) -> list[int]:
    """The seats that a newcomer could have: empty ones first, and in a room then the bots'."""
    empty = [number for number, seat in enumerate(state.seats) if seat is None]
    bots = [n for n, seat in enumerate(state.seats) if seat and seat.level and not seat.successor]
    return empty + bots if state.kind == "room" else empty


def _stand_in(state: TableState) -> Seat:
    return bot(state.options.game, _STAND_IN_LEVEL)


def _keep_an_owner(state: TableState) -> None:
    staying = [person.id for person, seat in state.people() if not seat.leaving]
    if state.owner is not None and state.owner not in staying and staying:
        state.owner = staying[0]
