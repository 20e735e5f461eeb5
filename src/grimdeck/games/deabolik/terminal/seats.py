"""The Devils at the table, and their scores at the end."""

from collections.abc import Iterable, Sequence

from rich.console import Group
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from grimdeck.engine.words import counted
from grimdeck.games.deabolik.terminal.naming import paint, spread, who
from grimdeck.games.deabolik.text.glossary import ENTRIES, title
from grimdeck.games.deabolik.text.phrases import CLAIMS, TIE_BREAKS
from grimdeck.terminal.board import View
from grimdeck.terminal.text import plain

# Each Devil is a grid of its own, so that its power can run the whole width below it.
_COLUMNS = (
    ("Seat", 4),
    ("Devil", 18),
    ("Souls", 5),
    ("Infl.", 5),
    ("Hand", 4),
    (" 6 7 8 9 10", 12),
    ("Table", None),
)


def devils(view: View, names: Sequence[str], seats: Iterable[int], with_powers: bool) -> Group:
    rows: list[Table | Padding] = [_row(*(Text(heading, "dim") for heading, _ in _COLUMNS))]
    for seat in seats:
        rows.append(_devil(view, names, seat))
        if with_powers and (name := view["devils"][seat]["name"]):
            rows.append(Padding(plain(ENTRIES[name].text, "dim"), (0, 0, 0, 7)))
    return Group(*rows)


def _row(*cells: Text) -> Table:
    row = Table.grid(padding=(0, 1))
    for heading, width in _COLUMNS:
        is_count = heading in ("Souls", "Infl.", "Hand")
        row.add_column(width=width, justify="right" if is_count else "left", overflow="fold")
    row.add_row(*cells)
    return row


def _devil(view: View, names: Sequence[str], seat: int) -> Table:
    devil = view["devils"][seat]
    name = paint(title(devil["name"]) if devil["name"] else names[seat], "bold")
    if devil["name"] and seat == view["seat"]:
        name.append(" YOU")
    force = Text(" ").join(
        Text(str(count), "bold") if count else Text("·", "dim") for count in devil["force"]
    )
    return _row(
        Text(f"{'>' if seat == view['turn'] else ' '}  {seat}"),
        name,
        *(Text(str(devil[key])) for key in ("souls", "influence", "hand_size")),
        Text(" ") + force,
        paint("; ".join(filter(None, [spread(devil["table"]), *_standing(view, seat)]))),
    )


def _standing(view: View, seat: int) -> list[str]:
    devil, facts = view["devils"][seat], []
    if devil["laid"] is not None:
        facts.append(f"{devil['laid']} face down")
    if devil["ally"] is not None:
        facts.append(f"{'leads' if devil['leads'] else 'supports'} {who(view, devil['ally'])}")
    if devil["quarrel"] is not None:
        facts.append(f"quarrels with {who(view, devil['quarrel'])}")
    if seat == view["bidder"]:
        is_auction = view["question"] and view["question"]["kind"] == "bid"
        facts.append(f"bids {view['bid']}" if is_auction else "has Leviathan")
    if devil["debt"]:
        facts.append(f"owes {counted(devil['debt'], 'Soul')}")
    if devil["abstained"]:
        facts.append("abstains")
    return facts


def scoring(view: View) -> Group:
    """Each holder's Oaths of each Devil, with their points."""
    result, everyone = view["result"], view["devils"]
    table = Table("Oaths (points) of", box=None, pad_edge=False, header_style="dim", padding=(0, 1, 0, 0))
    for devil in everyone:
        table.add_column(paint(title(devil["name"])[:4]), justify="right")
    has_debt = any(devil["score"]["penalty"] for devil in everyone)
    for heading in ["Debt"] * has_debt + ["Score"]:
        table.add_column(heading, justify="right")
    table.add_row("Influence", *(str(devil["influence"]) for devil in everyone), style="dim")
    for seat in sorted(
        range(len(everyone)),
        key=lambda seat: (seat not in result["winners"], -everyone[seat]["score"]["total"]),
    ):
        score = everyone[seat]["score"]
        table.add_row(
            paint(title(everyone[seat]["name"]) + " YOU" * (seat == view["seat"]), "bold"),
            *(
                f"{oaths}({points})" if oaths or points else "·"
                for oaths, points in zip(score["oaths"], score["points"], strict=True)
            ),
            *[str(-score["penalty"] or "·")] * has_debt,
            Text(str(score["total"]), "bold"),
        )
    overlord = f"Overlord: {who(view, result['overlord'])}, {CLAIMS[result['overlord_by']]} (D34)."
    ending = f"{overlord} {TIE_BREAKS.get(result['decided_by'], '')}"
    return Group(table, "", paint(ending.strip()))
