"""Renders a report as one HTML file that fetches nothing and runs nothing."""

import jinja2

from grimdeck.lab.reports.model import Link, Report


def as_html(report: Report) -> bytes:
    from grimdeck.lab.reports.charts import as_svg  # Altair is slow to import.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["as_svg"] = as_svg
    templates.tests["link"] = lambda cell: isinstance(cell, Link)
    return templates.get_template("report.html").render(report=report).encode(errors="replace")
