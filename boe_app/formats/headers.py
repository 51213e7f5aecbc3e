"""Detect a table's header row."""

import re
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from boe_app.errors import BoeError
from boe_app.formats.columns import (
    METADATA_NAMES,
    SAMPLE_ROW_COUNT,
    UNAMBIGUOUS_TEXT_NAMES,
    Cells,
    count_nonempty_cells,
    find_matching_indices,
    has_letter,
    is_text_column_name,
)
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.options import Question
from boe_app.formats.tags import is_tag_sequence, split_sequence
from boe_app.formats.unused import is_label_name

_MAX_TITLE_ROWS = 20
_MAX_NAME_WORDS = 4
_EXCERPT_LENGTH = 60
_NAME_CHARACTERS = re.compile(r"[^\W\d][\w #/()'’-]*:?")


class HeaderGuess(NamedTuple):
    row_number: int
    """0 if the table has no header."""
    doubtful_row_number: int = 0
    """A row that could be either the header or an utterance, or 0."""


def select_header_row(rows: Sequence[Cells], builder: DatasetBuilder, guess: HeaderGuess | None = None) -> int:
    """Return the number of the header row, or 0 for none: the user's choice, or else `guess` or a detected one."""
    excerpts = {
        index + 1: " | ".join(filter(str.strip, rows[index]))[:_EXCERPT_LENGTH] for index in _get_leading_indices(rows)
    }
    builder.layout.leading_rows = builder.layout.leading_rows or excerpts
    row_number = builder.options.get("header_row")
    if row_number is None:
        row_number, doubtful_number = guess or guess_header(rows, builder.column)
        if doubtful_number and builder.include_spans:
            text = f"Is row {doubtful_number}, {excerpts.get(doubtful_number)!r}, a header?"
            choices = {doubtful_number: "Yes, it is the header", 0: "No, it is an utterance"}
            if (answer := builder.ask_question(Question("header_row", text, choices))) is not None:
                row_number = answer
            elif row_number:
                builder.notes["First rows that are taken for a header, although they name no text column"] += 1
            else:
                builder.notes["First rows that are taken for an utterance, although they could be a header"] += 1
    elif row_number > len(rows):
        raise BoeError(f"the header cannot be row {row_number:,}, because the last row is {len(rows):,}")
    if builder.layout.header_row is None:
        builder.layout.header_row = row_number
    title_count = sum(map(bool, map(count_nonempty_cells, rows[: max(row_number - 1, 0)])))
    builder.notes["Title rows above the header are left out"] += title_count
    return row_number


def find_header_index(rows: Sequence[Cells], column: str | None) -> int | None:
    """Return the index of the row that names a text column or `column`. The rows above it are title rows."""
    nonempty_indices = _get_leading_indices(rows)
    candidates = []
    for position, index in enumerate(nonempty_indices):
        cells = rows[index]
        width = count_nonempty_cells(cells)
        has_column = column is not None and not column.isdecimal() and find_matching_indices(cells, column)
        follows_title = all(
            count_nonempty_cells(rows[previous_index]) < max(width, 2) for previous_index in nonempty_indices[:position]
        )
        if width > 1:
            may_be_data = _has_repeated_cell(cells, rows[index + 1 : SAMPLE_ROW_COUNT])
            has_text_name = any(is_text_column_name(cell, strict=may_be_data) for cell in cells)
            is_header = (
                has_text_name
                and not any(map(_is_data_cell, cells))
                and (follows_title or not count_nonempty_cells(rows[index - 1]))
            )
        else:
            # In a single column, "question" is more likely an utterance than a header below a title.
            name = "".join(cells).strip().lower()
            is_titled_header = position < 5 and follows_title and bool(UNAMBIGUOUS_TEXT_NAMES.fullmatch(name))
            is_header = is_titled_header or (position == 0 and is_text_column_name(name, strict=True))
        if has_column or is_header:
            candidates.append(index)
    return max(candidates, key=lambda index: min(count_nonempty_cells(rows[index]), 2), default=None)


def guess_header(rows: Sequence[Cells], column: str | None) -> HeaderGuess:
    header_index = find_header_index(rows, column)
    if header_index is not None:
        return HeaderGuess(header_index + 1)
    if rows and [cell.strip().lower() for cell in rows[0]] == ["id"]:
        raise BoeError("the only column is 'id'; export the table again with a text column")
    sample = rows[:SAMPLE_ROW_COUNT]
    multicolumn_indices = [index for index, cells in enumerate(sample) if count_nonempty_cells(cells) > 1]
    if not multicolumn_indices or 2 * len(multicolumn_indices) < sum(map(any, sample)):
        return _guess_single_column_header(["".join(cells).strip() for cells in sample])
    first_row, *later_rows = (rows[index] for index in multicolumn_indices)
    row_number = multicolumn_indices[0] + 1
    names = [cell.strip() for cell in first_row if cell.strip()]
    if any(is_tag_sequence(split_sequence(name)) for name in names):
        return HeaderGuess(0)
    # Numbers, dates and times have no letters, unlike the name above them.
    names_numeric_column = any(
        has_letter(name) and any(map(str.strip, values)) and not any(map(has_letter, values))
        for name, *values in zip(first_row, *later_rows, strict=False)
    )
    if names_numeric_column or any(name.lower() in METADATA_NAMES for name in names):
        return HeaderGuess(row_number)
    if _has_repeated_cell(first_row, later_rows) or any(_is_data_cell(name) or not has_letter(name) for name in names):
        return HeaderGuess(0)
    if all(map(_is_name, names)) and any(_is_known_name(name) or is_label_name(name) for name in names):
        return HeaderGuess(row_number)
    is_header = all(" " not in name for name in names) or all(_is_name(name) and name[0].isupper() for name in names)
    return HeaderGuess(row_number if is_header else 0, row_number)


def has_weak_text_name(rows: Sequence[Cells]) -> bool:
    return any(_is_known_name(cell.strip()) for index in _get_leading_indices(rows)[:5] for cell in rows[index])


def _guess_single_column_header(texts: Sequence[str]) -> HeaderGuess:
    indices = [index for index, text in enumerate(texts) if text]
    if len(indices) < 2:
        return HeaderGuess(0)
    for index in indices[:5]:
        if _is_known_name(texts[index]):
            is_below_gap = index == indices[0] or (not texts[index - 1] and all(texts[index : index + 3]))
            return (
                HeaderGuess(index + 1)
                if is_below_gap
                else HeaderGuess((index + 1) * texts[index][0].isupper(), index + 1)
            )
    name, *later_texts = (texts[index] for index in indices)
    is_short = len(name) < median(map(len, later_texts))
    if not (_is_name(name) and is_short and not name.islower()) and not re.fullmatch(r"\w+_\w+", name):
        return HeaderGuess(0)
    row_number = indices[0] + 1
    return HeaderGuess(row_number if is_text_column_name(name, weak=True) or "_" in name else 0, row_number)


def _get_leading_indices(rows: Sequence[Cells]) -> list[int]:
    return [index for index, cells in enumerate(rows[:SAMPLE_ROW_COUNT]) if count_nonempty_cells(cells)][
        :_MAX_TITLE_ROWS
    ]


def _is_name(cell: str) -> bool:
    return len(cell.split()) <= _MAX_NAME_WORDS and bool(_NAME_CHARACTERS.fullmatch(cell))


def _is_known_name(cell: str) -> bool:
    return _is_name(cell) and is_text_column_name(cell, strict=True, weak=True)


def _has_repeated_cell(cells: Cells, later_rows: Sequence[Cells]) -> bool:
    """Return whether a cell recurs in its column, as an intent does and a column name does not."""
    return any(
        cell.strip() and cell == later_cell for row in later_rows for cell, later_cell in zip(cells, row, strict=False)
    )


def _is_data_cell(cell: str) -> bool:
    return cell.strip().isdecimal() or len(cell.split()) > 5
