"""A contest's standings, worked out afresh from the hands played. Fractions keep ties exact."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Method = Literal["points", "capped", "places"]
TieBreak = Literal["points", "firsts", "opponents", "best_round", "last_round"]

ZERO = Fraction(0)


@dataclass(frozen=True)
class Scoring:
    """How a round scores: its points, those within ±``cap``, or ``places`` by rank at the table.

    With ``duplicate``, a hand's points are taken less the mean of the others who held those cards.
    """

    method: Method = "points"
    cap: int = 0
    places: Sequence[int] = (4, 2, 1, 0)
    duplicate: bool = False
    tie_breaks: Sequence[TieBreak] = ("points", "firsts", "opponents")


@dataclass(frozen=True)
class Hand:
    """Each seat's points. A seat that was ``away`` bears a loss, but keeps no gain."""

    scores: Sequence[int]
    away: Collection[int] = ()


@dataclass(frozen=True)
class Table:
    """Players in seat order, a bot being ``None``. In duplicate, a round's nth hands are alike.

    ``adjustments``, such as penalties, are added to the seats' points, and touch no other table.
    """

    players: Sequence[Hashable | None]
    hands: Sequence[Hand]
    adjustments: Sequence[int] = (0, 0, 0, 0)

    def missed(self, seat: int) -> bool:
        """Whether the seat was away for every hand, and has been awarded nothing."""
        away = bool(self.hands) and all(seat in hand.away for hand in self.hands)
        return away and self.adjustments[seat] <= 0


@dataclass(frozen=True)
class Round:
    """Those who ``sat_out`` get the average, and those who missed it the lowest score.

    A ``final`` has one table, whose players take the first places in the order of its points.
    """

    tables: Sequence[Table]
    sat_out: Collection[Hashable] = ()
    final: bool = False


@dataclass(frozen=True)
class Standing:
    """``rounds`` adds up to ``total``, and leaves out a final. Equals share a ``rank``."""

    player: Hashable
    rank: int
    total: Fraction
    rounds: tuple[Fraction, ...]
    tie_breaks: tuple[Fraction, ...]
    final: Fraction | None


@dataclass(frozen=True)
class _Result:
    """One player's round."""

    score: Fraction
    points: Fraction = ZERO
    first: bool = False
    opponents: tuple[Hashable, ...] = ()
    missed: bool = False


def standings(
    players: Sequence[Hashable], rounds: Sequence[Round], scoring: Scoring
) -> list[Standing]:
    """The ``players``, best first; equals stay in the order given."""
    scored = [_score_round(players, each, scoring) for each in rounds if not each.final]
    results = {player: [each[player] for each in scored] for player in players}
    totals = {player: _sum([r.score for r in own]) for player, own in results.items()}
    finals = {
        player: result.points
        for each in rounds
        if each.final
        for player, result in _results_at_tables(each, Scoring())
        if not result.missed
    }
    measures: dict[TieBreak, Callable[[list[_Result]], Fraction]] = {
        "points": lambda own: _sum([r.points for r in own]),
        "firsts": lambda own: Fraction(sum(r.first for r in own)),
        "opponents": lambda own: _mean([totals.get(o, ZERO) for r in own for o in r.opponents]),
        "best_round": lambda own: max((r.score for r in own), default=ZERO),
        "last_round": lambda own: own[-1].score if own else ZERO,
    }
    breaks = {
        player: tuple(measures[name](own) for name in scoring.tie_breaks)
        for player, own in results.items()
    }
    merits = {p: (p in finals, finals.get(p, ZERO), totals[p], breaks[p]) for p in players}
    order = sorted(players, key=merits.__getitem__, reverse=True)
    ranks = {merits[player]: rank for rank, player in reversed([*enumerate(order, 1)])}
    return [
        Standing(
            player,
            ranks[merits[player]],
            totals[player],
            tuple(result.score for result in results[player]),
            breaks[player],
            finals.get(player),
        )
        for player in order
    ]


def _score_round(
    players: Sequence[Hashable], played: Round, scoring: Scoring
) -> dict[Hashable, _Result]:
    results = dict(_results_at_tables(played, scoring))
    average = _Result(_mean(scoring.places) if scoring.method == "places" else ZERO)
    everyone = [average, *results.values()]
    lowest = _Result(min(r.score for r in everyone), min(r.points for r in everyone))
    present = {player: result for player, result in results.items() if not result.missed}
    return {p: present.get(p, average if p in played.sat_out else lowest) for p in players}


def _results_at_tables(played: Round, scoring: Scoring) -> Iterator[tuple[Hashable, _Result]]:
    for table, points in zip(played.tables, _points(played, scoring.duplicate), strict=True):
        merits = [(not table.missed(seat), own) for seat, own in enumerate(points)]
        order = sorted(merits, reverse=True)
        for seat, (player, own) in enumerate(zip(table.players, points, strict=True)):
            if player is None:
                continue
            ahead, level = order.index(merits[seat]), order.count(merits[seat])
            score = _score(scoring, own, slice(ahead, ahead + level))
            others = [*table.players[:seat], *table.players[seat + 1 :]]
            opponents = tuple(other for other in others if other is not None)
            first = ahead == 0 and level < len(points)
            yield player, _Result(score, own, first, opponents, table.missed(seat))


def _score(scoring: Scoring, points: Fraction, shared_places: slice) -> Fraction:
    match scoring.method:
        case "points":
            return points
        case "capped":
            return max(Fraction(-scoring.cap), min(points, Fraction(scoring.cap)))
        case "places":
            return _mean(scoring.places[shared_places])


def _points(played: Round, duplicate: bool) -> Iterator[list[Fraction]]:
    """Each table's points for the round, by seat."""
    held: dict[tuple[int, int], list[int]] = defaultdict(list)
    for table in played.tables if duplicate else ():
        for deal, hand in enumerate(table.hands):
            for seat, score in enumerate(hand.scores):
                held[deal, seat].append(score)
    sums = {cards: sum(scores) for cards, scores in held.items()}

    def earned(deal: int, hand: Hand, seat: int) -> Fraction | int:
        points: Fraction | int = hand.scores[seat]
        if duplicate:
            others = len(held[deal, seat]) - 1
            points = Fraction(points * (others + 1) - sums[deal, seat], others) if others else 0
        return min(points, 0) if seat in hand.away else points

    for table in played.tables:
        yield [
            _sum([added, *(earned(deal, hand, seat) for deal, hand in enumerate(table.hands))])
            for seat, added in enumerate(table.adjustments)
        ]


def _mean(values: Sequence[Fraction] | Sequence[int]) -> Fraction:
    return _sum(values) / len(values) if values else ZERO


def _sum(values: Sequence[Fraction | int]) -> Fraction:
    """Over one denominator, as adding fractions in turn reduces each step, which is slow."""
    common = math.lcm(*(each.denominator for each in values))
    return Fraction(sum(each.numerator * (common // each.denominator) for each in values), common)
