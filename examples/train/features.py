"""What the policy reads from a codec's moves, and from a batch of observations that it has split."""

import re

import torch

FIGHTERS = 9  # A side's eight soldiers, and its hero.
SWIFT, FLYING, REACH = 0, 1, 2
TABLE = (
    *("seat", "order", "life", "universe_sizes", "hand_sizes", "blessings", "means", "hands", "in_play"),
    *("open_cards", "closed_cards", "chosen", "spiral", "question", "progress", "owed", "aiming"),
)
FIGHTER = ["power", "health", "prompt", "just_called", "guardian", "attacker", "defender"]
MOVE = re.compile(
    r"(?P<verb>(?:call|pray|use) (?:prayer|open|closed|soldier|hero|invention)\b(?!-)|\S+)"
    r"(?: (?P<place>\d+)| (?!own |enemy |cenotaph )(?P<card>\S+))?(?P<unaligned> unaligned)?"
    r"(?: (?P<side>own|enemy) (?P<row>\w+)(?: (?P<at>\d+))?| cenotaph (?P<recovered>\S+))?"
)


def what_moves_name(codec):
    """For each action: its kind, and then for its subject and its target, a fighter and a card.

    They are places in what `fighters_of` and `cards_of` give. One past the last fighter stands for none.
    """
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
    traits = [own[..., :2] / 2, own[..., 2:], skills, fares, ready.unsqueeze(3), present]
    return torch.cat(traits, dim=-1) * present


def cards_of(seen):
    """1 + the card, or 0 for none: at each place in play, at each prayer, and then for each number itself."""
    rows, _, cards = seen["hands"].shape
    numbers = torch.arange(cards + 1).expand(rows, -1)
    return torch.cat([seen["cards"].flatten(1), seen["prayers"].flatten(1), numbers], dim=1).long()


def counts_of(seen, fighters):
    """The whole table, with no regard to the order of its rows."""
    # Totals of all the fighters, the ready and the prompt ones, the attacker and the defender.
    groups = fighters[..., [-1, -2, *map(FIGHTER.index, ("prompt", "attacker", "defender"))]]
    totals, heroes = groups.transpose(2, 3) @ fighters, fighters[:, :, -1]
    counts = [*(seen[name] for name in TABLE), seen["closed"].sum(2), seen["depleted"].sum(2), totals, heroes]
    return torch.cat([each.flatten(1) for each in counts], dim=1)
