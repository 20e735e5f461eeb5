"""When an ability acts. The rules fire a trigger by its number, which observations also show."""

from typing import Final, NamedTuple

from mypy_extensions import i64

from grimdeck.games.devacurse.rules.constants import FIGHTERS, FLASH, HERO, INCANTATION, INVENTION, SOLDIER


class Trigger(NamedTuple):
    number: int
    card_types: tuple[int, ...]
    """Those that can have it."""
    leaves_play: bool
    """Whether its card is out of play by the time that it acts."""


TRIGGERS: Final[dict[str, Trigger]] = {}
"""By name in the grammar."""


def _trigger(name: str, card_types: tuple[int, ...], leaves_play: bool = False) -> i64:
    TRIGGERS[name] = Trigger(len(TRIGGERS), card_types, leaves_play)
    return TRIGGERS[name].number


_STAYS_IN_PLAY: Final = (SOLDIER, HERO, INVENTION)
_CAN_PRAY: Final = (SOLDIER, INVENTION, INCANTATION, FLASH)

# A new one goes last, so that trained models still read the others' numbers.
WHEN_CALLED: Final = _trigger("when_called", (SOLDIER, HERO, INVENTION, INCANTATION, FLASH))
WHEN_UNVEILED: Final = _trigger("when_unveiled", _CAN_PRAY)  # Called from a closed prayer.
WHEN_SACRIFICED: Final = _trigger("when_sacrificed", _CAN_PRAY, leaves_play=True)
WHEN_IT_FALLS: Final = _trigger("when_it_falls", _STAYS_IN_PLAY, leaves_play=True)
WHEN_IT_ATTACKS: Final = _trigger("when_it_attacks", FIGHTERS)
EACH_SPIRAL: Final = _trigger("each_spiral", _STAYS_IN_PLAY)
WHEN_PAID: Final = _trigger("when_paid", _STAYS_IN_PLAY)
WHILE_IN_PLAY: Final = _trigger("while_in_play", _STAYS_IN_PLAY)
