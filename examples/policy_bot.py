"""A small network for four-player `classic`, and a bot that plays by it. train_policy.py trains it.

A hand is a graph: the numbers are its nodes, and the tiles join them. The network passes messages along the
tiles, then scores each legal move from its two numbers. What it learns of one number thus holds for all.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from mexican_train import Move, View
from mexican_train.env import move_for, observe

WEIGHTS = Path(__file__).with_name("policy.pt")
PLAYERS, NUMBERS, TILES = 4, 13, 91
WIDTH, LAYERS = 32, 3
MOST_CHOICES = 24  # A turn hardly ever has more, and then the policy picks among these.

# The layout of observations and actions is in docs/training.md.
ROWS = 3 * PLAYERS + 4  # Those with a value for each number: ends, open doubles, lacks, and so on.
REST = 5 * PLAYERS + 5
TILE_AT = torch.tensor(
    [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for b in range(NUMBERS)] for a in range(NUMBERS)]
)
PLAYS = torch.cartesian_prod(torch.arange(PLAYERS + 1), torch.arange(NUMBERS), torch.arange(NUMBERS))
# Each action's train and two numbers. A draw and a pass are given trains of their own.
ACTIONS = torch.cat([torch.tensor([[PLAYERS + 1, 0, 0], [PLAYERS + 2, 0, 0]]), PLAYS])


def inputs(observed: Mapping[str, Any]) -> tuple[Tensor, Tensor]:
    """The observations, and each one's legal actions, filled out with -1."""
    is_legal, actions = torch.from_numpy(observed["action_mask"]).topk(MOST_CHOICES)
    return torch.from_numpy(observed["observation"]), actions.masked_fill(is_legal == 0, -1)


class Policy(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.reading = nn.Linear(ROWS + 4, WIDTH)
        self.passing = nn.ModuleList(nn.Linear(2 * WIDTH, WIDTH) for _ in range(LAYERS))
        self.summing = nn.Sequential(nn.Linear(2 * WIDTH + REST, 2 * WIDTH), nn.ReLU())
        self.trains = nn.Embedding(PLAYERS + 3, WIDTH // 2)
        self.scoring = head(4 * WIDTH + WIDTH // 2)
        self.valuing = head(2 * WIDTH)

    def forward(self, observations: Tensor, choices: Tensor) -> tuple[Any, Tensor]:
        """For each game, the chances of its choices, and the reward that it expects of the round."""
        hand, _, table, rows, rest = observations.split([TILES, TILES, TILES, ROWS * NUMBERS, REST], dim=1)
        graph, rows = hand[:, TILE_AT], rows.unflatten(1, (ROWS, NUMBERS))
        pips = torch.linspace(0, 1, NUMBERS).expand(len(hand), -1)
        counts = [pips, graph.diagonal(dim1=1, dim2=2), graph.sum(2) / 2, table[:, TILE_AT].mean(2)]
        numbers = self.reading(torch.cat([rows.mT, torch.stack(counts, 2)], 2)).relu()
        for layer in self.passing:
            numbers = numbers + layer(torch.cat([numbers, graph @ numbers], 2)).relu()
        own_end = (rows[:, :1] @ numbers).squeeze(1)
        whole = self.summing(torch.cat([numbers.mean(1), own_end, rest], 1))

        game, place = (choices >= 0).nonzero(as_tuple=True)
        train, near, far = ACTIONS[choices[game, place]].T
        traits = torch.cat([whole[game], numbers[game, near], numbers[game, far], self.trains(train)], 1)
        scores = torch.full(choices.shape, -1e9).index_put((game, place), self.scoring(traits))
        return torch.distributions.Categorical(logits=scores, validate_args=False), self.valuing(whole)


def head(size: int) -> nn.Module:
    return nn.Sequential(nn.Linear(size, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, 1), nn.Flatten(0))


class Learner:
    def __init__(self, seed: int | None = None) -> None:
        torch.set_num_threads(1)  # The arena has a process for each core.
        self.policy = Policy().requires_grad_(False)
        self.policy.load_state_dict(torch.load(WEIGHTS))

    def choose(self, view: View) -> Move:
        if len(moves := view.legal_moves()) == 1:
            return moves[0]
        observation, choices = inputs(observe(view))
        chances, _ = self.policy(observation[None], choices[None])
        return move_for(int(choices[chances.mode[0]]), view)
