"""The Rituals: Uniques that Vortex of Magic can counter or discard, and that Sanctuary wards off."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from mypy_extensions import i64

from grimdeck.engine.audience import EVERYONE, only
from grimdeck.engine.log import Json
from grimdeck.engine.menu import Menu
from grimdeck.engine.validation import require
from grimdeck.engine.words import listed
from grimdeck.games.deabolik.rules.amounts import some
from grimdeck.games.deabolik.rules.constants import NONE
from grimdeck.games.deabolik.rules.definition import NOT_IN_HAND, NOT_ON_TABLE, Pairs, Sentences
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.free_picks import add_free_picks, free_pick_refusal, take_free
from grimdeck.games.deabolik.rules.general_numbers import HORDE_PLURALS
from grimdeck.games.deabolik.rules.heaps import (
    HORDES,
    LOWEST,
    NUMBERS,
    heap_of,
    holds,
    kinds,
    one,
    spread,
)
from grimdeck.games.deabolik.rules.moves import SURRENDER, SURRENDER_TABLED, add_each, named, verb_of
from grimdeck.games.deabolik.rules.steps import CardQuestion
from grimdeck.games.deabolik.rules.uniques.spell import Ritual, Spell, StickyRitual
from grimdeck.games.deabolik.rules.uniques.targets import ANY_ARTIFACT, RIVAL, TABLED_HORDE, TABLED_UNIQUE

if TYPE_CHECKING:
    from grimdeck.games.deabolik.rules.hell import Hell
    from grimdeck.games.deabolik.rules.settings import Rules


class Bury(Ritual):
    title = "Bury"
    rule = "U12"
    text = "Discard any tabled Horde."
    targets = TABLED_HORDE

    def refusal(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> str:
        return SANCTUARY.ward(hell.devils[target])

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.discard_tabled(hell.devils[target], thing, self.name)


class Conjuration(StickyRitual):
    title = "Conjuration"
    rule = "U13"
    text = "Counts as {conjured}."

    def __init__(self) -> None:
        super().__init__()
        for horde, name in enumerate(HORDE_PLURALS, LOWEST):
            self.house_rule(f"conjuration_{name}", f"{horde}s", int(horde in (6, 7, 10)), 0, 5, "one")

    def phrases(self, options: Json) -> dict[str, str]:
        counts: list[int] = [options[number.name] for number in self.numbers]
        hordes = [some(count, str(horde)) for horde, count in enumerate(counts, LOWEST) if count]
        return {"conjured": listed(hordes) if hordes else "nothing"}

    def force(self, rules: Rules, holder: Devil) -> i64:
        force: i64 = 0
        for horde in range(i64(NUMBERS)):
            force += one(horde) * rules.value_of(self.numbers[horde])
        return force


class Forge(Ritual):
    title = "Forge"
    rule = "U14"
    text = "Gain an Artifact from the deck or the discards."
    targets = ANY_ARTIFACT
    sentences: ClassVar[Sentences] = {"forge": "{Who} forged {card}."}

    def refusal(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> str:
        if holds(hell.discards, thing) or holds(heap_of(hell.unique_deck), thing):
            return ""
        return "{thing} is in neither the Unique deck nor its discards (U14)."

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        if holds(hell.discards, thing):
            hell.discards -= one(thing)
        else:
            hell.unique_deck.remove(thing)
            hell.unique_deck = hell.chance.shuffled(hell.unique_deck)
        hell.gain(caster, thing)
        hell.tell("forge", caster.seat, thing)
        hell.arrive(caster, thing)


class FurnaceOfSouls(StickyRitual):
    title = "Furnace of Souls"
    rule = "U15"
    text = (
        "In Dominance, burns all your Souls: {furnace_souls_1}, {furnace_souls_2}, {furnace_souls_3} or "
        "{furnace_souls_4} make one, two, three or four {furnace_horde}s."
    )
    sentences: ClassVar[Sentences] = {"souls:furnace-of-souls": "{Who} fed {souls} to the Furnace (U15)."}

    def __init__(self) -> None:
        super().__init__()
        self.horde = self.house_rule("furnace_horde", "the Horde that it makes", 8, 6, 10, "1")
        self.thresholds = [
            self.house_rule("furnace_souls_1", "Souls for one", 1, 1, 20, "1"),
            self.house_rule("furnace_souls_2", "Souls for two", 2, 1, 20, "1"),
            self.house_rule("furnace_souls_3", "Souls for three", 4, 1, 20, "1"),
            self.house_rule("furnace_souls_4", "Souls for four", 7, 1, 20, "1"),
        ]

    def check_numbers(self, options: Json) -> None:
        for place in range(1, len(self.thresholds)):
            fewer, more = self.thresholds[place - 1].name, self.thresholds[place].name
            require(
                bool(options[fewer] <= options[more]),
                f"The Furnace cannot make more Hordes from fewer Souls, so {more} ({options[more]}) must be "
                f"at least {fewer} ({options[fewer]}) (U15).",
            )

    def burn_souls(self, hell: Hell) -> None:
        """As Dominance starts."""
        holder = hell.holder_of(self.number)
        if holder is not None:
            holder.burnt = holder.souls
            hell.pay_souls(holder, holder.souls, self.name)

    def force(self, rules: Rules, holder: Devil) -> i64:
        """Until it has burnt them, what the holder's Souls would make."""
        souls = holder.souls if holder.burnt == NONE else holder.burnt
        made: i64 = 0
        for threshold in self.thresholds:
            made += i64(souls >= rules.value_of(threshold))
        return one(rules.value_of(self.horde) - LOWEST) * made


class InfernalPlague(Ritual):
    title = "Infernal Plague"
    rule = "U16"
    text = "Every Devil but you and your ally discards its {plagued}."

    def __init__(self) -> None:
        super().__init__()
        self.hordes = self.house_rule("plague_hordes", "Hordes discarded", 1, 1, 5, "one Horde")

    def phrases(self, options: Json) -> dict[str, str]:
        return {"plagued": some(options["plague_hordes"], "highest tabled Horde").removeprefix("a ")}

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        for devil in hell.in_order():
            spared = devil is caster or devil.ally == caster.seat or SANCTUARY.works_for(devil)
            for _ in range(hell.rules.value_of(self.hordes)):
                if devil.table & HORDES and not spared:
                    hell.discard_tabled(devil, spread(devil.table & HORDES)[-1], self.name)


class RitualOfTorment(StickyRitual):
    title = "Ritual of Torment"
    rule = "U17"
    text = "Others pay {torment_souls} more for their first purchase, and you make their free picks."
    no_own_pick = "Under the Ritual of Torment, {target} makes your free pick. Ask with: take (U17)."
    sentences: ClassVar[Sentences] = {
        "beg": "Under the Ritual of Torment, {who} asked {target} for a free pick (U17).",
    }
    prompts: ClassVar[Pairs] = {
        "pick-for-another": (
            "Torment: choose the free Horde for {other}.",
            "{Who} picks a Horde for {other}.",
        ),
    }
    answers: ClassVar[Pairs] = {"take:pick": ("Free pick", "Let the Ritual's holder choose your free Horde.")}

    def __init__(self) -> None:
        super().__init__()
        self.surcharge = self.house_rule("torment_souls", "Souls more to buy", 1, 0, 5, "a Soul")

    def tormentor_of(self, hell: Hell, devil: Devil) -> Devil | None:
        holder = hell.holder_of(self.number)
        return None if holder is devil or SANCTUARY.works_for(devil) else holder

    def beg(self, hell: Hell, devil: Devil) -> None:
        tormentor = self.tormentor_of(hell, devil)
        assert tormentor is not None
        hell.next(PickForAnother(tormentor.seat, devil.seat))
        hell.tell("beg", devil.seat, target=tormentor.seat)


class PickForAnother(CardQuestion):
    """Torment's holder makes the free pick of the seat that is its subject."""

    rule: ClassVar[str] = "U17"
    asked_to: ClassVar[str] = "take a Horde for another Devil"

    def add_options(self, menu: Menu, hell: Hell, seat: i64) -> None:
        add_free_picks(menu, hell, hell.devils[self.subject])

    def answer(self, hell: Hell, seat: i64, action: i64) -> None:
        take_free(hell, hell.devils[self.subject], action)

    def refusal(self, hell: Hell, action: i64) -> str:
        return free_pick_refusal(hell, action)

    def facts(self, hell: Hell) -> Json:
        return {"other": self.subject}


class Sanctuary(StickyRitual):
    title = "Sanctuary"
    rule = "U18"
    text = "No Ritual can touch you, and yours cannot be cancelled. Vortex can discard this."

    def ward(self, devil: Devil) -> str:
        """The refusal of a Ritual that is cast at this Devil, or ""."""
        return "Sanctuary shields {target} from {card} (U18)." if self.works_for(devil) else ""


class StealPower(Ritual):
    title = "Steal Power"
    rule = "U19"
    text = "Another Devil must give you a card of its choice, other than an Oath."
    targets = RIVAL
    sentences: ClassVar[Sentences] = {"surrender": "{Who} surrendered {card} to {target}."}
    prompts: ClassVar[Pairs] = {
        "surrender": ("Steal Power: surrender a card to {other}.", "{Who} must surrender a card to {other}."),
    }

    def refusal(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> str:
        devil = hell.devils[target]
        if not devil.hand and not devil.table:
            return "{target} has nothing but Oaths (U19)."
        return SANCTUARY.ward(devil)

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.next(Surrender(target, caster.seat))


class Surrender(CardQuestion):
    """Its subject is the caster of Steal Power."""

    rule: ClassVar[str] = "U19"
    asked_to: ClassVar[str] = "surrender a card"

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
        if log := hell.event_log():
            facts = {"type": "surrender", "seat": seat, "target": caster.seat}
            log.tell(EVERYONE, facts, only(seat) | only(caster.seat), {"card": hell.card_name(card)})

    def refusal(self, hell: Hell, action: i64) -> str:
        if verb_of(action) == SURRENDER:
            return NOT_IN_HAND
        return NOT_ON_TABLE if verb_of(action) == SURRENDER_TABLED else ""

    def facts(self, hell: Hell) -> Json:
        return {"other": self.subject}


class VortexOfMagic(Ritual):
    title = "Vortex of Magic"
    rule = "U20"
    text = "Cancel a Ritual that is not sticky as it is cast. Or discard a sticky Ritual or an Artifact."
    targets = TABLED_UNIQUE

    def refusal(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> str:
        if SANCTUARY.works_for(hell.devils[target]) and thing != SANCTUARY.number:
            return "Sanctuary shields {target}: Vortex can hit the Sanctuary and nothing else (U18)."
        return ""

    def act(self, hell: Hell, caster: Devil, target: i64, thing: i64) -> None:
        hell.discard_tabled(hell.devils[target], thing, self.name)


CONJURATION: Final = Conjuration()
FURNACE_OF_SOULS: Final = FurnaceOfSouls()
INFERNAL_PLAGUE: Final = InfernalPlague()
RITUAL_OF_TORMENT: Final = RitualOfTorment()
SANCTUARY: Final = Sanctuary()
VORTEX_OF_MAGIC: Final = VortexOfMagic()
RITUAL_CARDS: Final[list[Spell]] = [
    Bury(),
    CONJURATION,
    Forge(),
    FURNACE_OF_SOULS,
    INFERNAL_PLAGUE,
    RITUAL_OF_TORMENT,
    SANCTUARY,
    StealPower(),
    VORTEX_OF_MAGIC,
]
