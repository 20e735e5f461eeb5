"""Charts as SVG, drawn beforehand so that a report needs no script. Each is narrow enough for a phone."""

import math
from collections.abc import Sequence
from typing import Any

import altair as alt
import vl_convert

from grimdeck.lab.formatting import amount, shift
from grimdeck.lab.reports.model import Bars, Chart, Dot, Dots, Heatmap

INK, FAINT, RULE, CALM, ALERT = "#2a241c", "#6b6152", "#e9e2d4", "#2f6672", "#b4431f"
SERIES = [CALM, ALERT, "#b58a1b", "#6a4c93", "#4c7d3a", "#7a7a7a", "#c2578b", "#3b82c4"]

WIDTH = 380
_ROW = 25
_FONT = "Liberation Sans, Arial, Helvetica, sans-serif"


def as_svg(chart: Chart) -> str:
    if isinstance(chart, Dots):
        drawn = _curve(chart) if chart.curve else _rows(chart)
    else:
        drawn = _bars(chart) if isinstance(chart, Bars) else _grid(chart)
    text = {"labelColor": INK, "titleColor": FAINT, "labelFontSize": 12, "titleFontSize": 12}
    text |= {"titleFontWeight": "normal", "titleLimit": WIDTH - 60}
    config = {
        "font": _FONT,
        "aria": False,
        "view": {"stroke": None},
        "axis": text
        | {"gridColor": RULE, "domain": False, "ticks": False, "labelPadding": 6, "titlePadding": 8},
        "legend": text | {"orient": "top", "columns": 4, "labelLimit": 80, "symbolOpacity": 1},
    }
    frame = {
        "width": WIDTH,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "background": "transparent",
    }
    return str(
        vl_convert.vegalite_to_svg(
            drawn.to_dict(validate=False) | frame | {"config": config}, allowed_base_urls=[]
        )
    )


def _data(dots: Sequence[Dot], chart: Dots) -> Any:
    """Rates become percentages. An interval with no end is drawn as its point."""
    scale, spell = 100 if chart.unit == "rate" else 1, shift if chart.are_shifts else amount
    rows = []
    for dot in dots:
        ends = {end: getattr(dot, end) for end in ("value", "low", "high", "reference")}
        numbers = {
            end: at if at is None else scale * (at if math.isfinite(at) else dot.value)
            for end, at in ends.items()
        }
        rows.append(dot._asdict() | numbers | {"text": spell(dot.value, chart.unit)})
    return {"values": rows}


def _values_axis(chart: Dots) -> Any:
    percent = chart.unit == "rate" and not chart.are_shifts
    return alt.Axis(
        title=chart.axis, tickCount=4, labelExpr="datum.label + '%'" if percent else "datum.label"
    )


def _rows(chart: Dots) -> Any:
    y = alt.Y("label:N", sort=[dot.label for dot in chart.dots], axis=alt.Axis(title=None, labelLimit=165))
    base = alt.Chart(_data(chart.dots, chart), height=_ROW * len(chart.dots)).encode(y=y)
    scale = alt.Scale(zero=False, nice=False, padding=8)
    colour = alt.condition("datum.clear", alt.value(ALERT), alt.value(CALM))
    shape = alt.condition("datum.clear", alt.value("diamond"), alt.value("circle"))
    size = alt.condition("datum.clear", alt.value(130), alt.value(70))
    return alt.layer(
        base.mark_rule(strokeWidth=2.5, strokeCap="round", opacity=0.55).encode(
            x=alt.X("low:Q", scale=scale, axis=_values_axis(chart)), x2="high:Q", color=colour
        ),
        base.mark_tick(color=INK, thickness=1, size=_ROW, opacity=0.8).encode(x="reference:Q"),
        base.mark_point(filled=True, opacity=1).encode(x="value:Q", color=colour, shape=shape, size=size),
        base.mark_text(align="right", dx=46, color=INK, fontSize=12).encode(
            x=alt.value("width"), text="text:N"
        ),
    )


def _curve(chart: Dots) -> Any:
    steps = list(dict.fromkeys(dot.label for dot in chart.dots))
    series = list(dict.fromkeys(dot.series for dot in chart.dots))
    along = alt.Axis(title=chart.curve, labelAngle=0, labelOverlap="greedy", labelLimit=80)
    if all(step.isdecimal() for step in steps):
        ticks = along.copy()
        ticks.values, ticks.format = sorted(map(int, steps)), "d"
        x = alt.X("at:Q", axis=ticks, scale=alt.Scale(zero=False, nice=False, padding=14))
    else:
        x = alt.X("label:O", sort=steps, axis=along)
    legend = alt.Legend(title=chart.series) if chart.series else None
    colour = alt.Color("series:N", scale=alt.Scale(domain=series, range=SERIES), legend=legend)
    shape = alt.Shape("series:N", scale=alt.Scale(domain=series), legend=legend)
    base = alt.Chart(_data(chart.dots, chart), height=250).transform_calculate(at="toNumber(datum.label)")
    low = alt.Y("low:Q", scale=alt.Scale(zero=False), axis=_values_axis(chart))
    return alt.layer(
        base.mark_rule(strokeWidth=2.5, opacity=0.4).encode(x=x, y=low, y2="high:Q", color=colour),
        base.mark_line(strokeWidth=1.5).encode(x=x, y="value:Q", color=colour),
        base.mark_point(filled=True, opacity=1, size=60).encode(x=x, y="value:Q", color=colour, shape=shape),
    )


def _bars(chart: Bars) -> Any:
    rows = [{"low": low - 0.44, "high": high + 0.44, "share": share} for low, high, share in chart.spans]
    along = alt.Axis(title=chart.axis, grid=False, tickMinStep=1, tickCount=8, format="d")
    data: Any = {"values": rows}
    return (
        alt.Chart(data, height=130)
        .mark_rect(color=CALM)
        .encode(
            x=alt.X("low:Q", axis=along, scale=alt.Scale(zero=False, nice=False, padding=6)),
            x2="high:Q",
            y=alt.Y("share:Q", axis=alt.Axis(title="Share of games", format="~%", tickCount=4)),
            y2=alt.datum(0),
        )
    )


def _grid(chart: Heatmap) -> Any:
    names = sorted({cell.label for cell in chart.cells})
    data: Any = {
        "values": [cell._asdict() | {"text": f"{cell.value:.0%}" + "*" * cell.clear} for cell in chart.cells]
    }
    across = alt.Axis(title="against", orient="top", labelAngle=0, labelLimit=290 // len(names))
    base = alt.Chart(data, height=34 * len(names)).encode(
        x=alt.X("series:N", sort=names, axis=across),
        y=alt.Y("label:N", sort=names, axis=alt.Axis(title=None, labelLimit=80)),
    )
    shades = alt.Scale(
        domain=[0.25, 0.5, 0.75], range=["#e59a7c", "#f6f1e7", "#7fb5bf"], clamp=True, interpolate="rgb"
    )
    return alt.layer(
        base.mark_rect(stroke="white", strokeWidth=2).encode(
            color=alt.Color("value:Q", scale=shades, legend=None)
        ),
        base.mark_text(color=INK, fontSize=12).encode(text="text:N"),
    )
