"""Rounds in which nobody meets twice, built from a group: tight draws that a search would miss.

The players stand in four columns, one for each seat, and every round shifts each column by its own
offset. Two players meet twice only if their columns' offsets differ by the same amount in two
rounds. (The offsets are known as a difference matrix.)
"""

from collections.abc import Iterator
from itertools import combinations

SEATS = 4
_TRIES = 3_000

Offsets = tuple[int, ...]


def shifted_rounds(tables: int, rounds: int) -> list[list[int]]:
    """Up to ``rounds`` orders of the numbers below ``4 * tables``, each four of them a table."""
    minus = _differences(tables)
    shifted = [
        [seat * tables + minus[table][by] for table in range(tables) for seat, by in enumerate(row)]
        for row in _offsets(minus, min(rounds, tables))
    ]
    # Those of one column never meet that way, so a column of whole tables gives one more round.
    within_columns = [[*range(SEATS * tables)]] if tables % SEATS == 0 else []
    return [*shifted, *within_columns][:rounds]


def _differences(order: int) -> list[list[int]]:
    """Subtraction in the product of prime cycles, which admits more rounds than one long cycle."""
    if order == 1:
        return [[0]]
    prime = next(factor for factor in range(2, order + 1) if order % factor == 0)
    rest = _differences(order // prime)
    return [
        [rest[a // prime][b // prime] * prime + (a - b) % prime for b in range(order)]
        for a in range(order)
    ]


def _offsets(minus: list[list[int]], wanted: int) -> list[Offsets]:
    """The most rows, up to ``wanted``, that a bounded depth-first search finds."""
    used: dict[tuple[int, ...], set[int]] = {pair: set() for pair in combinations(range(SEATS), 2)}

    def completions(row: Offsets) -> Iterator[Offsets]:
        seat = len(row)
        if seat == SEATS:
            yield row
            return
        for offset in range(len(minus)):
            if all(minus[offset][by] not in used[other, seat] for other, by in enumerate(row)):
                yield from completions((*row, offset))

    def extensions(rows: list[Offsets]) -> Iterator[list[Offsets]]:
        yield rows
        for row in completions((0, len(rows))):
            for (first, second), differences in used.items():
                differences.add(minus[row[second]][row[first]])
            yield from extensions([*rows, row])
            for (first, second), differences in used.items():
                differences.remove(minus[row[second]][row[first]])

    best: list[Offsets] = []
    for _, rows in zip(range(_TRIES), extensions([]), strict=False):
        best = max(best, rows, key=len)
        if len(best) == wanted:
            break
    return best
