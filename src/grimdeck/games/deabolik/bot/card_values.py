"""What cards and Souls are worth for the Years to come, in Hordes of the number that a Devil collects."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from grimdeck.engine.bits import lowest, without_lowest
from grimdeck.games.deabolik.rules.cards import UNIQUE_CARDS
from grimdeck.games.deabolik.rules.definition import heap_of_uniques
from grimdeck.games.deabolik.rules.heaps import EIGHT, HORDES, NUMBERS, count, holds, unique_kinds
from grimdeck.games.deabolik.rules.uniques import artifacts, events, rituals
from grimdeck.games.deabolik.rules.uniques.artifacts import ARTIFACTS

_INFLUENCE_A_HORDE: Final = 0.25
_ODD_HORDE: Final = 0.5  # Of another number: it can be laid in place of a good one (D23).
_LOWER_NUMBER: Final = 0.02
_SOUL: Final = 0.7
_SOULS_SPENT_A_YEAR: Final = 3
_IDLE_SOUL: Final = 0.09

_SPELL: Final = 0.7
_ARTIFACT_A_YEAR: Final = 0.5
_ARTIFACT_TO_FIND: Final = 0.65  # Forge and Thief are worth this share of the best Artifact.
_FINDS_AN_ARTIFACT: Final = heap_of_uniques([rituals.Forge(), events.ThiefInTheNight()])

# How the Uniques compare with others of their kind. One that is not listed counts as average, which is 1.
_MERIT: Final[dict[object, float]] = {
    artifacts.CrystalBall: 0.06,
    artifacts.SoulStones: 1.5,
    artifacts.StaffOfUndead: 0.9,
    artifacts.TomeOfPower: 0.15,
    artifacts.WandOfMight: 0.45,
    events.DoubleCross: 0.9,
    events.ForcedAgreement: 2.4,
    events.Quarrel: 0.26,
    events.CallOfFollowers: 0.65,
    events.ThiefInTheNight: 0.7,
    events.TreacherousTroops: 0.7,
    rituals.Bury: 1.0,
    rituals.Conjuration: 2.0,
    rituals.Forge: 0.85,
    rituals.FurnaceOfSouls: 0.5,
    rituals.InfernalPlague: 2.0,
    rituals.RitualOfTorment: 0.85,
    rituals.Sanctuary: 0.45,
    rituals.StealPower: 0.75,
    rituals.VortexOfMagic: 0.65,
}
_MERITS: Final = vec[float]([_MERIT.get(type(card), 1.0) for card in UNIQUE_CARDS])


def hordes_value(hand: i64) -> float:
    """The longest run of one number counts in full."""
    held: i64 = 0
    best = 0.0
    for number in range(i64(NUMBERS)):
        alike = count(hand, number)
        held += alike
        best = max(best, float(alike) * (1.0 - _ODD_HORDE + _LOWER_NUMBER * float(EIGHT - number)))
    return best + _ODD_HORDE * float(held)


def unseen_value(unseen: i64) -> float:
    return float(unseen) * (1.0 + _ODD_HORDE) / 2.0


def souls_value(souls: i64, years: i64) -> float:
    """A debt is Souls below none."""
    spent = min(souls, _SOULS_SPENT_A_YEAR * years)
    return _SOUL * float(spent) + _IDLE_SOUL * float(souls - spent)


def unique_value(card: i64, years: i64) -> float:
    merit = _MERITS[card - NUMBERS]
    if holds(ARTIFACTS, card):
        return merit * _ARTIFACT_A_YEAR * float(years)
    if holds(_FINDS_AN_ARTIFACT, card):
        return merit * _ARTIFACT_A_YEAR * _ARTIFACT_TO_FIND * float(years)
    return merit * _SPELL


def uniques_value(heap: i64, years: i64) -> float:
    value, left = 0.0, unique_kinds(heap)
    while left:
        value += unique_value(lowest(left), years)
        left = without_lowest(left)
    return value


def cards_value(heap: i64, years: i64) -> float:
    return hordes_value(heap & HORDES) + uniques_value(heap, years)


def influence_for_hordes(years: i64) -> float:
    """The Influence that one more Horde, kept past this Year, may be expected to bring."""
    return _INFLUENCE_A_HORDE if years else 0.0
