"""Train MaskablePPO, rate it in the arena, and let it play a match in a hall.

pip install '.[rl]' sb3-contrib
python examples/train_ppo.py doudizhu --steps 200000 --hall http://127.0.0.1:8000
"""

import argparse

import torch
from gymnasium.wrappers import NormalizeReward
from sb3_contrib import MaskablePPO

import chaguan
from chaguan.bots.arena import RoundRobin
from chaguan.client import Client


class Policy:
    """A trained model as a bot."""

    def __init__(self, model):
        self.model = model

    def choose(self, view):
        seen = chaguan.encode(view)
        number, _ = self.model.predict(
            seen["observation"], action_masks=seen["action_mask"], deterministic=True
        )
        return chaguan.action_names(view.game)[number]


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("game", choices=["doudizhu", "wenling"])
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--hall", metavar="URL")
    args = parser.parse_args()

    torch.set_num_threads(1)  # more only slow so small a network down
    env = NormalizeReward(chaguan.gym_env(args.game, opponents="normal"), gamma=1)
    model = MaskablePPO("MlpPolicy", env, n_steps=512, gamma=1, device="cpu", seed=0)
    model.learn(args.steps).save(f"ppo-{args.game}")
    bot = Policy(model)

    bots = {"ppo": bot, "random": "random", "easy": "easy", "normal": "normal"}
    print(RoundRobin(args.game, bots).run(args.deals))

    if args.hall:
        client = Client(args.hall, "PPO", identity="ppo-identity.json")
        code = client.open_room(args.game, bots=["normal"] * 3, hands=2, spectators=True)
        print("Watch it in room", code, flush=True)
        print("Totals:", client.play(code, bot).totals)
