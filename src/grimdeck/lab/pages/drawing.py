"""A page as one HTML file that fetches nothing and runs nothing."""

import jinja2

from grimdeck.lab.pages.charts import as_svg
from grimdeck.lab.pages.page import Link, Page


def as_html(page: Page) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["as_svg"] = as_svg
    templates.tests["link"] = lambda cell: isinstance(cell, Link)
    return templates.get_template("report.html").render(page=page).encode(errors="replace")
