"""What a report holds. All of it is plain text and numbers, which only `rendering` turns into HTML."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Literal, NamedTuple

from grimdeck.lab.formatting import Unit, amount, shift
from grimdeck.lab.stats.estimates import Difference, Estimate

Emphasis = Literal["plain", "clear", "unsure", "fault"]


class Finding(NamedTuple):
    topic: str
    sentence: str
    emphasis: Emphasis = "plain"


class Link(NamedTuple):
    text: str
    path: str
    """From the report's own folder."""


class DataTable(NamedTuple):
    heads: Sequence[str]
    rows: Sequence[Sequence[str | Link]]
    texts: int = 1
    """How many columns hold words. The rest hold numbers."""


class Dot(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    games: int
    reference: float | None = None
    clear: bool = False
    series: str = ""


class Dots(NamedTuple):
    """Values with their intervals: a row each, or as a `curve` along an axis of that title."""

    dots: Sequence[Dot]
    axis: str
    unit: Unit
    are_shifts: bool = False
    curve: str = ""
    series: str = ""

    def table(self) -> DataTable:
        spell = shift if self.are_shifts else amount
        rows = [
            (
                f"{dot.label}, {self.series} {dot.series}" if dot.series else dot.label,
                spell(dot.value, self.unit),
                f"{spell(dot.low, self.unit)} to {spell(dot.high, self.unit)}" if isfinite(dot.low) else "",
                f"{dot.games:,}",
            )
            for dot in self.dots
        ]
        return DataTable((self.curve, "Value", "95% interval", "Games"), rows)


class Bars(NamedTuple):
    """The share of games in each span."""

    spans: Sequence[tuple[float, float, float]]
    axis: str

    def table(self) -> DataTable:
        rows = [
            (f"{low:g}" if low == high else f"{low:g} to {high:g}", amount(share, "rate"))
            for low, high, share in self.spans
        ]
        return DataTable((self.axis, "Share of games"), rows)


class Heatmap(NamedTuple):
    """Each row's win rate against each column."""

    cells: Sequence[Dot]

    def table(self) -> DataTable:
        return Dots(self.cells, "", "rate", series="against").table()


Chart = Dots | Bars | Heatmap


@dataclass
class Panel:
    title: str
    sentence: str = ""
    chart: Chart | None = None
    table: DataTable | None = None
    note: str = ""
    emphasis: Emphasis = "plain"
    leads: bool = False
    """Whether its sentence is one of the findings at the top."""
    wide: bool = False
    folded: str = ""
    """If its table is folded away, the words that unfold it."""


class PanelGroup(NamedTuple):
    title: str
    panels: Sequence[Panel | None]


@dataclass
class Report:
    game: str
    title: str
    subtitle: str
    sections: Sequence[PanelGroup]
    set_up: Sequence[tuple[str, str]]
    opening: Sequence[Finding] = ()
    """Findings that belong to no panel. They come first."""
    tiles: Sequence[tuple[str, str]] = ()

    def findings(self) -> list[Finding]:
        panels = [panel for section in self.sections for panel in section.panels if panel and panel.leads]
        found = [*self.opening, *(Finding(panel.title, panel.sentence, panel.emphasis) for panel in panels)]
        return sorted(found, key=lambda finding: finding.emphasis != "fault")


def dot_of(label: str, found: Estimate | Difference) -> Dot:
    reference, clear = (found.even, False) if isinstance(found, Estimate) else (0.0, found.clear)
    return Dot(label, found.value, found.low, found.high, found.games, reference, clear)
