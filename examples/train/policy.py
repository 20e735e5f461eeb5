"""A policy for Devacurse that scores each legal move from what it names and from the whole table.

`MlpPolicy` also works, but it must learn `attack 0` and `attack 1` apart, and so needs far more games.
"""

import re

import numpy as np
import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import nn

WIDTH = 128
FIGHTERS = 9  # A side's eight soldiers, and its hero.
SWIFT, FLYING, REACH = 0, 1, 2
TABLE = [
    "seat",
    "order",
    "life",
    "universe_sizes",
    "hand_sizes",
    "blessings",
    "means",
    "hands",
    "in_play",
    "open_cards",
    "closed_cards",
    "chosen",
    "spiral",
    "question",
    "progress",
    "owed",
    "aiming",
]
FIGHTER = ["power", "health", "prompt", "just_called", "guardian", "attacker", "defender"]
MOVE = re.compile(
    r"(?P<verb>(?:call|pray|use) (?:prayer|open|closed|soldier|hero|invention)\b(?!-)|\S+)"
    r"(?: (?P<place>\d+)| (?!own |enemy |cenotaph )(?P<card>\S+))?(?P<unaligned> unaligned)?"
    r"(?: (?P<side>own|enemy) (?P<row>\w+)(?: (?P<at>\d+))?| cenotaph (?P<recovered>\S+))?"
)


def what_moves_name(codec):
    """For each action: its kind, and for its subject and its target, a fighter and a place in `named`."""
    parts = [MOVE.fullmatch(move) for move in codec.moves]
    cards = [part["card"] for part in parts if part["verb"] == "discard"]
    places, temple = codec.fields["cards"].shape[1], codec.fields["prayers"].shape[1]
    no_fighter, first_card = 2 * FIGHTERS, 2 * (places + temple)

    def find(side, row, at, card):
        if card or not row:
            return no_fighter, first_card + (cards.index(card) + 1 if card else 0)
        if row == "prayer":
            return no_fighter, 2 * places + side * temple + at
        place = {"soldier": at, "hero": FIGHTERS - 1, "invention": FIGHTERS + at}[row]
        return side * FIGHTERS + place if place < FIGHTERS else no_fighter, side * places + place

    kinds, table = {}, []
    for part in parts:
        verb, _, row = part["verb"].partition(" ")
        if verb in ("attack", "block", "guard"):
            row = "soldier" if part["place"] else "hero"
        elif verb in ("deplete", "sacrifice"):
            row = "prayer"
        kind = kinds.setdefault((part["verb"], row, part["unaligned"], part["side"], part["row"]), len(kinds))
        subject = find(0, row, int(part["place"] or 0), part["card"])
        target = find(part["side"] == "enemy", part["row"], int(part["at"] or 0), part["recovered"])
        table.append([kind, *subject, *target])
    return torch.tensor(table)


def fighters_of(seen):
    """By side and fighter: its own numbers, and how it would fare against those across the table."""
    own = torch.stack([seen[name][:, :, :FIGHTERS] for name in FIGHTER], dim=-1)
    skills = seen["skills"].unflatten(1, (2, FIGHTERS))
    power, health, prompt, just_called, guardian, attacker, _ = own.unbind(-1)

    def theirs(cells):
        return cells.flip(1).unsqueeze(2)

    kills, dies = power.unsqueeze(3) >= theirs(health), health.unsqueeze(3) <= theirs(power)
    airborne = skills[..., FLYING] + skills[..., REACH] > 0
    blocks = theirs(prompt > guardian) & (theirs(airborne) | (skills[..., FLYING] == 0).unsqueeze(3))
    meets = [blocks, blocks & dies, blocks & ~kills, blocks & dies & ~kills]
    meets += [theirs(attacker > 0) & kills, theirs(attacker > 0) & dies]
    fares = torch.stack([each.any(dim=3) for each in meets], dim=-1)
    ready = (prompt > guardian) & (skills[..., SWIFT] >= just_called)
    present = (health > 0).unsqueeze(3)
    return (
        torch.cat([own[..., :2] / 2, own[..., 2:], skills, fares, ready.unsqueeze(3), present], dim=-1)
        * present
    )


class Network(nn.Module):
    def __init__(self, codec):
        super().__init__()
        self.fields, self.names = codec.fields, what_moves_name(codec)
        self.cards = torch.arange(codec.fields["hands"].shape[1] + 1)
        blank = self.split(torch.zeros(1, codec.size))
        fighter = fighters_of(blank).shape[-1]
        counts = self.summary(blank, fighters_of(blank)).shape[1]
        self.register_buffer("mean", torch.zeros(counts))
        self.register_buffer("spread", torch.ones(counts))
        self.table = nn.Sequential(nn.Linear(counts, WIDTH), nn.ReLU())
        self.context = nn.Linear(WIDTH, WIDTH)
        self.kind = nn.Embedding(int(self.names[:, 0].max()) + 1, WIDTH)
        self.gate = nn.Linear(WIDTH, WIDTH)
        self.subject, self.target = (nn.Embedding(len(self.cards), WIDTH) for _ in range(2))
        self.fighters = nn.Linear(2 * fighter, WIDTH)
        self.score = nn.Sequential(
            nn.ReLU(), nn.Linear(WIDTH, WIDTH // 2), nn.ReLU(), nn.Linear(WIDTH // 2, 1)
        )
        self.value = nn.Sequential(
            nn.Linear(WIDTH, WIDTH // 2), nn.ReLU(), nn.Linear(WIDTH // 2, 1), nn.Sigmoid()
        )
        for embedding in (self.kind, self.subject, self.target):
            nn.init.normal_(embedding.weight, std=0.3)

    def calibrate(self, observations):
        """Bring the table's counts, from flags up to life, to one scale."""
        seen = self.split(torch.as_tensor(observations).float())
        counts = self.summary(seen, fighters_of(seen))
        self.mean, self.spread = counts.mean(dim=0), counts.std(dim=0) + 0.3

    def split(self, observations):
        return {
            name: observations[:, field.start :][:, : torch.Size(field.shape).numel()].unflatten(
                1, field.shape
            )
            for name, field in self.fields.items()
        }

    def summary(self, seen, fighters):
        # The fighters' totals: of all, the ready and the prompt ones, and of the attacker and the defender.
        groups = fighters[..., [-1, -2, *map(FIGHTER.index, ("prompt", "attacker", "defender"))]]
        totals = groups.transpose(2, 3) @ fighters
        counts = [*(seen[name] for name in TABLE), seen["closed"].sum(2), seen["depleted"].sum(2), totals]
        return torch.cat([each.flatten(1) for each in (*counts, fighters[:, :, -1])], dim=1)

    def forward(self, observations, masks):
        """The legal actions of each row, padded; their distribution; and the chance of winning."""
        seen = self.split(observations.float())
        fighters = fighters_of(seen)
        table = self.table((self.summary(seen, fighters) - self.mean) / self.spread)
        if masks is None:
            return None, None, self.value(table)

        rows, actions = map(
            torch.as_tensor, np.divmod(np.flatnonzero(np.asarray(masks, bool)), len(self.names))
        )
        kind, fighter, subject, aimed_at, target = self.names[actions].unbind(1)
        fighters = nn.functional.pad(fighters.flatten(1, 2), (0, 0, 0, 1))
        named = [seen["cards"].flatten(1), seen["prayers"].flatten(1), self.cards.expand(len(table), -1)]
        named = torch.cat(named, dim=1).long()
        moves = self.kind(kind) + self.subject(named[rows, subject]) + self.target(named[rows, target])
        moves = moves + self.fighters(torch.cat([fighters[rows, fighter], fighters[rows, aimed_at]], dim=1))
        # The table weighs each trait of a move, and then adds its own.
        moves = moves * (1 + self.gate(table)).index_select(0, rows) + self.context(table).index_select(
            0, rows
        )

        columns = torch.arange(len(rows)) - torch.searchsorted(rows, rows)
        shape = len(table), int(columns.max()) + 1
        logits = torch.full(shape, -1e9).index_put((rows, columns), self.score(moves).flatten())
        legal = torch.full(shape, -1).index_put((rows, columns), actions)
        return legal, torch.distributions.Categorical(logits=logits, validate_args=False), self.value(table)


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
