"""Trains MaskablePPO at Devacurse: first to imitate exported self-play, then by playing against a bot.

    grimdeck export devacurse --bots easy --games 2500 --out self-play
    python -m examples.train.train self-play

It writes policy.zip, which `trained.py` seats as a bot, and its learning curve as policy.csv.
It needs the extra `train`.
"""

import argparse
import csv
import time
from pathlib import Path

import grimdeck
from grimdeck import research

try:
    import numpy as np
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env

    from examples.train.policy import MovePolicy
except ModuleNotFoundError as error:
    raise SystemExit(f'{error}. Install the extra "train". In a clone: pip install ".[train]"') from None

GAME = "devacurse"
RIVALS = ("random", "easy")
# Far from the seeds of self-play and of PPO's games, so that no deal in a trial was ever trained on.
TRIAL_SEED = 10**12
PPO_SEED = 10**9
BATCH = 192
CRITIC_WEIGHT = 0.5


def new_model(seed):
    codec = research.Codec(GAME)
    model = MaskablePPO(
        MovePolicy,
        make_vec_env(lambda: research.gym_env(GAME, bots="easy"), n_envs=64),
        policy_kwargs={"codec": codec},
        learning_rate=1e-4,
        n_steps=128,
        batch_size=2 * BATCH,
        n_epochs=2,
        gamma=1.0,
        clip_range=0.1,
        seed=PPO_SEED + 1000 * seed,
        device="cpu",
    )
    # Saved with the model, so that its bot can refuse a set-up with other actions or observations.
    model.signature = codec.signature
    return model


def imitate(model, parts, optimizer, schedule):
    """One pass over the self-play. The policy learns the bots' choices, and the critic their results."""
    for part in parts:
        choices = np.random.permutation(np.flatnonzero(part["masks"].sum(axis=1) > 1))
        for rows in np.array_split(choices, max(1, len(choices) // BATCH)):
            seen, masks, actions, results = (
                torch.as_tensor(part[key][rows]) for key in ("observations", "masks", "actions", "results")
            )
            values, log_chances, _ = model.policy.evaluate_actions(seen, actions, masks)
            loss = CRITIC_WEIGHT * (values.flatten() - results).square().mean() - log_chances.mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        schedule.step()


def win_rate(model, rival, games, seed=TRIAL_SEED):
    """Each place in the batch gives its first game alone, or short games would count for more."""
    batch = research.vector_env(GAME, games, bots=rival)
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
    parts = len(list(given.self_play.glob("*.npz")))
    optimizer = torch.optim.AdamW(model.policy.parameters(), lr=4e-3, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, max(1, given.epochs * parts))
    for _ in range(given.epochs):
        imitate(model, research.read_self_play(given.self_play), optimizer, schedule)
        yield "imitation"
    while model.num_timesteps < given.steps:
        model.learn(min(given.steps, 65_536), reset_num_timesteps=False)
        yield "PPO"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("self_play", type=Path, help="a folder that grimdeck export wrote")
    parser.add_argument("--epochs", type=int, default=2, help="passes over the self-play")
    parser.add_argument("--steps", type=int, default=131_072, help="moves to learn from with PPO")
    parser.add_argument("--trial-games", type=int, default=200, help="for each point of the curve")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("policy.zip"))
    given = parser.parse_args()
    for path in (given.out, given.out.with_suffix(".csv")):
        if path.exists():
            parser.error(f"{path} exists. Name another file with --out.")
    try:
        sample = next(research.read_self_play(given.self_play))
    except grimdeck.GrimdeckError as error:
        parser.error(str(error))
    torch.set_num_threads(1)  # So that the curve's CPU time is also its time on the clock.
    model = new_model(given.seed)
    if sample["signature"] != model.signature:
        parser.error(f"{given.self_play} is not Devacurse with its default decks.")
    model.policy.network.calibrate(sample["observations"])

    with given.out.with_suffix(".csv").open("w", newline="", buffering=1) as file:
        curve = csv.writer(file)
        curve.writerow(["stage", "cpu_seconds", "ppo_steps", *RIVALS])
        for stage in stages(model, given):
            rates = {rival: win_rate(model, rival, given.trial_games) for rival in RIVALS}
            curve.writerow([stage, round(time.process_time()), model.num_timesteps, *rates.values()])
            told = ", ".join(f"{rate:.1%} against {rival}" for rival, rate in rates.items())
            print(f"{time.process_time():5.0f} s of CPU, {stage}: {told}", flush=True)
            model.save(given.out)


if __name__ == "__main__":
    main()
