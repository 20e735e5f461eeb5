"""D27 to D30: forces, their ranking and its rewards, and the turn order that follows."""

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE
from grimdeck.engine.bits import lowest, without_lowest
from grimdeck.engine.flow import Step
from grimdeck.engine.log import Json
from grimdeck.games.deabolik.rules.cards import unique_of
from grimdeck.games.deabolik.rules.constants import NONE
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.heaps import HORDES, NUMBERS, count, one, unique_kinds
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.powers import ASMODEUS
from grimdeck.games.deabolik.rules.uniques.artifacts import WAND_OF_MIGHT
from grimdeck.games.deabolik.rules.uniques.rituals import FURNACE_OF_SOULS
from grimdeck.games.deabolik.rules.year_events import LEVIATHAN


def force_of(hell: Hell, devil: Devil) -> i64:
    """D27: a heap of one Devil's tabled Hordes, and of all that counts as one."""
    force, uniques = devil.table & HORDES, unique_kinds(devil.table)
    while uniques:
        force += unique_of(lowest(uniques)).force(hell.rules, devil)
        uniques = without_lowest(uniques)
    extra, least = LEVIATHAN.extra_force(hell, devil), ASMODEUS.least_force(hell.rules, devil)
    if extra or least:
        for number in range(i64(NUMBERS)):
            force += one(number) * max(extra, least - count(force, number))
    return force


def best_number(force: i64) -> i64:
    """D27: the lowest number that has the force's highest count."""
    best: i64 = 0
    for number in range(i64(1), i64(NUMBERS)):
        if count(force, number) > count(force, best):
            best = number
    return best


def might_with(hell: Hell, devil: Devil, hordes: i64) -> i64:
    """D28 as one figure, with a heap of Hordes added: count, lower number, Wand, oldest member."""
    force, ally = force_of(hell, devil) + hordes, devil
    if devil.is_allied():
        ally = hell.devils[devil.ally]
        force += force_of(hell, ally)
    number, wand = best_number(force), i64(WAND_OF_MIGHT.wins_ties_for(devil, ally))
    return packed_might(count(force, number), number, 8 * wand + max(devil.name, ally.name))


def packed_might(hordes: i64, number: i64, tie_break: i64) -> i64:
    return hordes << 7 | (NUMBERS - number) << 4 | tie_break


def strength_in(might: i64) -> tuple[i64, i64]:
    """The count and the number that were packed."""
    return might >> 7, NUMBERS - (might >> 4 & 7)


def might_of(hell: Hell, devil: Devil) -> i64:
    """As it was counted this Year, whatever has become of the tables since, or else as it would be now."""
    if devil.might != NONE:
        return devil.might
    return might_with(hell, devil, 0)


def ranking(hell: Hell) -> list[Devil]:
    """The forces from first to last, each as its leader."""
    leaders = [devil for devil in hell.devils if not devil.supports()]
    return sorted(leaders, key=lambda devil: -might_of(hell, devil))


def influence_for(hell: Hell, place: i64) -> i64:
    """D29."""
    if place > 1:
        return 0
    rules = hell.rules
    return rules.influence_among(hell.players, rules.second_influence if place else rules.first_influence)


def described_ranking(hell: Hell) -> list[Json]:
    described: list[Json] = []
    for place, leader in enumerate(ranking(hell)):
        hordes, number = strength_in(might_of(hell, leader))
        described.append(
            {
                "seats": [leader.seat, leader.ally] if leader.is_allied() else [leader.seat],
                "count": hordes,
                "number": 6 + number,
                "influence": influence_for(hell, place),
                "souls": hell.rules.first_souls if place == 0 else i64(0),
            }
        )
    return described


class Dominance(Step[Hell]):
    """D29: in an alliance, the Influence goes to the leader and the Soul to the supporter."""

    def run(self, hell: Hell) -> None:
        FURNACE_OF_SOULS.burn_souls(hell)
        for devil in hell.devils:
            if not devil.supports():
                devil.might = might_of(hell, devil)
        if log := hell.event_log():
            log.tell(EVERYONE, {"type": "dominance", "ranking": described_ranking(hell)})
        leaders = ranking(hell)
        for place, leader in enumerate(leaders):
            leader.gained = influence_for(hell, place)
            if leader.gained:
                leader.influence += leader.gained
                hell.tell("influence", leader.seat, amount=leader.gained)
        first = leaders[0]
        paid = hell.devils[first.ally] if first.is_allied() else first
        hell.gain_souls(paid, hell.rules.first_souls, "dominance")


def _placing(devil: Devil) -> i64:
    """Higher for the first force than for the second, whichever of them gained more."""
    return devil.might if devil.gained else i64(0)


class TurnOrder(Step[Hell]):
    """D30: this Year's gainers go last. Before them, less Influence is earlier, and then the younger."""

    def run(self, hell: Hell) -> None:
        devils = sorted(hell.devils, key=lambda devil: (_placing(devil), devil.influence, devil.name))
        hell.order = [devil.seat for devil in devils]
        if log := hell.event_log():
            log.tell(EVERYONE, {"type": "order", "order": hell.order})
