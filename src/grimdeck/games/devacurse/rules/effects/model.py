"""What a card's text is read into."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.games.devacurse.rules.constants import NONE
from grimdeck.games.devacurse.rules.cost import Cost

# When an ability acts.
WHEN_CALLED: Final = 0
WHEN_UNVEILED: Final = 1
"""Called from a closed prayer."""
WHEN_SACRIFICED: Final = 2
WHEN_IT_FALLS: Final = 3
WHEN_IT_ATTACKS: Final = 4
EACH_SPIRAL: Final = 5
WHEN_PAID: Final = 6
WHILE_IN_PLAY: Final = 7

# What an effect does.
DAMAGE: Final = 0
HEAL: Final = 1
DRAW: Final = 2
DISCARD: Final = 3
DESTROY: Final = 4
RETURN: Final = 5
RECOVER: Final = 6
BOOST: Final = 7
DEPLETE: Final = 8
PROMPT: Final = 9
ENVENOM: Final = 10
BLESS: Final = 11

# How it finds what it acts on.
CHOSEN: Final = 0
"""One card that the player chooses. "It" is the same card again."""
EVERY: Final = 1
THIS: Final = 2
PLAYER: Final = 3

# Whose, as a set.
OWN: Final = 1
ENEMY: Final = 2


@final
class Selector:
    """What an effect acts on. `rows` is a set of rows, or for `RECOVER` a set of card types."""

    def __init__(self, how: i64, whose: i64 = OWN, rows: i64 = 0) -> None:
        self.how = how
        self.whose = whose
        self.rows = rows
        self.others_only = False
        self.element: i64 = NONE
        self.depleted: i64 = NONE  # 1 for depleted cards only, and 0 for prompt ones.
        self.skill: i64 = NONE
        self.least_power: i64 = 0
        self.most_power: i64 = NONE


@final
class Effect:
    """`amount` is damage, life, cards, blessings or power. `extra` is health, or a kind of blessing."""

    def __init__(self, verb: i64, reach: Selector, amount: i64 = 0, extra: i64 = 0, skills: i64 = 0) -> None:
        self.verb = verb
        self.reach = reach
        self.amount = amount
        self.extra = extra
        self.skills = skills


@final
class Ability:
    """One sentence of a card's text. At most one card is chosen for it: the one that `choice` describes."""

    def __init__(self, text: str, trigger: i64, effects: list[Effect], cost: Cost | None = None) -> None:
        self.text = text
        self.trigger = trigger
        self.effects = vec[Effect](effects)
        self.cost = cost
        chosen = [effect for effect in effects if effect.reach.how == CHOSEN]
        self.choice: Effect | None = chosen[0] if chosen else None
