"""The report on a sweep."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from grimdeck.engine.words import counted, listed
from grimdeck.lab.pages.page import Dots, Finding, Page, Panel, Section, Table, dot_of
from grimdeck.lab.pages.playtest import faults_in
from grimdeck.lab.pages.set_up import set_up_of
from grimdeck.lab.questions.study import Side
from grimdeck.lab.stats.estimates import Difference
from grimdeck.lab.wording import agreeing, amount, gap, lowered, shift

Points = Sequence[Mapping[str, int | str]]

_MOST_NAMED = 4
_MOST_CHARTS = 9


class Change(NamedTuple):
    place: int
    """Of the set-up that is laid beside the first."""
    difference: Difference
    p: float
    clear: bool


def page(
    sides: Sequence[Side], at: Points, measure: str, changes: Sequence[Change], leaves_out: bool
) -> Page:
    run, figure = sides[0].results.run, sides[0].figures[measure]
    asked = [each for each in changes if each.difference.figure.name == measure]
    moved = sorted((each for each in changes if each.clear and each not in asked), key=lambda each: each.p)

    def chart(name: str) -> Dots:
        own = [each for each in changes if each.difference.figure.name == name]
        return _omissions(at, name, sides[0], own) if leaves_out else _curve(sides, at, name)

    def told(change: Change) -> str:
        return f"without {_title(at[change.place])}" if leaves_out else f"with {sides[change.place].label}"

    clear = sorted((each for each in asked if each.clear), key=lambda each: -abs(each.difference.value))
    base = "the whole game" if leaves_out else sides[0].label
    if leaves_out:
        sentence = f"With nothing left out it is {sides[0].found[measure]}. "
    else:
        ranked = sorted(
            (side for side in sides if measure in side.found), key=lambda side: side.found[measure].value
        )
        ends = (f"{side.found[measure]} with {side.label}" for side in (ranked[0], ranked[-1]))
        sentence = f"It runs from {' to '.join(ends)}. "
    if clear and leaves_out:
        moves = listed(f"by {each.difference} {told(each)}" for each in clear[:_MOST_NAMED])
        sentence += f"It clearly moves {moves}. "
        sentence += f"In all, {len(clear)} of {len(asked)} make a clear difference."
    elif clear:
        sentence += (
            f"{len(clear)} of the other {len(asked)} clearly {agreeing(len(clear), 'differ')} from {base}."
        )
    else:
        sentence += f"No set-up clearly differs from {base}.{_games_needed(asked, run.games)}"
    opening = [
        Finding(figure.label, sentence, "clear" if clear else "unsure"),
        _what_else(moved, base, [*map(told, moved)]),
    ]
    opening += faults_in({side.label: side.results.tables for side in sides})
    rows = [
        (
            sides[each.place].label,
            str(each.difference.second),
            f"{shift(each.difference.value, figure.unit)} ({each.difference.interval()})",
            "yes" * each.clear,
        )
        for each in asked
    ]
    table = Table(
        ("Set-up", "Value", "Difference", "Clear"),
        [(sides[0].label, str(sides[0].found[measure]), "", ""), *rows],
    )
    blanks = "A card is left out by putting blanks, which can only be prayed, in its places in the deck."
    main = Panel(figure.label, chart=chart(measure), note=blanks * bool(leaves_out and run.rules.workshop))
    names = list(dict.fromkeys(each.difference.figure.name for each in moved))[:_MOST_CHARTS]
    parts = [
        Section("The question", [main, Panel("Each set-up", table=table)]),
        Section(
            "What else moves", [Panel(sides[0].figures[name].label, chart=chart(name)) for name in names]
        ),
    ]
    what = f"Each of {len(sides) - 1} left out in turn" if leaves_out else f"Varying {listed(at[0])}"
    facts = [
        ("First set-up", sides[0].label),
        *set_up_of(sides[0].results, " for each set-up, on the same seeds"),
    ]
    return Page(
        run.rules.title, "Sweep", f"{what}, over {counted(run.games, 'game')} each", parts, facts, opening
    )


def _title(point: Mapping[str, int | str]) -> str:
    return str(next(iter(point.values())))


def _games_needed(asked: Sequence[Change], games: int) -> str:
    seen = [each.difference for each in asked if each.difference.value and each.difference.error]
    if not seen:
        return ""
    likeliest = min(seen, key=lambda each: each.p)
    size, unit = abs(likeliest.value), likeliest.figure.unit
    needed = likeliest.games_to_see(size, games, len(asked))
    return f" About {needed:,} games each would show a true gap of {gap(size, unit)} four times in five."


def _what_else(moved: Sequence[Change], base: str, where: Sequence[str]) -> Finding:
    if not moved:
        return Finding("Other measures", f"None clearly differs from {base}, allowing for their number.")
    plainest: dict[str, str] = {}
    for change, place in zip(moved, where, strict=True):
        each, unit = change.difference, change.difference.figure.unit
        values = f"from {amount(each.first.value, unit)} to {amount(each.second.value, unit)}"
        plainest.setdefault(each.figure.name, f"{lowered(each.figure.label)}, {values} {place}")
    told = "; ".join(list(plainest.values())[:_MOST_NAMED])
    return Finding(
        "Other measures",
        f"{len(plainest)} clearly {agreeing(len(plainest), 'move')}. Most plainly: {told}.",
        "clear",
    )


def _omissions(at: Points, name: str, whole: Side, changes: Sequence[Change]) -> Dots:
    unit = whole.figures[name].unit
    dots = sorted(
        (dot_of(_title(at[each.place]), each.difference, each.clear) for each in changes),
        key=lambda dot: dot.value,
    )
    return Dots(dots, f"Change when left out{', in points' * (unit == 'rate')}", unit, are_shifts=True)


def _curve(sides: Sequence[Side], at: Points, name: str) -> Dots:
    """The setting with more values runs along the axis, and the other has a line for each."""
    along, *rest = sorted(at[0], key=lambda key: -len({point[key] for point in at}))
    figure, series = sides[0].figures[name], rest[0] if rest else ""
    dots = [
        dot_of(str(point[along]), side.found[name], series=str(point.get(series, "")))
        for side, point in zip(sides, at, strict=True)
        if name in side.found
    ]
    if isinstance(at[0][along], str) and not series:
        return Dots(dots, figure.label, figure.unit)
    return Dots(dots, figure.label, figure.unit, curve=along, series=series)
