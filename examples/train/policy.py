"""A policy for Devacurse that scores each legal move from what it names and from the whole table.

`MlpPolicy` also works, but it must learn `attack 0` and `attack 1` apart, and so needs far more games.
"""

import numpy as np
import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import nn

from examples.train.features import cards_of, counts_of, fighters_of, what_moves_name

WIDTH = 128


def head():
    return nn.Sequential(nn.Linear(WIDTH, WIDTH // 2), nn.ReLU(), nn.Linear(WIDTH // 2, 1))


class Network(nn.Module):
    def __init__(self, codec):
        super().__init__()
        self.codec, self.names = codec, what_moves_name(codec)
        seen, fighters, counts = self.read(np.zeros((1, codec.size)))
        self.register_buffer("mean", torch.zeros(counts.shape[1]))
        self.register_buffer("spread", torch.ones(counts.shape[1]))
        self.table = nn.Sequential(nn.Linear(counts.shape[1], WIDTH), nn.ReLU())
        self.gate, self.context = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.kind = nn.Embedding(int(self.names[:, 0].max()) + 1, WIDTH)
        self.subject, self.target = (nn.Embedding(seen["hands"].shape[2] + 1, WIDTH) for _ in range(2))
        self.fighters = nn.Linear(2 * fighters.shape[-1], WIDTH)
        self.score, self.value = head(), head()
        for embedding in (self.kind, self.subject, self.target):
            nn.init.normal_(embedding.weight, std=0.3)

    def read(self, observations):
        fields = self.codec.split(np.asarray(observations).astype(np.float32))
        seen = {name: torch.as_tensor(cells) for name, cells in fields.items()}
        fighters = fighters_of(seen)
        return seen, fighters, counts_of(seen, fighters)

    def calibrate(self, observations):
        """Bring the table's counts, from flags up to life, to one scale."""
        *_, counts = self.read(observations)
        self.mean, self.spread = counts.mean(dim=0), counts.std(dim=0) + 0.3

    def forward(self, observations, masks):
        """Each row's legal actions, padded with -1; their distribution; and the chance of winning."""
        seen, fighters, counts = self.read(observations)
        table = self.table((counts - self.mean) / self.spread)
        values = self.value(table).sigmoid()
        if masks is None:
            return None, None, values
        # About ten actions of two thousand are legal, so only those are scored.
        legal = np.flatnonzero(np.asarray(masks, bool))
        rows, actions = map(torch.as_tensor, np.divmod(legal, len(self.names)))
        moves = self.traits_of(rows, actions, fighters, cards_of(seen))
        # The table weighs each trait of a move, and then adds its own.
        weights, own = (layer(table).index_select(0, rows) for layer in (self.gate, self.context))
        scores = self.score((moves * (1 + weights) + own).relu()).flatten()

        columns = torch.arange(len(rows)) - torch.searchsorted(rows, rows)
        shape = len(table), int(columns.max()) + 1
        logits = torch.full(shape, -1e9).index_put((rows, columns), scores)
        choice = torch.distributions.Categorical(logits=logits, validate_args=False)
        return torch.full(shape, -1).index_put((rows, columns), actions), choice, values

    def traits_of(self, rows, actions, fighters, cards):
        kind, acting, subject, aimed_at, target = self.names[actions].unbind(1)
        fighters = nn.functional.pad(fighters.flatten(1, 2), (0, 0, 0, 1))
        pair = self.fighters(torch.cat([fighters[rows, acting], fighters[rows, aimed_at]], dim=1))
        return self.kind(kind) + self.subject(cards[rows, subject]) + self.target(cards[rows, target]) + pair


class MovePolicy(MaskableActorCriticPolicy):
    """`Network`, behind the methods that MaskablePPO calls."""

    def __init__(self, *arguments, codec, **settings):
        self.codec = codec
        super().__init__(*arguments, **settings)

    def _build(self, lr_schedule):
        self.network = Network(self.codec)
        self.optimizer = self.optimizer_class(self.parameters(), lr=lr_schedule(1), **self.optimizer_kwargs)

    def forward(self, obs, deterministic=False, action_masks=None):
        legal, choice, values = self.network(obs, action_masks)
        columns = choice.mode if deterministic else choice.sample()
        return legal.gather(1, columns.unsqueeze(1)).flatten(), values, choice.log_prob(columns)

    def evaluate_actions(self, obs, actions, action_masks=None):
        legal, choice, values = self.network(obs, action_masks)
        columns = (legal == actions.unsqueeze(1)).byte().argmax(dim=1)
        return values, choice.log_prob(columns), choice.entropy()

    def predict_values(self, obs):
        return self.network(obs, None)[2]

    def _predict(self, observation, deterministic=False, action_masks=None):
        return self(observation, deterministic, action_masks)[0]
