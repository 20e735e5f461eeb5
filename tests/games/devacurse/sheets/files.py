"""A small sheet, and the files that programs make of it."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import pytest

from grimdeck.engine.errors import Faults

HEADER = ["name", "type", "element", "cost", "power", "health", "skills", "effect"]
BOLT = "When called, deal 2 damage to an enemy soldier."
CARDS = [
    ["Barrow Guard", "soldier", "earth", "1+earth+earth", "2", "5", "steadfast reach", ""],
    ["Queen of Cinders", "hero", "fire", "4", "4", "7", "pierce", ""],
    ["Zoë, the Widow's Heir", "soldier", "water", "fire+water", "0", "12", "first-strike", BOLT],
    ["Séance 7", "flash", "wind", "0", "", "", "", "Draw a card."],
]
TABLE = [HEADER, *CARDS]
ROWS = [dict(zip(HEADER, card, strict=True)) for card in CARDS]


def soldier(name="Page", **cells):
    return ROWS[0] | {"name": name} | cells


def faults_of(reader, *arguments, **keywords):
    with pytest.raises(Faults) as raised:
        reader(*arguments, **keywords)
    return raised.value.faults


def as_text(table=TABLE, separator=",", end="\n", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, **dialect).writerows(table)
    return text.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx_rows(table):
    def cell(reference, text):
        if text.isdigit():
            return f'<c r="{reference}"><v>{text}</v></c>'
        return f'<c r="{reference}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'

    return "".join(
        f'<row r="{number}">'
        + "".join(cell(f"{chr(65 + at)}{number}", text) for at, text in enumerate(cells) if text)
        + "</row>"
        for number, cells in enumerate(table, 1)
    )


def as_xlsx(hidden=(), **worksheets):
    """Each worksheet is a table, or the XML of its rows."""
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationship Id="{{}}" Type="{office}/{{}}" Target="{{}}"/>'
    listed = "".join(
        f'<sheet name="{name}" r:id="{name}" state="{"hidden" if name in hidden else "visible"}"/>'
        for name in worksheets
    )
    links = "".join(link.format(name, "worksheet", f"worksheets/{name}.xml") for name in worksheets)
    book = link.format("book", "officeDocument", "xl/workbook.xml")
    parts = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{office}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for name, table in worksheets.items():
        rows = table if isinstance(table, str) else xlsx_rows(table)
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts)


def as_ods(table=TABLE, more=""):
    def cell(text):
        kind = f'"float" office:value="{text}"' if text.isdigit() else '"string"'
        full = (
            f"<table:table-cell office:value-type={kind}><text:p>{escape(text)}</text:p></table:table-cell>"
        )
        return full if text else "<table:table-cell/>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>" for cells in table)
    sheet = (
        f'<office:spreadsheet><table:table table:name="Cards">{rows}{more}</table:table></office:spreadsheet>'
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{sheet}</office:document-content>",
        }
    )
