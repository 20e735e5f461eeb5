"""U12 to U20: the Rituals."""

from typing import ClassVar, Final

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.flow import Question
from grimdeck.engine.menu import Menu
from grimdeck.games.deabolik.rules import cards
from grimdeck.games.deabolik.rules.cards import (
    ARTIFACTS,
    CARD_NAMES,
    HORDES,
    UNIQUES,
    heap_of,
    holds,
    kinds,
    one,
)
from grimdeck.games.deabolik.rules.devil import NONE, Devil
from grimdeck.games.deabolik.rules.hell import Hell
from grimdeck.games.deabolik.rules.moves import NOTHING, SURRENDER, SURRENDER_TABLED, add_each, named, verb_of
from grimdeck.games.deabolik.rules.uniques.spell import Spell


class Bury(Spell):
    """U12: discards a Horde of any Devil."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        for devil in hell.devils:
            if not is_sheltered(devil):
                self.add_at_cards(menu, devil.seat, kinds(devil.table & HORDES))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.discard_tabled(hell.devils[target], thing, "bury")


def conjured(devil: Devil) -> i64:
    """U13: the Hordes that Conjuration counts as."""
    return one(cards.SIX) + one(cards.SEVEN) + one(cards.TEN) if devil.has(cards.CONJURATION) else i64(0)


class Forge(Spell):
    """U14: gains an Artifact from the discards or the deck."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        self.add_at_cards(menu, NOTHING, kinds((hell.discards | heap_of(hell.unique_deck)) & ARTIFACTS))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        if holds(hell.discards, thing):
            hell.discards -= one(thing)
        else:
            hell.unique_deck.remove(thing)
            hell.unique_deck = hell.chance.shuffled(hell.unique_deck)
        caster.table += one(thing)
        hell.tell("forge", caster.seat, thing)
        hell.foresee()


def stoke_furnace(hell: Hell) -> None:
    """U15: as Dominance starts, the Furnace takes all its holder's Souls."""
    holder = hell.holder_of(cards.FURNACE_OF_SOULS)
    if holder is not None:
        holder.burnt = holder.souls
        hell.pay_souls(holder, holder.souls, "furnace-of-souls")


def smelted(devil: Devil) -> i64:
    """U15: the 8s that the Furnace counts as, or would if Dominance started now."""
    if not devil.has(cards.FURNACE_OF_SOULS):
        return 0
    souls = devil.souls if devil.burnt == NONE else devil.burnt
    eights: i64 = 0
    for needed in (1, 2, 4, 7):
        if souls >= needed:
            eights += one(cards.EIGHT)
    return eights


class InfernalPlague(Spell):
    """U16: every Devil but the caster and its ally discards its highest Horde."""

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        for devil in hell.in_order():
            spared = devil is caster or devil.ally == caster.seat or is_sheltered(devil)
            if devil.table & HORDES and not spared:
                hell.discard_tabled(devil, cards.spread(devil.table & HORDES)[-1], "infernal-plague")


def tormentor_of(hell: Hell, devil: Devil) -> Devil | None:
    """U17: the Devil whose Ritual of Torment raises this one's first price, and makes its free pick."""
    holder = hell.holder_of(cards.RITUAL_OF_TORMENT)
    return None if holder is devil or is_sheltered(devil) else holder


def is_sheltered(devil: Devil) -> bool:
    """U18: no Ritual touches the holder of Sanctuary, and Vortex cannot cancel its own."""
    return devil.has(cards.SANCTUARY)


class StealPower(Spell):
    """U19: another Devil must hand over a card of its choice."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        for devil in hell.devils:
            if devil is not caster and (devil.hand or devil.table) and not is_sheltered(devil):
                menu.add(self.at(devil.seat, NOTHING))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.next(Surrender(target, caster.seat))


class Surrender(Question[Hell]):
    """U19. Its subject is the caster."""

    rule: ClassVar[str] = "U19"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        devil = hell.devils[seat]
        add_each(menu, SURRENDER, kinds(devil.hand))
        add_each(menu, SURRENDER_TABLED, kinds(devil.table))

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        devil, caster, card = hell.devils[seat], hell.devils[self.subject], named(action)
        if verb_of(action) == SURRENDER_TABLED:
            hell.seize(caster, devil, card)
            return
        hell.exchange(devil, one(card), caster, 0)
        if hell.log is not None:
            facts = {"type": "surrender", "seat": seat, "target": caster.seat}
            hell.log.tell(EVERYONE, facts, only(seat) | only(caster.seat), {"card": CARD_NAMES[card]})


class VortexOfMagic(Spell):
    """U20: besides cancelling a Ritual in a window, it discards a tabled sticky Ritual or Artifact."""

    def add_casts(self, menu: Menu, hell: Hell, caster: Devil) -> None:
        for devil in hell.devils:
            exposed = one(cards.SANCTUARY) if is_sheltered(devil) else devil.table & UNIQUES
            self.add_at_cards(menu, NOTHING, kinds(exposed))

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        holder = hell.holder_of(thing)
        assert holder is not None
        hell.discard_tabled(holder, thing, "vortex-of-magic")


RITUAL_SPELLS: Final[list[Spell]] = [
    Bury(cards.BURY),
    Spell(cards.CONJURATION),
    Forge(cards.FORGE),
    Spell(cards.FURNACE_OF_SOULS),
    InfernalPlague(cards.INFERNAL_PLAGUE),
    Spell(cards.RITUAL_OF_TORMENT),
    Spell(cards.SANCTUARY),
    StealPower(cards.STEAL_POWER),
    VortexOfMagic(cards.VORTEX_OF_MAGIC),
]
