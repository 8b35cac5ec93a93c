"""Checking a hall's record against itself: the commitment, the deal, the moves and the scores."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault, Reason, quoted
from chaguan.core.fairness import METHOD, Fairness, commitment_to
from chaguan.core.game import SEATS, Game, Opening, Scores
from chaguan.core.registry import replay, rules_revision

_HEXADECIMAL = re.compile(r"[0-9a-f]*")
_MOST_POINTS = 2**53


class Flaw(Reason, area="fairness"):
    NO_SOURCE = "this record does not say what its deal derives from; only a hall's record does"
    METHOD = "this deal was made by the method {name}, and needs a newer Chaguan"
    NOT_HEXADECIMAL = "{what} must be written with 0-9 and a-f, not {value}"
    SECRET = "the secret is not the one whose hash was published"
    BOT_CONTRIBUTED = "seat {seat} is one of the hall's bots, which add no randomness"
    DEAL = "the deal is not the one that the secret and the players' randomness give"
    SCORES = "the record gives the scores as {stated}, but its moves make {actual}"


@dataclass(frozen=True, slots=True)
class Verified:
    game: Game[Any]
    commitment: str
    contributions: tuple[str, ...]
    scores: Scores  # as recorded, the stake included
    rescored: bool  # the moves gave them again; not so where the rules have been mended since


def verify(record: object) -> Verified:
    """What a sound record shows. The first flaw in any other raises a `ChaguanError`."""
    found = checks.mapping(record, "the record")
    check_method(found)
    dealt = replay(record, upto=0)
    fairness, opening = _source(found)
    _check_bots(found, fairness)
    if fairness.deal(type(dealt), opening) != dealt.deal:
        raise ChaguanError(Flaw.DEAL)
    game = replay(record)
    scores = checked_scores(found, game)
    commitment, rescored = commitment_to(fairness.secret), _rescored(game, found) == scores
    return Verified(game, commitment, fairness.contributions, scores, rescored)


def check_method(record: Mapping[str, Any]) -> None:
    """A newer method may record its deal in other fields, so this comes before any other check."""
    source = record.get("fairness")
    if isinstance(source, Mapping):
        method = checks.text(source.get("method", METHOD), "the deal's method")
        if method != METHOD:
            raise ChaguanError(Flaw.METHOD, name=quoted(method))


def stake_of(record: Mapping[str, Any]) -> int:
    """What a record's hand was played for. The library's own records are at a stake of 1."""
    return checks.whole_number(record.get("stake", 1), "the stake", 1, 1_000_000)


def checked_scores(record: Mapping[str, Any], game: Game[Any]) -> Scores:
    """The scores of a hall's record, which must be those of the game that it replays to.

    Those of an earlier revision of the rules stand, whatever the moves would make today.
    """
    checks.fields(record, "the record", ("stake", "scores"), optional=record)
    actual = _rescored(game, record)
    stated = tuple(
        checks.whole_number(score, "each score", -_MOST_POINTS, _MOST_POINTS)
        for score in checks.entries(record["scores"], "the scores", SEATS)
    )
    if stated != actual and rules_revision(record) == game.rules.revision:
        raise ChaguanError(Flaw.SCORES, stated=str([*stated]), actual=str([*actual]))
    return stated


def _rescored(game: Game[Any], record: Mapping[str, Any]) -> Scores:
    if game.scores is None:
        raise ChaguanError(Fault.HAND_NOT_OVER)
    return tuple(stake_of(record) * score for score in game.scores)


def _source(record: Mapping[str, Any]) -> tuple[Fairness, Opening]:
    if record.get("fairness") is None:
        raise ChaguanError(Flaw.NO_SOURCE)
    what = "the record's fairness"
    source = checks.mapping(record["fairness"], what)
    checks.fields(source, what, ("method", "commitment", "secret", "contributions", "dealer"))
    secret = _hexadecimal(source["secret"], "the secret")
    if commitment_to(secret) != _hexadecimal(source["commitment"], "the commitment"):
        raise ChaguanError(Flaw.SECRET)
    given = checks.entries(source["contributions"], "the contributions", SEATS)
    contributions = tuple(_hexadecimal(each, "each contribution") for each in given)
    dealer = checks.whole_number(source["dealer"], "the dealer", 0, SEATS - 1)
    return Fairness(secret, contributions), Opening(dealer)


def _check_bots(record: Mapping[str, Any], fairness: Fairness) -> None:
    """Randomness in a bot's name would let the host choose among deals after seeing the rest."""
    checks.fields(record, "the record", ("players",), optional=record)
    for seat, player in enumerate(checks.entries(record["players"], "the players", SEATS)):
        if checks.mapping(player, "each player").get("level") and fairness.contributions[seat]:
            raise ChaguanError(Flaw.BOT_CONTRIBUTED, seat=seat)


def _hexadecimal(value: object, what: str) -> str:
    text = checks.text(value, what)
    if not _HEXADECIMAL.fullmatch(text):
        raise ChaguanError(Flaw.NOT_HEXADECIMAL, what=what, value=quoted(text))
    return text
