"""The state that a view shows, with the hands and the Horde deck empty for a sampler to fill."""

from typing import Any, Final

from mypy_extensions import i64

from grimdeck.engine.bits import set_of, with_cell
from grimdeck.engine.chance import Chance
from grimdeck.engine.flow import AgendaCodec
from grimdeck.engine.log import Json
from grimdeck.games.deabolik.rules.cards import CARD_NUMBERS, DEVIL_NAMES, EVENT_NAMES, numbers_of, unique_of
from grimdeck.games.deabolik.rules.constants import NONE, PHASE_NAMES
from grimdeck.games.deabolik.rules.devil import Devil
from grimdeck.games.deabolik.rules.dominance import packed_might
from grimdeck.games.deabolik.rules.heaps import heap_of
from grimdeck.games.deabolik.rules.hell import Hell, empty_hell
from grimdeck.games.deabolik.rules.offer import ROLE_NAMES, Goods, Offer
from grimdeck.games.deabolik.rules.opening import Choose
from grimdeck.games.deabolik.rules.settings import Rules
from grimdeck.games.deabolik.rules.spelling import parse
from grimdeck.games.deabolik.rules.year_events import EVENTS_BY_NAME

AGENDA: Final = AgendaCodec(Choose)


def outline_of(view: Json, rules: Rules, chance: Chance) -> Hell:
    hell = empty_hell(view["players"], rules, chance)
    for seat, shown in enumerate(view["devils"]):
        _outline_devil(hell.devils[seat], shown)
        for mark in shown["marks"]:
            hell.mark(unique_of(CARD_NUMBERS[mark["card"]]), seat, mark["other"])
    hell.agenda = AGENDA.decode(view["agenda"])
    hell.asked, hell.order = set_of(view["waiting_on"]), list(view["order"])
    hell.unchosen = set_of([DEVIL_NAMES.index(name) for name in view["unchosen"]])
    hell.year, hell.round, hell.turn = view["year"], view["round"], _number(view["turn"])
    hell.phase = PHASE_NAMES.index(view["phase"])
    hell.event = EVENTS_BY_NAME[view["event"]]
    events = sorted(view["events_left"], key=lambda name: name == view["next_event"])
    hell.event_deck, hell.foreseen = [EVENT_NAMES.index(name) for name in events], set_of(view["foreseen"])
    hell.unique_deck = numbers_of(view["uniques_left"])
    hell.discards = _heap(view["horde_discard"] + view["unique_discard"])
    hell.available, hell.upcoming = _heap(view["available"]), numbers_of(view["upcoming"])
    hell.loot, hell.loot_soul = _heap(view["loot"]), view["loot_soul"]
    hell.bid, hell.bidder, hell.offers_left = view["bid"], _number(view["bidder"]), view["offers_left"]
    hell.offer = None if view["offer"] is None else _offer(view["offer"])
    if view["ranked"]:
        for tie_break, force in enumerate(reversed(view["ranking"])):
            hell.devils[force["seats"][0]].might = packed_might(
                force["count"], force["number"] - 6, tie_break
            )
    for shown in view["spurned"]:
        hell.spurn(_offer(shown))
    return hell


def _outline_devil(devil: Devil, shown: Json) -> None:
    devil.name = NONE if shown["name"] is None else DEVIL_NAMES.index(shown["name"])
    devil.souls, devil.influence, devil.debt = shown["souls"], shown["influence"], shown["debt"]
    devil.table, devil.known = _heap(shown["table"]), _heap(shown["known"])
    for seat, oaths in enumerate(shown["oaths_traded"]):
        devil.sworn = with_cell(devil.sworn, seat, oaths)
    devil.answer = NONE if shown["answer"] is None else parse(shown["answer"])
    devil.ally, devil.leads = _number(shown["ally"]), shown["leads"]
    devil.has_tabled, devil.abstained = shown["has_tabled"], shown["abstained"]
    devil.laid, devil.reinforced = _number(shown["laid"]), shown["reinforced"]
    devil.burnt, devil.gained = _number(shown["burnt"]), shown["gained"]


def _offer(shown: Json) -> Offer:
    gives, asks = _goods(shown["gives"]), _goods(shown["asks"])
    offer = Offer(shown["sender"], shown["partner"], gives, asks, ROLE_NAMES.index(shown["role"]))
    offer.sent, offer.year = shown["sent"], shown.get("year", 0)
    return offer


def _goods(shown: Json) -> Goods:
    cards: list[str] = shown["cards"] or []
    return Goods(
        shown["souls"], shown["oaths"], _heap(shown["artifacts"] + cards), shown["card_count"] - len(cards)
    )


def _heap(names: list[str]) -> i64:
    return heap_of(numbers_of(names))


def _number(shown: Any) -> i64:
    return NONE if shown is None else i64(shown)
