"""The report on a tuning."""

from collections.abc import Sequence

from grimdeck.engine.words import counted, listed
from grimdeck.lab.pages.contrast import Judged, table_of
from grimdeck.lab.pages.page import Dots, Finding, Page, Panel, Section, Table, dot_of
from grimdeck.lab.pages.playtest import faults_in
from grimdeck.lab.pages.set_up import set_up_of
from grimdeck.lab.questions.study import Side
from grimdeck.lab.questions.targets import Target
from grimdeck.lab.wording import gap, lowered


def page(
    target: Target,
    trials: Sequence[Side],
    before: Side,
    after: Side,
    edits: Sequence[tuple[str, str, str]],
    changes: Judged,
    sheet: str | None,
) -> Page:
    """`edits` gives each changed setting, with its old and new values."""
    run, told = after.results.run, listed(f"{key} from {old} to {new}" for key, old, new in edits)
    advice = (
        f"Change {told}."
        if edits
        else "Change nothing: no trial came clearly nearer than the set-up as given."
    )
    advice += _doubt(target, before, after) if edits else ""
    opening = [Finding("Best found", advice + f" The changed sheet is {sheet}." * bool(sheet and edits))]
    opening += [
        _verdict(target, before, after),
        *faults_in({side.label: side.results.tables for side in (*trials, before, after)}),
    ]
    ranked = sorted(enumerate(trials, 1), key=lambda trial: target.miss(trial[1].found))
    rows = [(str(number), side.label, _miss(target, side)) for number, side in ranked]
    note = (
        "Every trial played the same seeds, and the best was picked on them, so its figure here flatters it."
    )
    changed = [
        _aims("As tuned", target, after),
        Panel("The changes", table=Table(("Setting", "Was", "Is"), edits)),
        Panel("Every measure", table=table_of(changes, ("As given", "As tuned")), wide=True),
    ]
    parts = [
        Section("On fresh seeds", [_aims("As given", target, before), *(changed if edits else [])]),
        Section(
            "The search",
            [
                Panel(
                    "Trials", table=Table(("Trial", "Settings", "Miss"), rows, texts=2), note=note, wide=True
                )
            ],
        ),
    ]
    first = trials[0].results.run
    search = f"{counted(len(trials), 'trial')} of {counted(first.games, 'game')}"
    tiles = [("off target as given", _miss(target, before)), ("off target as tuned", _miss(target, after))]
    facts = [("Search", f"{search}, with the seed {first.seed}"), *set_up_of(after.results, " to confirm")]
    return Page(run.rules.title, "Tuning", f"Toward {target}, in {search}", parts, facts, opening, tiles)


def _doubt(target: Target, before: Side, after: Side) -> str:
    if target.miss(after.found) >= target.miss(before.found):
        return " But on fresh seeds that came no nearer, so these games give no reason to."
    if not any(target.missed(before.found)):
        return " But the set-up as given is not clearly off the target either. More games would tell."
    return ""


def _miss(target: Target, side: Side) -> str:
    return gap(target.miss(side.found), target.unit)


def _verdict(target: Target, before: Side, after: Side) -> Finding:
    aims, missed = target.aims(after.found), target.missed(after.found)
    fresh = f"Over {counted(after.results.run.games, 'fresh game')}"
    if not aims:
        return Finding("Not confirmed", f"{fresh}, the measure {target.measure} applied to none.", "unsure")
    if target.value is None:
        low, *_, high = sorted([each for each, _ in aims] * 2, key=lambda each: each.value)
        sentence = (
            f"{fresh}, the rates run from {low} for {low.figure.level} to {high} for {high.figure.level}. "
        )
        sentence += f"They are typically {_miss(target, after)} from even, and were {_miss(target, before)}. "
    else:
        was = before.found.get(target.measure, "not measured")
        sentence = f"{fresh}, {lowered(aims[0][0].figure.label)} is {aims[0][0]}. "
        sentence += "" if before is after else f"As given it was {was}. "
    intervals = "The interval" if len(aims) == 1 else "Every interval"
    if target.met(after.found):
        return Finding("Confirmed", f"{sentence}{intervals} lies {target.within()}.")
    sentence += f"To be confirmed, {lowered(intervals)} must lie {target.within()}. "
    off = [
        each.figure.level or "It"
        for (each, aim), is_off in zip(aims, missed, strict=True)
        if is_off and abs(each.value - aim) > target.tolerance
    ]
    if off:
        sentence += f"{listed(off)} {'is' if len(off) == 1 else 'are'} clearly off the target. "
        return Finding("Not confirmed", f"{sentence}Widen the search, or give it more games.", "clear")
    advice = "These games cannot tell: play more with --confirm, or allow more with --tolerance."
    return Finding("Not confirmed", sentence + advice, "unsure")


def _aims(title: str, target: Target, side: Side) -> Panel | None:
    dots = [
        dot_of(each.figure.level or title, each, is_off)._replace(reference=aim)
        for (each, aim), is_off in zip(target.aims(side.found), target.missed(side.found), strict=True)
    ]
    axis = "Win rate" if target.value is None or not dots else side.figures[target.measure].label
    return (
        Panel(title, chart=Dots(dots, axis, target.unit), note="The upright line is the target.")
        if dots
        else None
    )
