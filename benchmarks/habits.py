"""Whether the coach names first a habit that is planted in a `normal` bot.

Each habit is planted as a rule of thumb that knows nothing of the coach. The bot plays whole hands
against three `normal` bots, and makes its own usual mistakes besides. Every habit meets the same
deals, so a decision that two share is judged once.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from typing import Any

import chaguan
from chaguan.bots.review import (
    HabitTally,
    ReviewedMove,
    decisions,
    judge,
    rank_habits,
    tally_habits,
)
from chaguan.bots.wenling.aids import aids
from chaguan.core.registry import NAMES

TRIALS = 200

Plant = Callable[[Any, str], str | None]
"""For a view and the bot's own choice: what to play instead, if anything."""


def legal(view: Any, *actions: str) -> str | None:
    return next((action for action in actions if action in view.legal_actions), None)


def plays(view: Any, *kinds: str) -> list[str]:
    """From low to high."""
    return [play.action for play in view.legal_plays if play.kind in kinds]


def kind_of(view: Any, action: str) -> str:
    return next((play.kind for play in view.legal_plays if play.action == action), "call")


def opposes(view: Any, seat: int) -> bool:
    return bool((view.seat == view.landlord) != (seat == view.landlord))


def must_beat(view: Any, opponent: bool) -> bool:
    return view.to_beat is not None and opposes(view, view.to_beat.seat) == opponent


def goes_out(view: Any, action: str) -> bool:
    return view.phase == "play" and action != "pass" and len(action) - 5 == len(view.hand)


def singles_of(view: Any, least: int, most: int) -> list[str]:
    held = Counter(card[0] for card in view.hand)
    return [play for play in plays(view, "single") if least <= held[play[-1]] <= most]


def breaks_a_bomb(view: Any, choice: str) -> str | None:
    may_bomb = view.seats[view.seat].bombs_left != 0
    return legal(view, *singles_of(view, 4, 4)) if may_bomb and choice != "pass" else None


def leads_one_card(view: Any, choice: str) -> str | None:
    plain = view.to_beat is None and kind_of(view, choice) not in ("call", "bomb", "four_jokers")
    return f"play {choice[5]}" if plain and f"play {choice[5]}" in singles_of(view, 1, 3) else None


def answers_with_the_highest(view: Any, choice: str) -> str | None:
    kind = kind_of(view, choice)
    return plays(view, kind)[-1] if view.to_beat and kind in ("single", "pair") else None


def plays_low_to_a_finisher(view: Any, choice: str) -> str | None:
    left = {seat.cards_left for number, seat in enumerate(view.seats) if opposes(view, number)}
    return legal(view, *plays(view, *["single"] * (1 in left), *["pair"] * (2 in left)))


def beats_a_partner(view: Any, choice: str) -> str | None:
    return legal(view, *plays(view, view.to_beat.kind)) if must_beat(view, False) else None


def discards(view: Any) -> list[Any]:
    """The nearest to ready first, and of those the widest."""
    return sorted(aids(view).discards, key=lambda each: (each.shanten, -each.useful))


def throws(view: Any, wanted: Callable[[str], bool]) -> str | None:
    return legal(view, *(f"discard {each.tile}" for each in discards(view) if wanted(each.tile)))


def held_by(view: Any) -> list[str]:
    own = view.seats[view.seat]
    return [tile for tile in (*own.hand, own.drawn) if tile and tile not in view.wilds]


def always(verb: str) -> Plant:
    def plant(view: Any, choice: str) -> str | None:
        claims = [action for action in view.legal_actions if action.startswith(verb)]
        return legal(view, *claims) if choice == "pass" else None

    return plant


def never(verb: str) -> Plant:
    def plant(view: Any, choice: str) -> str | None:
        if not choice.startswith(verb):
            return None
        return legal(view, "pass") or throws(view, lambda _: True)

    return plant


def on_discards(pick: Callable[[Any], str | None]) -> Plant:
    return lambda view, choice: pick(view) if choice.startswith("discard") else None


def steps_back(view: Any) -> str | None:
    nearest, *others = discards(view)
    further = [each.tile for each in others if each.shanten > nearest.shanten]
    return throws(view, further.__contains__) if view.live % 3 == 0 else None


def narrows(view: Any) -> str:
    return f"discard {min(discards(view), key=lambda each: (each.shanten, each.useful)).tile}"


def throws_the_long_suit(view: Any) -> str | None:
    suits = Counter(tile[-1] for tile in held_by(view) if tile[-1] != "z")
    suits.update(tile[-1] for meld in view.seats[view.seat].melds for tile in meld.tiles)
    longest = max("mps", key=suits.__getitem__)
    near = suits.total() - suits["z"] - suits[longest] <= 4
    return throws(view, lambda tile: tile[-1] == longest) if near else None


def throws_a_tai(view: Any) -> str | None:
    return throws(view, (f"{view.seats[view.seat].wind + 1}z", "6z", "7z").__contains__)


def throws_middle_tiles_late(view: Any) -> str | None:
    return throws(view, lambda tile: tile[0] in "456" and tile[1] != "z") if view.late else None


PLANTS: dict[str, dict[str, Plant]] = {
    "doudizhu": {
        "overbid": lambda view, _: legal(view, "bid 3"),
        "underbid": lambda view, _: "pass" if view.phase == "bidding" else None,
        "missed_finish": lambda view, choice: (
            legal(view, "pass") if goes_out(view, choice) else None
        ),
        "early_bomb": lambda view, _: legal(view, *plays(view, "bomb") * must_beat(view, True)),
        "hoarded_bomb": lambda view, choice: (
            legal(view, "pass") if kind_of(view, choice) == "bomb" else None
        ),
        "broken_bomb": breaks_a_bomb,
        "broken_combination": leads_one_card,
        "over_partner": beats_a_partner,
        "timid_pass": lambda view, choice: (
            "pass" if must_beat(view, True) and kind_of(view, choice) != "bomb" else None
        ),
        "wasted_high_cards": answers_with_the_highest,
        "loose_guard": plays_low_to_a_finisher,
    },
    "wenling": {
        "refused_win": lambda view, choice: legal(view, "pass") if choice == "win" else None,
        "idle_chow": always("chow"),
        "idle_pung": always("pung"),
        "missed_chow": never("chow"),
        "missed_pung": never("pung"),
        "missed_kong": never("kong"),
        "step_back": on_discards(steps_back),
        "narrow_discard": on_discards(narrows),
        "thrown_tai": on_discards(throws_a_tai),
        "broken_pair": on_discards(
            lambda view: throws(view, lambda tile: held_by(view).count(tile) == 2)
        ),
        "ignored_flush": on_discards(throws_the_long_suit),
        "risky_discard": on_discards(throws_middle_tiles_late),
    },
}


class Study:
    """The reviews of one game's planted players."""

    def __init__(self, name: str) -> None:
        self._name, self._bot = name, chaguan.new_bot(name)
        self._judged: dict[object, ReviewedMove] = {}

    def review(self, plant: Plant, seed: int) -> list[ReviewedMove]:
        game, planted = chaguan.new_game(self._name, seed), seed % 4
        while game.waiting:
            view = game.view(seat := game.waiting[0])
            choice = self._bot.choose(view)
            game.play(seat, (seat == planted and plant(view, choice)) or choice)
        moves = []
        for decision in decisions(game.record(), planted):
            if (key := (seed, *game.actions[: decision.number])) not in self._judged:
                self._judged[key] = judge(decision)
            moves.append(self._judged[key])
        return moves


def named_first(hands: list[list[HabitTally]]) -> str | None:
    ranked = rank_habits(tally for tallies in hands for tally in tallies)
    return ranked[0].habit if ranked else None


def measure(name: str, pool: int, sizes: list[int], first_seed: int) -> None:
    study, chance, others = Study(name), random.Random(0), []
    print(f"{name}: named first in trials of {sizes} hands, resampled from {pool}")
    for habit, plant in PLANTS[name].items():
        hands = [tally_habits(study.review(plant, first_seed + seed)) for seed in range(pool)]
        firsts = (
            sum(named_first(chance.choices(hands, k=size)) == habit for _ in range(TRIALS))
            for size in sizes
        )
        shares = ", ".join(f"{count / TRIALS:.0%}" for count in firsts)
        times = sum(each.times for tallies in hands for each in tallies if each.habit == habit)
        print(f"  {habit}: {shares}; a mistake {times / pool:.2f} times a hand", flush=True)
        others += [each for tallies in hands for each in tallies if each.habit != habit]
    usual = (f"{each.habit} {each.times / each.chances:.2f}" for each in rank_habits(others))
    print("  share of chances taken where it was not planted:", ", ".join(usual))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=NAMES, action="append")
    parser.add_argument("--pool", type=int, default=200, help="of hands for each habit")
    parser.add_argument("--hands", type=int, nargs="+", default=[20, 60], help="in a trial")
    parser.add_argument("--seed", type=int, default=1000, help="of the first deal")
    options = parser.parse_args()
    for name in options.game or NAMES:
        measure(name, options.pool, options.hands, options.seed)
