"""What life, prayers and fighters are worth. A point is about one power or one health on a soldier."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import has
from grimdeck.games.devacurse.rules import constants

CARD: Final = 2.4
BLESSING: Final = 1.8
DEFEAT: Final = 60.0

_LIFE: Final = 0.5
_LAST_LIFE: Final = 22.0
_LOW_LIFE: Final = 5.0

_FIRST_PRAYER: Final = 7.0
_LESS_A_PRAYER: Final = 0.8
_SPARE_PRAYER: Final = 0.4

_BODY: Final = 0.8
_POWER: Final = 1.1
_HEALTH: Final = 0.9


def _life_curve(life: i64) -> float:
    return _LIFE * float(life) + _LAST_LIFE * float(life) / (float(life) + _LOW_LIFE)


_USUAL_LIVES: Final = vec[float]([_life_curve(life) for life in range(64)])


def life_worth(life: i64) -> float:
    """Each life is dearer than the one above it."""
    if life <= 0:
        return -DEFEAT
    return _USUAL_LIVES[life] if life < len(_USUAL_LIVES) else _life_curve(life)


def prayer_worth(prayers: i64) -> float:
    """Of the last prayer in a temple of this size."""
    return max(_SPARE_PRAYER, _FIRST_PRAYER - _LESS_A_PRAYER * float(prayers - 1))


def body_worth(power: i64, health: i64, skills: i64) -> float:
    worth = _BODY + _POWER * float(power) + _HEALTH * float(health)
    return worth + skills_worth(power, health, skills) if skills else worth


def gift_worth(power: i64, health: i64, skills: i64) -> float:
    """Of a lasting boost to a middling soldier."""
    swift = 0.8 * float(has(skills, constants.SWIFT))
    return _POWER * float(power) + _HEALTH * float(health) + skills_worth(3, 3, skills) + swift


def skills_worth(power: i64, health: i64, skills: i64) -> float:
    """Swift is worth nothing to a card that is already in play."""
    by_power = 0.45 * float(has(skills, constants.FLYING)) + 0.45 * float(has(skills, constants.DRAIN))
    by_power += 0.35 * float(has(skills, constants.FIRST_STRIKE)) + 0.15 * float(
        has(skills, constants.PIERCE)
    )
    by_health = 0.3 * float(has(skills, constants.STEADFAST)) + 0.1 * float(has(skills, constants.REACH))
    return by_power * float(power) + by_health * float(health) + 0.8 * float(has(skills, constants.POISON))
