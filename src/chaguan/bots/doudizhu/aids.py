"""The help that a player's page shows, made from that player's view alone."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class UnseenRank:
    """One column of the card counter (记牌器): the copies neither played nor in this hand."""

    rank: str
    count: int


@dataclass(frozen=True, slots=True)
class BombAllowance:
    """How many bombs a seat may play if it says this in the bidding and ends as a farmer."""

    action: str
    bombs: int | None  # None for a bid of 3, which always makes the landlord


@dataclass(frozen=True, slots=True)
class Wager:
    """What the landlord stands to gain and to lose after an action, at a stake of 1."""

    action: str
    win: int
    loss: int | None  # None when the action wins at once


@dataclass(frozen=True, slots=True)
class DoudizhuAids:
    hints: tuple[str, ...]
    """Sensible legal actions, the best first; ``pass`` may be among them."""
    unseen: tuple[UnseenRank, ...]
    """All fifteen ranks, from high to low."""
    bombs_held: int
    allowances: tuple[BombAllowance, ...]
    """One for each legal action while bidding."""
    wagers: tuple[Wager, ...]
    """One for each bid, and for each choice about 摊打 or 报到."""
    nearly_out: tuple[int, ...]
    """The seats that are down to one or two cards."""
    must_pass: bool
    """Whether it is this seat's turn and nothing that it may play beats the last play."""
