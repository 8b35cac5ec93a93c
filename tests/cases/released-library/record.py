"""Writes this folder's files. Run it with the first release (commit 49d075d) installed:

    python record.py CHECKOUT_OF_THAT_RELEASE

`examples.md` has every Python example of that release's docs. Each line of `hands.jsonl` is a
record, with its scores and with what each level of bot chose at some of its positions.
"""

import json
import random
import re
import sys
from pathlib import Path

import numpy as np

import chaguan
from chaguan.bots.doudizhu.network import Network, shipped_network

HERE = Path(__file__).parent
HANDS, POSITIONS = 25, 20  # of each game, and in each hand
TIE = 0.01  # Wenling prices this close may swap places on another processor


def examples(checkout):
    for page in [checkout / "README.md", *sorted(checkout.glob("docs/*.md"))]:
        if found := re.findall(
            r"^```python\n.*?^```\n", page.read_text("utf-8"), re.MULTILINE | re.DOTALL
        ):
            yield "\n".join([f"## {page.name}\n", *found])


def play(name, seed):
    """A hand under any house rules or none, by two levels of bot with some random moves."""
    chance = random.Random(seed)
    choices = type(chaguan.new_game(name, 0).rules).choices()
    rules = {rule: chance.choice(choices[rule]) for rule in choices} if seed % 2 else None
    game, views = chaguan.new_game(name, seed, rules=rules), []
    bots = [chaguan.new_bot(name, level) for level in ("normal", "easy", "normal", "normal")]
    while game.waiting:
        views.append(view := game.view(seat := game.waiting[0]))
        at_random = chance.random() < 0.05 and "win" not in view.legal_actions
        game.play(seat, chance.choice(view.legal_actions) if at_random else bots[seat].choose(view))
    return game, views


def expert_choices(view):
    """Its choice, and any other that a processor's rounding might lead it to."""
    expert = chaguan.new_bot(view.game, "expert")
    if view.game == "wenling":
        prices = expert.appraise(view)
        return [price.action for price in prices if price.expected > prices[0].expected - TIE]
    noise = np.random.default_rng(0)
    weights = shipped_network().weights
    blurred = {name: w * noise.normal(1, 1e-5, w.shape) for name, w in weights.items()}
    return sorted({expert.choose(view), type(expert)(network=Network(blurred)).choose(view)})


def hands(name):
    seed = kept = 0
    while kept < HANDS:
        game, views = play(name, seed := seed + 1)
        numbers = [n for n, view in enumerate(views) if len(view.legal_actions) > 1]
        if len(numbers) < POSITIONS:
            continue
        random.Random(seed).shuffle(numbers)
        numbers.sort(key=lambda n: "win" not in views[n].legal_actions)
        easy, normal = (chaguan.new_bot(name, level) for level in ("easy", "normal"))
        choices = {
            n: [easy.choose(views[n]), normal.choose(views[n]), *expert_choices(views[n])]
            for n in sorted(numbers[:POSITIONS])
        }
        kept += 1
        yield {"seed": seed, "record": game.record(), "scores": game.scores, "choices": choices}


if __name__ == "__main__":
    (HERE / "examples.md").write_text("\n".join(examples(Path(sys.argv[1]))), "utf-8")
    with (HERE / "hands.jsonl").open("w", encoding="utf-8") as file:
        for name in ("doudizhu", "wenling"):
            for hand in hands(name):
                print(json.dumps(hand, ensure_ascii=False, separators=(",", ":")), file=file)
