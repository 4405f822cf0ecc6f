"""Trains the network of policy_bot.py against `planner` by PPO, plots its curve, and enters it in the arena.

    python train_policy.py

It needs the extra `rl`, PyTorch and Matplotlib. It writes policy.pt and curve.png beside itself.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import torch
from matplotlib.figure import Figure
from policy_bot import PLAYERS, WEIGHTS, Policy, inputs
from torch import Tensor

from mexican_train.env import vector_env

HERE = Path(__file__).parent
GAMES, STEPS = 512, 32  # Each update learns from that many steps of that many games.
BATCH = 512
LEARNING_RATE = 0.003
TRACE = 0.7  # The lambda of generalised advantage estimation.
CLIP, ENTROPY_WEIGHT = 0.2, 0.003
POINTS = 30  # Rewards are divided by this, to be near 1.


class Steps(NamedTuple):
    observations: Tensor
    choices: Tensor
    chosen: Tensor
    log_chances: Tensor
    values: Tensor
    rewards: Tensor


def experience(policy: Policy, seed: int) -> Iterator[Steps]:
    """Plays on for ever by the policy as it then is. Each tensor is by step and game."""
    games = vector_env(GAMES, players=PLAYERS, rules="classic", opponents="planner")
    observed, _ = games.reset(seed=seed * GAMES)
    while True:
        steps = []
        for _ in range(STEPS):
            observations, choices = inputs(observed)
            with torch.no_grad():
                chances, values = policy(observations, choices)
            chosen = chances.sample()
            observed, rewards, *_ = games.step(choices[torch.arange(GAMES), chosen].numpy())
            earned = torch.from_numpy(rewards).float() / POINTS
            steps.append(Steps(observations, choices, chosen, chances.log_prob(chosen), values, earned))
        yield Steps(*map(torch.stack, zip(*steps, strict=True)))


def advantages_of(steps: Steps) -> Tensor:
    """How much better each step turned out than was expected. The last step only lends its value."""
    advantages = torch.zeros_like(steps.values)
    for step in reversed(range(STEPS - 1)):
        later = steps.values[step + 1] + TRACE * advantages[step + 1]
        # A reward ends a round, and no move has any bearing on the next one.
        outcome = torch.where(steps.rewards[step] != 0, steps.rewards[step], later)
        advantages[step] = outcome - steps.values[step]
    return advantages[:-1].flatten()


def learn(policy: Policy, optimizer: torch.optim.Optimizer, played: Steps) -> None:
    """One pass, since new steps cost less than learning from them does."""
    advantages = advantages_of(played)
    steps = Steps(*(each[:-1].flatten(0, 1) for each in played))
    for batch in torch.randperm(len(advantages)).split(BATCH):
        chances, values = policy(steps.observations[batch], steps.choices[batch])
        ratios = (chances.log_prob(steps.chosen[batch]) - steps.log_chances[batch]).exp()
        gains = torch.min(ratios * advantages[batch], ratios.clamp(1 - CLIP, 1 + CLIP) * advantages[batch])
        errors = values - (steps.values[batch] + advantages[batch])
        optimizer.zero_grad()
        (errors**2 / 2 - gains - ENTROPY_WEIGHT * chances.entropy()).mean().backward()
        torch.nn.utils.clip_grad_norm_(policy.parameters(), 0.5)
        optimizer.step()


def train(policy: Policy, updates: int, seed: int) -> list[float]:
    """Gives the curve: for each update, the points a round by which the policy led its rivals."""
    optimizer = torch.optim.Adam(policy.parameters(), LEARNING_RATE, fused=True)
    slowing = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, updates)
    curve, start = [], monotonic()
    for update, steps in zip(range(1, updates + 1), experience(policy, seed), strict=False):
        learn(policy, optimizer, steps)
        slowing.step()
        curve.append(POINTS * float(steps.rewards[steps.rewards != 0].mean()))
        if update % 20 == 0:
            lead, seconds = sum(curve[-20:]) / 20, monotonic() - start
            print(
                f"{update * GAMES * STEPS:,} steps, {seconds:.0f} s: {lead:+.1f} points a round", flush=True
            )
    return curve


def plot(curve: list[float], file: Path) -> None:
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([GAMES * STEPS * (update + 1) / 1e6 for update in range(len(curve))], curve, linewidth=0.8)
    axes.axhline(0, color="black", linestyle="--", linewidth=0.8, label="level with planner")
    axes.set(xlabel="Millions of decisions", ylabel="Lead over three planners, points a round")
    axes.legend(loc="lower right")
    figure.savefig(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--updates", type=int, default=240, help="how long to train")
    parser.add_argument("--games", type=int, default=400, help="how many to play in the arena")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)  # The network is too small to gain from more.
    torch.manual_seed(options.seed)
    policy = Policy()
    curve = train(policy, options.updates, options.seed)
    torch.save(policy.state_dict(), WEIGHTS)
    plot(curve, HERE / "curve.png")

    # Training takes the seeds from 0 up, so the arena's deals are new.
    contest = f"--bots policy_bot:Learner,planner,planner,planner --games {options.games} --seed -1"
    sys.exit(subprocess.call([sys.executable, "-m", "mexican_train", "simulate", *contest.split()], cwd=HERE))


if __name__ == "__main__":
    main()
