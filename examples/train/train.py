"""Trains MaskablePPO at a game: first to imitate exported self-play, then by playing against a bot.

    grimdeck export devacurse --bots easy --games 6000 --out self-play
    python examples/train/train.py self-play

It writes policy.zip, which `trained.py` seats as a bot, and its learning curve as policy.csv.
"""

import argparse
import csv
import time
from pathlib import Path

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

import grimdeck
from grimdeck import research

RIVALS = ("random", "easy")
# Far from the seeds of self-play and of PPO's games, so that no deal in a trial was ever trained on.
TRIAL_SEED = 10**12
PPO_SEED = 10**9
BATCH = 256


class Trunk(BaseFeaturesExtractor):
    """Cells are counts, from flags up to life, and the logarithm brings them to one scale."""

    def __init__(self, space, width=256):
        super().__init__(space, width)
        self.layers = nn.Sequential(
            nn.Linear(space.shape[0], width), nn.ReLU(), nn.Linear(width, width), nn.ReLU()
        )

    def forward(self, observations):
        return self.layers(observations.log1p())


def new_model(game, seed):
    games = make_vec_env(lambda: research.gym_env(game, bots="easy"), n_envs=32)
    shape = {
        "features_extractor_class": Trunk,
        "net_arch": {"pi": [128], "vf": [64]},
        "activation_fn": nn.ReLU,
        "ortho_init": False,
    }
    model = MaskablePPO(
        "MlpPolicy",
        games,
        policy_kwargs=shape,
        learning_rate=1e-4,
        n_steps=256,
        batch_size=2 * BATCH,
        n_epochs=2,
        gamma=1.0,
        clip_range=0.1,
        seed=PPO_SEED + 1000 * seed,
        device="cpu",
    )
    # Saved with the model, so that its bot can refuse a set-up with other actions or observations.
    model.signature = research.Codec(game).signature
    return model


def imitate(model, folder, optimizer):
    """One pass over the self-play. The policy learns the bots' choices, and the critic their results."""
    policy = model.policy
    for part in research.read_self_play(folder):
        if part["signature"] != model.signature:
            raise SystemExit(f"{folder} was exported for another game, or other options.")
        choices = np.random.permutation(np.flatnonzero(part["masks"].sum(axis=1) > 1))
        for rows in np.array_split(choices, max(1, len(choices) // BATCH)):
            seen, masks, actions, results = (
                torch.as_tensor(part[key][rows]) for key in ("observations", "masks", "actions", "results")
            )
            for_actor, for_critic = policy.mlp_extractor(policy.extract_features(seen))
            logits = policy.action_net(for_actor).masked_fill(~masks, -1e8)
            values = policy.value_net(for_critic).flatten()
            loss = nn.functional.cross_entropy(logits, actions.long()) + nn.functional.mse_loss(
                values, results
            )
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()


def win_rate(model, game, rival, games, seed=TRIAL_SEED):
    """Each place in the batch gives its first game alone, or short games would count for more."""
    batch = research.vector_env(game, games, bots=rival)
    seen, infos = batch.reset(seed=seed)
    results = np.full(games, np.nan)
    while (playing := np.isnan(results)).any():
        masks = infos["action_mask"]
        actions = masks.argmax(axis=1)
        actions[playing] = model.predict(seen[playing], action_masks=masks[playing], deterministic=True)[0]
        seen, rewards, ended, _, infos = batch.step(actions)
        results[playing & ended] = rewards[playing & ended]
    return results.mean()


def stages(model, given):
    """Trains, and pauses with a name wherever the curve should have a point."""
    yield "untrained"
    optimizer = torch.optim.AdamW(model.policy.parameters(), lr=2e-3, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, max(1, given.epochs))
    for _ in range(given.epochs):
        imitate(model, given.self_play, optimizer)
        schedule.step()
        yield "imitation"
    while model.num_timesteps < given.steps:
        model.learn(min(given.steps, 65_536), reset_num_timesteps=False)
        yield "PPO"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("self_play", type=Path, help="a folder that grimdeck export wrote")
    parser.add_argument("--game", default="devacurse")
    parser.add_argument("--epochs", type=int, default=3, help="passes over the self-play")
    parser.add_argument("--steps", type=int, default=262_144, help="moves to learn from with PPO")
    parser.add_argument("--trial-games", type=int, default=200, help="for each point of the curve")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("policy.zip"))
    given = parser.parse_args()
    if given.out.exists():
        parser.error(f"{given.out} exists. Name another file with --out.")
    try:
        research.read_self_play(given.self_play)
        model = new_model(given.game, given.seed)
    except grimdeck.GrimdeckError as error:
        parser.error(str(error))

    with given.out.with_suffix(".csv").open("w", newline="", buffering=1) as file:
        curve = csv.writer(file)
        curve.writerow(["stage", "cpu_seconds", "ppo_steps", *RIVALS])
        for stage in stages(model, given):
            rates = {rival: win_rate(model, given.game, rival, given.trial_games) for rival in RIVALS}
            curve.writerow([stage, round(time.process_time()), model.num_timesteps, *rates.values()])
            told = ", ".join(f"{rate:.1%} against {rival}" for rival, rate in rates.items())
            print(f"{time.process_time():5.0f} s of CPU, {stage}: {told}", flush=True)
            model.save(given.out)


if __name__ == "__main__":
    main()
