"""CSV and TSV, delimited by commas, semicolons, tabs or vertical bars."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from boe_app.formats.columns import SAMPLE_ROW_COUNT, count_nonempty_cells, is_text_column_name
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import ExportContext
from boe_app.formats.headers import find_header_index
from boe_app.formats.input_file import MAX_LINE_CHARACTERS, InputFile
from boe_app.formats.options import ReadOptions
from boe_app.formats.table import HEADER, read_table, to_cells
from boe_app.text.spans import Utterance

EXTENSIONS = (".csv", ".tsv", ".tab")
_DELIMITERS = "\t;,|"
_NO_DELIMITER = "\ud800"  # Decoded text never contains a lone surrogate, so every row is one cell.
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=([^\r\n"])"?[\r\n]', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'(?:^|\t)"[^"\r\n]*+(?:""[^"\r\n]*+)++"(?:\t|\r?$)', re.MULTILINE)
_MIN_UNIFORM_FRACTION = 0.6


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    delimiter = _detect_delimiter(input_file, builder.options)
    multicolumn_rows = [cells for cells in _read_sample(input_file, delimiter) if count_nonempty_cells(cells) > 1]
    is_padded = 2 * sum(cells[1].startswith(" ") for cells in multicolumn_rows) > len(multicolumn_rows)
    rows = _parse_rows(input_file.iter_lines(keep_ends=True), delimiter, is_padded)
    if _EXCEL_DELIMITER_LINE.match(input_file.head):
        rows = chain([[]], islice(rows, 1, None))
    read_table(rows, builder, reject_extra_cells=True)


def is_table(input_file: InputFile, header_row: int | None) -> bool:
    """Return whether a file without a table extension is a table. Prose that contains commas is not."""
    for delimiter in _DELIMITERS:
        rows = _read_sample(input_file, delimiter)
        header_index = header_row - 1 if header_row else find_header_index(rows, None)
        if header_index is None or header_index >= len(rows) or count_nonempty_cells(rows[header_index]) < 2:
            continue
        header = rows[header_index]
        is_prose = delimiter != "\t" and any(cell.startswith(" ") for cell in header) and input_file.extension == ".txt"
        has_text_name = (
            header_row or delimiter == "\t" or any(is_text_column_name(cell, strict=True) for cell in header)
        )
        body = [cells for cells in rows[header_index + 1 :] if count_nonempty_cells(cells)]
        if has_text_name and not is_prose and 2 * sum(len(cells) == len(header) for cells in body) > len(body):
            return True
    return _is_spreadsheet_text(input_file)


def _is_spreadsheet_text(input_file: InputFile) -> bool:
    """Recognise Excel's "Unicode Text" and "Text (Tab delimited)" by two of their traits: Notepad writes UTF-16 too."""
    rows = [cells for cells in _read_sample(input_file, "\t") if count_nonempty_cells(cells)]
    if len(rows) < 2:
        return False
    has_name = any(is_text_column_name(cell, strict=True, weak=True) for cell in rows[0])
    has_columns = _compute_uniform_fraction(rows, "\t") == 1
    has_quoting = bool(_QUOTED_CELL.search(input_file.head))
    return has_name + has_columns + has_quoting + input_file.signature.startswith(codecs.BOM_UTF16_LE) >= 2


def _detect_delimiter(input_file: InputFile, options: ReadOptions) -> str:
    if match := _EXCEL_DELIMITER_LINE.match(input_file.head):
        return match[1]
    samples = {delimiter: _read_sample(input_file, delimiter) for delimiter in _DELIMITERS}
    headers = {}
    for delimiter, rows in samples.items():
        header_row = options.get("header_row")
        index = header_row - 1 if header_row else find_header_index(rows, options.get("column"))
        if index is not None and index < len(rows):
            headers[delimiter] = rows[index]
    if headers:
        delimiter = max(headers, key=lambda delimiter: len(headers[delimiter]))
        return delimiter if len(headers[delimiter]) > 1 else _NO_DELIMITER
    fractions = {delimiter: _compute_uniform_fraction(rows, delimiter) for delimiter, rows in samples.items()}
    delimiter = max(fractions, key=fractions.__getitem__)
    return delimiter if fractions[delimiter] > _MIN_UNIFORM_FRACTION else _NO_DELIMITER


def _compute_uniform_fraction(rows: list[list[str]], delimiter: str) -> float:
    """Return the fraction of rows with the most common cell count. A delimiter followed by a space is punctuation."""
    rows = [cells for cells in rows if count_nonempty_cells(cells)]
    width_counts = Counter(
        len(cells)
        for cells in rows
        if len(cells) > 1 and (delimiter == "\t" or not all(cell.startswith(" ") for cell in cells[1:]))
    )
    return max(width_counts.values(), default=0) / (len(rows) or 1)


def _read_sample(input_file: InputFile, delimiter: str) -> list[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    return list(islice(_parse_rows(io.StringIO(input_file.head, newline=""), delimiter), SAMPLE_ROW_COUNT))


def _parse_rows(lines: Iterator[str], delimiter: str, is_padded: bool = False) -> Iterator[list[str]]:
    """Yield the cells of each row. A row with invalid quoting keeps its quotes and consumes only one line."""
    consumed_lines: list[str] = []
    pushback_lines: list[str] = []

    def iter_lines() -> Iterator[str]:
        while line := pushback_lines.pop() if pushback_lines else next(lines, ""):
            consumed_lines.append(line)
            yield line

    while True:
        try:
            for cells in csv.reader(iter_lines(), delimiter=delimiter, skipinitialspace=is_padded, strict=True):
                consumed_lines.clear()
                yield cells
            return
        except csv.Error:
            yield consumed_lines[0].rstrip("\r\n").split(delimiter)
            pushback_lines.extend(reversed(consumed_lines[1:]))
            consumed_lines.clear()


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    # Excel needs the byte order mark to detect UTF-8. Quoting keeps a cell intact in locales that delimit with ";".
    writer = csv.writer(codecs.getwriter("utf-8-sig")(context.file), quoting=csv.QUOTE_ALL)
    writer.writerow(HEADER)
    writer.writerows(map(to_cells, rows))
