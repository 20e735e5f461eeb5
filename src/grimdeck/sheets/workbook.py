"""Excel's xlsx and OpenDocument's ods."""

import re
import zipfile
from collections.abc import Sequence
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from grimdeck.engine.errors import SetupError
from grimdeck.engine.validation import require
from grimdeck.sheets.card_format import CardFormat
from grimdeck.sheets.limits import TOO_BIG
from grimdeck.sheets.model import MAX_FILE_BYTES
from grimdeck.sheets.workbook_size import SizeMeter
from grimdeck.sheets.worksheet import SheetRow, Worksheet

_HIDDEN_FAULTS = (
    (re.compile(rb'(<c [^<>]{0,99})t="e"'), rb'\1t="str"'),
    (
        re.compile(rb'(<c r="\w+"(?: s="\d+")?)><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'\1 t="str"><v>=\2 (not calculated)</v></c>',
    ),
    (re.compile(rb' office:string-value="" calcext:value-type="error"'), b""),
)


def read_workbook(card_format: CardFormat, data: bytes) -> list[Worksheet]:
    try:
        book = CalamineWorkbook.from_filelike(_measured(data))
        return [
            Worksheet(
                card_format,
                _rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)),
                sheet.name,
                sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        ]
    except (SetupError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A damaged file raises errors of many kinds, and a Rust panic is no `Exception`.
        raise SetupError("It is damaged, or is not an xlsx or ods spreadsheet. Save it again.") from None


def _measured(data: bytes) -> BytesIO:
    """A new archive of just the parts that were measured, so that a false size hides nothing."""
    packed, meter = BytesIO(), SizeMeter()
    with zipfile.ZipFile(BytesIO(data)) as given, zipfile.ZipFile(packed, "w") as checked:
        parts = {part.filename: part for part in given.infolist()}
        require(sum(part.file_size for part in parts.values()) <= MAX_FILE_BYTES, TOO_BIG)
        for name, part in parts.items():
            if name == "mimetype" or name.lower().endswith((".xml", ".rels")):
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                with given.open(part) as file:
                    content = file.read(part.file_size)
                if name != "mimetype" and content:
                    content = _with_errors_as_text(content)
                    meter.measure(content)
                checked.writestr(name, content)
    packed.seek(0)
    return packed


def _with_errors_as_text(xml: bytes) -> bytes:
    """The reader gives nothing for #REF! or for a formula that was never worked out, which hides a fault."""
    for cell, as_text in _HIDDEN_FAULTS:
        xml = cell.sub(as_text, xml)
    return xml


def _rows(table: Sequence[Sequence[object]]) -> list[SheetRow]:
    rows = (SheetRow(place, [_text(cell) for cell in cells]) for place, cells in enumerate(table, 1))
    return [row for row in rows if "".join(row.cells).strip()]


def _text(cell: object) -> str:
    """As a spreadsheet shows it, which is to 15 digits."""
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
