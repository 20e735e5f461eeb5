"""The policy that `train.py` saved, as a bot. From the root of a clone:

    grimdeck simulate devacurse --bots examples.train.trained:Trained,easy

It reads policy.zip, or the file that the environment variable POLICY names.
"""

import os

import torch
from sb3_contrib import MaskablePPO

from grimdeck import research


class Trained:
    def __init__(self):
        torch.set_num_threads(1)  # Each worker has a core of its own.
        self.model = MaskablePPO.load(os.environ.get("POLICY", "policy.zip"), device="cpu")
        self.codec = self.set_up = None

    def __call__(self, turn):
        if (set_up := (turn.game, turn.players, turn.options)) != self.set_up:
            self.codec, self.set_up = research.Codec(*set_up), set_up
        if self.codec.signature != self.model.signature:
            raise ValueError("this policy was trained for another game, or for other cards")
        seen = self.codec.observe(turn)
        action, _ = self.model.predict(
            seen["observation"], action_masks=seen["action_mask"], deterministic=True
        )
        return self.codec.spell(action)
