"""The report on two set-ups."""

from collections.abc import Sequence

from grimdeck.engine.words import counted
from grimdeck.lab.formatting import amount, axis_title, conjugated, gap, in_points, shift, uncapitalized
from grimdeck.lab.reports.model import DataTable, Dots, Emphasis, Finding, Panel, PanelGroup, Report, dot_of
from grimdeck.lab.reports.playtest import faults_in
from grimdeck.lab.reports.set_up import set_up_of
from grimdeck.lab.stats.estimates import Difference
from grimdeck.lab.variations.experiment import Arm

_MAX_NAMED = 4
_FAMILIES = {
    "bot": "Bots",
    "order": "Starting order",
    "seat": "Seat",
    "deck": "Decks",
    "against": "Against each deck",
    "flags": "What goes with winning",
}


def build_report(
    arms: Sequence[Arm], main: Difference, need: tuple[int, float] | None, others: Sequence[Difference]
) -> Report:
    """`need` is how many games would show a difference of what size."""
    (a, b), unit, run = arms, main.figure.unit, arms[0].results.run
    sentence = f"It is {main.first} with A, {a.label}, and {main.second} with B, {b.label}. "
    if main.alike:
        sentence += "These games show no difference: it was the same in every pair of them."
        sentence += f" A true one may lie anywhere from {main.interval()} points." * (unit == "rate")
    elif main.clear:
        sentence += f"B is clearly {'higher' if main.value > 0 else 'lower'}: the difference is {main}."
    else:
        sentence += f"These games cannot tell them apart: the difference is {main}."
    if need:
        size = gap(need[1], unit)
        sentence += (
            f" About {need[0]:,} games a side would show a true difference of {size} four times in five."
        )
    sides = [dot_of(f"A: {a.label}", main.first), dot_of(f"B: {b.label}", main.second)]
    both = Dots([dot._replace(reference=None) for dot in sides], main.figure.label, unit)
    between = Dots([dot_of("B less A", main)], f"Difference{in_points(unit)}", unit, are_shifts=True)
    paired = "Both sides play the same seeds, so the luck that they share cancels out of the difference."
    parts = [
        PanelGroup(
            "The question",
            [Panel(main.figure.label, chart=both), Panel("The difference", chart=between, note=paired)],
        ),
        PanelGroup(
            "Every other measure",
            [*families(arms[0], others), Panel("All of them", table=table_of(others), wide=True)],
        ),
    ]
    emphasis: Emphasis = "clear" if main.clear else "plain" if main.alike else "unsure"
    opening = [Finding(main.figure.label, sentence, emphasis), what_else(others)]
    opening += faults_in({"A": a.results.tables, "B": b.results.tables})
    tiles = [("with A", amount(main.first.value, unit)), ("with B", amount(main.second.value, unit))]
    tiles.append((f"difference{in_points(unit)}", shift(main.value, unit)))
    subtitle = f"{a.label} against {b.label}, over {counted(run.games, 'game')} each"
    return Report(run.rules.title, "Comparison", subtitle, parts, _set_ups(a, b), opening, tiles)


def what_else(others: Sequence[Difference]) -> Finding:
    moved = sorted((each for each in others if each.clear), key=lambda each: each.p)
    allowing = f"allowing for {counted(len(others), 'comparison')}"
    if not moved:
        return Finding("Other measures", f"None clearly differs, {allowing}.")
    told = [movement(each) for each in moved[:_MAX_NAMED]]
    differ = conjugated(len(moved), "differ")
    sentence = f"{len(moved)} clearly {differ}, {allowing}. Most plainly: {'; '.join(told)}."
    return Finding("Other measures", sentence, "clear")


def movement(change: Difference) -> str:
    first, second = (amount(each.value, change.figure.unit) for each in (change.first, change.second))
    return f"{uncapitalized(change.figure.label)}, from {first} to {second}"


def families(arm: Arm, changes: Sequence[Difference]) -> list[Panel]:
    measures = arm.results.tables.game.measures
    titles = _FAMILIES | {each.name: each.label for each in (*measures.of_game, *measures.of_seat)}
    panels = []
    for family, title in titles.items():
        dots = [
            dot_of(axis_title(each.figure.level) if family == "flags" else each.figure.level, each)
            for each in changes
            if each.figure.family == family
        ]
        if len(dots) > 1:
            panels.append(
                Panel(title, chart=Dots(dots, "Change in the rate, in points", "rate", are_shifts=True))
            )
    return panels


def table_of(changes: Sequence[Difference], heads: tuple[str, str] = ("A", "B")) -> DataTable:
    rows = [
        (
            each.figure.label,
            *(amount(arm.value, each.figure.unit) for arm in (each.first, each.second)),
            shift(each.value, each.figure.unit),
            each.interval(),
            "yes" * each.clear,
        )
        for each in sorted(changes, key=lambda each: not each.clear)
    ]
    return DataTable(("Measure", *heads, "Difference", "95% interval", "Clear"), rows)


def _set_ups(a: Arm, b: Arm) -> list[tuple[str, str]]:
    facts = zip(set_up_of(a.results, " a side"), set_up_of(b.results, " a side"), strict=True)
    return [
        (label, ours if ours == theirs else f"A: {ours}. B: {theirs}.")
        for (label, ours), (_, theirs) in facts
    ]
