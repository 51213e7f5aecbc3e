"""Excel workbooks: the chosen sheet, or every visible sheet that names a text column, or else the first one."""

import warnings
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from typing import Any

import openpyxl

from boe_app.errors import BoeError
from boe_app.formats.archive import wrap_unpacking_errors
from boe_app.formats.columns import SAMPLE_ROW_COUNT, Cells, find_by_name_or_number, find_matching_indices
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.headers import find_header_index, has_weak_text_name
from boe_app.formats.input_file import InputFile
from boe_app.formats.notes import Notes, format_names
from boe_app.formats.options import Question
from boe_app.formats.table import EmptyColumnError, read_table
from boe_app.formats.worksheet import UNSAVED_FORMULAS_NOTE, iter_rows


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    _ = input_file.archive  # Opening the archive checks the unpacked size.
    with input_file.open_binary() as file, warnings.catch_warnings(action="ignore"):
        with wrap_unpacking_errors("Excel workbook"):
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            sheets = {sheet.title: sheet for sheet in workbook.worksheets}
        builder.layout.sheets = list(sheets)
        titles = builder.layout.selected_sheets = _select_sheets(sheets, builder)
        try:
            for title in titles:
                with closing(iter_rows(sheets[title], builder.notes)) as rows:
                    read_table(rows, builder, section=title if len(sheets) > 1 else "")
        except EmptyColumnError:
            if not builder.notes[UNSAVED_FORMULAS_NOTE]:
                raise
            raise BoeError("its formulas have no saved values; open it in Excel or LibreOffice and save it") from None


def _select_sheets(sheets: dict[str, Any], builder: DatasetBuilder) -> list[str]:
    if (sheet := builder.options.get("sheet")) is not None:
        if (index := find_by_name_or_number(list(sheets), sheet)) is None:
            raise BoeError(f"there is no sheet {sheet!r}; the sheets are {format_names(list(sheets))}")
        return [list(sheets)[index]]
    samples = {title: rows for title, sheet in sheets.items() if (rows := _read_sample(sheet)) is not None}
    visible_titles = [title for title in samples if sheets[title].sheet_state == "visible"]
    headers = {
        title: samples[title][index]
        for title in visible_titles
        if (index := find_header_index(samples[title], builder.column)) is not None
    }
    titles = [
        title for title, header in headers.items() if builder.column and find_matching_indices(header, builder.column)
    ]
    titles = (
        titles or list(headers) or _select_unnamed_sheet({title: samples[title] for title in visible_titles}, builder)
    )
    builder.notes["Sheets that name no text column are left out"] += len(visible_titles) - len(titles)
    if hidden_titles := [title for title in samples if title not in visible_titles]:
        builder.notes[f"Hidden sheets are left out ({format_names(hidden_titles)})"] += len(hidden_titles)
    return titles


def _select_unnamed_sheet(samples: dict[str, Sequence[Cells]], builder: DatasetBuilder) -> list[str]:
    """Return the sheet that the user chooses, or else the first with a name such as "Comment", or else the first."""
    if len(samples) < 2:
        return list(samples)
    titles = [title for title, rows in samples.items() if has_weak_text_name(rows)]
    if len(titles) == 1:
        return titles
    question = Question("sheet", "Which sheet holds the utterances?", {title: title for title in samples})
    return [builder.ask_question(question) or next(iter(titles or samples))]


def _read_sample(sheet: Any) -> Sequence[Cells] | None:
    """Return the first rows, or None if the sheet is empty."""
    notes = Notes()
    with closing(iter_rows(sheet, notes)) as rows:
        sample = list(islice(rows, SAMPLE_ROW_COUNT))
        return sample if any(sample) or any(rows) or notes.total() else None
