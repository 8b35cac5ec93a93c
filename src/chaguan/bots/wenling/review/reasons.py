"""What sets two Wenling moves apart, in facts that the player could have counted.

Each is exact, and is given only where it speaks for the better move. So nothing is said of a gain
that needs tiles which are all in view, or more draws than the wall has left.
"""

from collections.abc import Iterator

from chaguan.bots.review.reasons import Fact
from chaguan.bots.wenling.review.position import PUNG, Position, tile_of, verb_of
from chaguan.bots.wenling.review.wording import Why
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.tiles import COPIES

NEAR_FLUSH = 4  # the most tiles of other suits with which a flush is still in sight
_FAR_FLUSH = 6  # and with which it is worth a word, after all else
_SOON_LATE = range(16, 28)  # live tiles: three draws or fewer before 包三家
_WIDER = 1.5  # times as many useful tiles, for which a step back may pay


def facts(position: Position, played: str, best: str, stake: int) -> Iterator[Fact]:
    """Totals are as the bill shows them, before the stake."""
    if "win" in (played, best):
        yield from _of_winning(position, best)
    elif verb_of(played) == verb_of(best) == "discard":
        yield from _of_discards(position, played, best)
    else:
        yield from _of_steps(position, played, best)
        yield from _of_melds(position, played, best)
        yield from _of_width(position, played, best)
        yield from _of_a_step_back(position, played, best)


def refuses_the_limit(position: Position, played: str, best: str) -> bool:
    return best == "win" and position.win_total == position.view.rules.limit


def _of_winning(position: Position, best: str) -> Iterator[Fact]:
    total = position.win_total
    if best == "win":
        yield Why.WIN_REFUSED.fact(total=total)
    elif position.draws and verb_of(best) != "kong":
        most = max((wait.drawn for wait in position.waits(best)), default=0)
        if most > total:
            yield Why.WIN_TOO_SMALL.fact(total=total, best=most)


def _of_discards(position: Position, played: str, best: str) -> Iterator[Fact]:
    ours, better = tile_of(played), tile_of(best)
    if position.draws and position.is_fourth(ours) > position.is_fourth(better):
        yield Why.KONG_GIVEN_UP.fact()
    yield from _of_steps(position, played, best)
    ways, other_ways = position.ways_to_use(ours), position.ways_to_use(better)
    if position.view.late and other_ways < ways:
        yield Why.LIABLE.fact(live=position.view.live, played=ways, best=other_ways)
    yield from _of_width(position, played, best)
    in_time = position.after(best).steps < position.draws
    if in_time:
        if 0 < (worth := position.worth(played)) < (more := position.worth(best)):
            yield Why.WAIT_VALUE.fact(played=worth, best=more)
        yield from _of_a_flush(position, ours, better, range(NEAR_FLUSH + 1))
    yield from _of_pungs(position, ours, better)
    yield from _of_a_step_back(position, played, best)
    links, fewer = position.links(ours), position.links(better)
    as_near = position.after(played).steps <= position.after(best).steps
    if in_time and as_near and position.held[ours] == 1 and fewer < links:
        yield Why.LINKS.fact(played=links, best=fewer)
    if in_time:
        yield from _of_outer_tiles(position, played, best)
        yield from _of_a_flush(position, ours, better, range(NEAR_FLUSH + 1, _FAR_FLUSH + 1))
    view = position.view
    if view.rules.pay_for_all and view.live in _SOON_LATE and ways < other_ways:
        yield Why.SAFER_TILE_SPENT.fact(played=ways, best=other_ways)


def _of_outer_tiles(position: Position, played: str, best: str) -> Iterator[Fact]:
    outer, more = position.outer_tiles(played), position.outer_tiles(best)
    if position.after(played).steps == position.after(best).steps and more > outer:
        yield Why.OUTER_TILES.fact(played=outer, best=more)


def _of_steps(position: Position, played: str, best: str) -> Iterator[Fact]:
    ours, better = position.after(played), position.after(best)
    if better.steps < min(ours.steps, position.draws) and better.useful:
        if better.steps == 0 and verb_of(best) == "discard":
            yield Why.READY_LOST.fact(tiles=better.useful)
        else:
            yield Why.STEPS.fact(played=ours.steps, best=better.steps)


def _of_width(position: Position, played: str, best: str) -> Iterator[Fact]:
    ours, better = position.after(played), position.after(best)
    if ours.steps == better.steps < position.draws and better.useful > ours.useful:
        yield Why.USEFUL.fact(played=ours.useful, best=better.useful)


def _of_a_step_back(position: Position, played: str, best: str) -> Iterator[Fact]:
    ours, better = position.after(played), position.after(best)
    if ours.steps + 1 == better.steps < position.draws and better.useful > _WIDER * ours.useful:
        yield Why.STEP_BACK.fact(played=ours.useful, best=better.useful)


def _of_melds(position: Position, played: str, best: str) -> Iterator[Fact]:
    ours, better, tile = verb_of(played), verb_of(best), tile_of(best)
    if better == "kong" and ours != "kong":
        shape = Shape.CONCEALED_KONG if position.held[tile] == COPIES else Shape.KONG
        yield Why.KONG_MISSED.fact(hu=position.value(shape, tile)[0])
    elif better == "pung" and position.held[tile] < PUNG:
        hu, tai = position.value(Shape.PUNG, tile)
        if tai:
            yield Why.TAI_MISSED.fact()
        yield Why.PUNG_MISSED.fact(hu=hu)
    elif better == "pass" and ours != "kong" and position.draws:
        if position.after(played).steps >= position.after(best).steps:
            yield Why.IDLE_CLAIM.fact()
        elif ours == "chow":
            yield Why.CHEAP_CHOW.fact()
        elif not position.earns_tai(tile_of(played)):
            yield Why.CHEAP_PUNG.fact(hu=position.value(Shape.PUNG, tile_of(played))[0])


def _of_a_flush(position: Position, ours: str, better: str, distances: range) -> Iterator[Fact]:
    strays, fewer = position.strays(ours), position.strays(better)
    if (
        strays
        and fewer is not None
        and fewer in distances
        and fewer <= min(strays - 1, position.draws)
    ):
        tai = Item.HALF_FLUSH.worth(position.view.rules).tai
        yield Why.FLUSH_GIVEN_UP.fact(tai=tai, played=strays, best=fewer)


def _of_pungs(position: Position, ours: str, better: str) -> Iterator[Fact]:
    if not position.could_be_pung(ours):
        return
    held, rival = position.held[ours], position.could_be_pung(better)
    hu, less = (position.value(Shape.PUNG, tile)[0] for tile in (ours, better))
    if position.earns_tai(ours) and not (rival and position.earns_tai(better)):
        yield Why.TAI_GIVEN_UP.fact(held=held, unseen=position.unseen[ours])
    elif held > 1 == position.held[better]:
        yield Why.PAIR_BROKEN.fact(held=held)
    elif hu > less and held >= position.held[better]:
        yield Why.MAJOR_GIVEN_UP.fact()
