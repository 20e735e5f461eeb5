"""The report on a tuning."""

from collections.abc import Sequence

from grimdeck.engine.words import counted, listed
from grimdeck.lab.formatting import gap, uncapitalized
from grimdeck.lab.reports.comparison import table_of
from grimdeck.lab.reports.model import DataTable, Dots, Finding, Panel, PanelGroup, Report, dot_of
from grimdeck.lab.reports.playtest import faults_in
from grimdeck.lab.reports.set_up import set_up_of
from grimdeck.lab.stats.estimates import Difference
from grimdeck.lab.variations.experiment import Arm
from grimdeck.lab.variations.targets import Target


def build_report(
    target: Target,
    trials: Sequence[Arm],
    before: Arm,
    after: Arm,
    edits: Sequence[tuple[str, str, str]],
    changes: Sequence[Difference],
    sheet: str | None,
) -> Report:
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
        *faults_in({arm.label: arm.results.tables for arm in (*trials, before, after)}),
    ]
    ranked = sorted(enumerate(trials, 1), key=lambda trial: target.miss(trial[1].found))
    rows = [(str(number), arm.label, _miss(target, arm)) for number, arm in ranked]
    note = (
        "Every trial played the same seeds, and the best was picked on them, so its figure here flatters it."
    )
    changed = [
        _aims("As tuned", target, after),
        Panel("The changes", table=DataTable(("Setting", "Was", "Is"), edits)),
        Panel("Every measure", table=table_of(changes, ("As given", "As tuned")), wide=True),
    ]
    tried = Panel(
        "Trials", table=DataTable(("Trial", "Settings", "Miss"), rows, texts=2), note=note, wide=True
    )
    parts = [
        PanelGroup("On fresh seeds", [_aims("As given", target, before), *(changed if edits else [])]),
        PanelGroup("The search", [tried]),
    ]
    first = trials[0].results.run
    search = f"{counted(len(trials), 'trial')} of {counted(first.games, 'game')}"
    tiles = [("off target as given", _miss(target, before)), ("off target as tuned", _miss(target, after))]
    facts = [("Search", f"{search}, with the seed {first.seed}"), *set_up_of(after.results, " to confirm")]
    return Report(run.rules.title, "Tuning", f"Toward {target}, in {search}", parts, facts, opening, tiles)


def _doubt(target: Target, before: Arm, after: Arm) -> str:
    if target.miss(after.found) >= target.miss(before.found):
        return " But on fresh seeds that came no nearer, so these games give no reason to."
    if not any(target.missed(before.found)):
        return " But the set-up as given is not clearly off the target either. More games would tell."
    return ""


def _miss(target: Target, arm: Arm) -> str:
    return gap(target.miss(arm.found), target.unit)


def _verdict(target: Target, before: Arm, after: Arm) -> Finding:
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
        sentence = f"{fresh}, {uncapitalized(aims[0][0].figure.label)} is {aims[0][0]}. "
        sentence += "" if before is after else f"As given it was {was}. "
    intervals = "The interval" if len(aims) == 1 else "Every interval"
    if target.met(after.found):
        return Finding("Confirmed", f"{sentence}{intervals} lies {target.within()}.")
    sentence += f"To be confirmed, {uncapitalized(intervals)} must lie {target.within()}. "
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


def _aims(title: str, target: Target, arm: Arm) -> Panel | None:
    dots = [
        dot_of(each.figure.level or title, each)._replace(reference=aim, clear=is_off)
        for (each, aim), is_off in zip(target.aims(arm.found), target.missed(arm.found), strict=True)
    ]
    if not dots:
        return None
    axis = "Win rate" if target.value is None else arm.found[target.measure].figure.label
    return Panel(title, chart=Dots(dots, axis, target.unit), note="The upright line is the target.")
