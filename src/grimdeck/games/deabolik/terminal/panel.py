"""The table as a whole: the Year, the Devils, the market, the hand and the offer."""

from collections.abc import Iterator, Sequence

from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from grimdeck.engine.words import counted
from grimdeck.games.deabolik.terminal.naming import face, goods_of, is_horde, paint, spread, who
from grimdeck.games.deabolik.terminal.seats import devils, scoring
from grimdeck.games.deabolik.text.glossary import ENTRIES, title
from grimdeck.games.deabolik.text.phrases import card_phrase, cards_phrase
from grimdeck.terminal.board import View
from grimdeck.terminal.drawing import framed, packed

Rows = Iterator[tuple[str, str | Text]]

PICKING = ("pick", "pick-for-another", "extra-eight")


def whole(view: View, names: Sequence[str]) -> Panel:
    if view["result"]:
        return framed(_moment(view), scoring(view))
    seats = devils(view, names, view["order"], with_powers=True)
    if view["unchosen"]:
        return framed(_moment(view), seats, _labelled(_hands(view)))
    return framed(
        _moment(view),
        seats,
        "",
        _labelled(_year(view), _ranking(view), _market(view), _loot(view), _hands(view), _offer(view)),
    )


def brief(view: View, names: Sequence[str]) -> Panel:
    """What the viewer's own moves change."""
    kind, seat = view["question"]["kind"], view["seat"]
    if kind not in (*PICKING, "table", "draft", "pick-loot", "discard-down"):
        return whole(view, names)
    seats = [seat, view["offer"]["partner"]] if kind == "draft" else [seat]
    topic = _market(view) if kind in PICKING else _ranking(view)
    hand = iter([("Hand", _hand(view["devils"][seat]))])
    return framed(
        _moment(view), devils(view, names, seats, with_powers=False), _labelled(topic, hand, _offer(view))
    )


def _moment(view: View) -> str:
    if view["result"]:
        return "The final scoring"
    if view["unchosen"]:
        return "Choosing Devils"
    phase = f"round {view['round']} of 2" if view["phase"] == "action" else title(view["phase"])
    return f"Year {view['year']} of 6, {phase}"


def _labelled(*sections: Rows) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="dim", no_wrap=True, min_width=9)
    table.add_column(overflow="fold")
    for section in sections:
        for label, words in section:
            table.add_row(label, paint(words) if isinstance(words, str) else words)
    return table


def _printed(name: str) -> Text:
    return paint(f"{title(name)}: ").append(ENTRIES[name].text, "dim")


def _year(view: View) -> Rows:
    if view["event"]:
        yield "Event", _printed(view["event"])
    if view["next_event"]:
        yield "Foreseen", _printed(view["next_event"])
    if view["casting"]:
        yield "Cast", _printed(view["casting"]["card"])


def _ranking(view: View) -> Rows:
    forces = [
        f"{place}. {' + '.join(who(view, seat) for seat in force['seats'])} ({_strength(force)})"
        for place, force in enumerate(view["ranking"], 1)
        if force["count"]
    ]
    if forces:
        yield "Ranked" if view["ranked"] else "Ranking", packed([*map(paint, forces)])


def _strength(force: View) -> str:
    return card_phrase(f"horde-{force['number']}", force["count"])


def _market(view: View) -> Rows:
    if not view["available"] and not view["upcoming"]:
        return
    yield "Available", spread(view["available"]) or "none"
    row = [
        Text.assemble((f"[{place}]", "dim"), f" {face(card)}") for place, card in enumerate(view["upcoming"])
    ]
    yield "Upcoming", Text("  ").join(row) if row else "none"


def _loot(view: View) -> Rows:
    if things := ["a Soul"] * view["loot_soul"] + [spread(view["loot"])] * bool(view["loot"]):
        yield "Loot", ", ".join(things)


def _hand(devil: View) -> str:
    return spread(card for card in devil["hand"] if not card.startswith("oath-")) or "only Oaths"


def _hands(view: View) -> Rows:
    """The viewer's own, or in a replay everyone's."""
    for seat, devil in enumerate(view["devils"]):
        if seat == view["seat"]:
            yield from _own_hand(view, devil)
        elif devil["hand"] is not None:
            oaths = [card for card in devil["hand"] if card.startswith("oath-")]
            held = ", ".join(cards_phrase(oaths))
            yield f"Hand {seat}", f"{_hand(devil)}; {held or 'no Oath'}"


def _own_hand(view: View, devil: View) -> Rows:
    if devil["score"] is None:
        if devil["name"] is None:
            yield "Hand", f"{spread(devil['hand'])}, a secret. It will score that Devil's Influence."
        return
    yield "Hand", _hand(devil)
    for card in devil["hand"] + devil["table"]:
        if not is_horde(card) and not card.startswith("oath-"):
            yield "", _printed(card)
    score = devil["score"]
    parts = [
        f"{oaths} of {title(named['name'])} ({points})"
        for named, oaths, points in zip(view["devils"], score["oaths"], score["points"], strict=True)
        if oaths or points
    ]
    debt = f", less {score['penalty']} for your debt" if score["penalty"] else ""
    yield "Oaths", f"{', '.join(parts) or 'none'}{debt}: {counted(score['total'], 'point')} now"


def _offer(view: View) -> Rows:
    offer = view["offer"]
    if offer is None:
        return
    sender, partner = who(view, offer["sender"]), who(view, offer["partner"])
    yield "Offer" if offer["sent"] else "Draft", paint(f"from {sender}: {goods_of(view, 'gives')}", "bold")
    yield "", paint(f"from {partner}: {goods_of(view, 'asks')}", "bold")
    if offer["role"]:
        leader, supporter = (sender, partner) if offer["role"] == "lead" else (partner, sender)
        yield "", paint(f"an alliance: Influence to {leader} (leading), the Soul to {supporter}", "bold")
    hand = [] if view["seat"] is None else view["devils"][view["seat"]]["hand"]
    for goods in (offer["gives"], offer["asks"]):
        for card in goods["artifacts"] + (goods["cards"] or []):
            if not is_horde(card) and card not in hand:
                yield "", _printed(card)
