"""Stream a worksheet's rows as the text that Excel displays.

openpyxl's read-only sheets expose neither merged ranges nor formulas without a value, so this uses its parser directly.
"""

import re
from collections import defaultdict
from collections.abc import Generator
from datetime import datetime, time
from functools import cache
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import column_index_from_string
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from boe_app.errors import BoeError
from boe_app.formats.archive import wrap_unpacking_errors
from boe_app.formats.notes import Notes
from boe_app.formats.number_formats import format_number

MAX_CELLS = 20_000_000
UNSAVED_FORMULAS_NOTE = "Formulas without a saved value are left out; open and save the workbook to compute them"
_MERGED_RANGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)["']""")
_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_")
_BLOCK_BYTES = 2**20
_BLOCK_OVERLAP_BYTES = 100


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        # A formula whose saved value is the empty string has the type "str".
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell


def iter_rows(sheet: Any, notes: Notes) -> Generator[list[str]]:
    """Yield every row from the first, including empty ones. A merged cell's value is repeated in each of its rows."""

    @cache
    def get_number_format(style_id: int) -> str:
        return str(ReadOnlyCell(sheet, 1, 1, None, style_id=style_id).number_format)

    def format_cell(cell: dict[str, Any]) -> str:
        if cell["data_type"] == "e":
            notes["Cells with an error value, such as #N/A, are left out"] += 1
            return ""
        match value := cell["value"]:
            case str():
                return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), value) if "_x" in value else value
            case None:
                notes[UNSAVED_FORMULAS_NOTE] += cell["data_type"] == "f"
                return ""
            case bool():
                return str(value).upper()
            case int() | float():
                return format_number(value, get_number_format(cell["style_id"] or 0))
            case datetime() | time():
                return str(value).removesuffix(" 00:00:00").removesuffix(":00")
        return str(value)

    workbook = sheet.parent
    with wrap_unpacking_errors("Excel workbook"), sheet._get_source() as source:
        ranges_by_first_row = _find_merged_ranges(sheet)
        merged_values: dict[int, tuple[int, str]] = {}
        parser = _Parser(
            source, sheet._shared_strings, True, workbook.epoch, workbook._date_formats, workbook._timedelta_formats
        )
        previous_row_number = cell_count = 0
        for row_number, cells in parser.parse():
            parser.row_dimensions.clear()  # LibreOffice writes attributes for every row, which the parser would keep.
            texts = {cell["column"]: text for cell in cells if (text := format_cell(cell))}
            if merged_values:
                merged_values = {column: item for column, item in merged_values.items() if item[0] >= row_number}
                texts |= {column: text for column, (_, text) in merged_values.items()}
            for column, last_row_number in ranges_by_first_row.get(row_number, {}).items():
                if column in texts:
                    merged_values[column] = last_row_number, texts[column]
            width = max(texts, default=0)
            cell_count += width + abs(row_number - previous_row_number)
            if cell_count > MAX_CELLS:
                raise BoeError(f"a sheet has more than {MAX_CELLS:,} cells; delete the unused columns")
            yield from ([] for _ in range(previous_row_number + 1, row_number))
            yield [texts.get(column, "") for column in range(1, width + 1)]
            previous_row_number = row_number


def _find_merged_ranges(sheet: Any) -> dict[int, dict[int, int]]:
    """Return each range's last row, by its first row and column. In the XML, the ranges follow the cells."""
    ranges: defaultdict[int, dict[int, int]] = defaultdict(dict)
    with sheet._get_source() as source:
        overlap = b""
        while block := source.read(_BLOCK_BYTES):
            for column, first_row, last_row in _MERGED_RANGE.findall(overlap + block):
                if first_row != last_row:
                    ranges[int(first_row)][column_index_from_string(column.decode())] = int(last_row)
            overlap = block[-_BLOCK_OVERLAP_BYTES:]
    return ranges
