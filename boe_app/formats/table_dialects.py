"""Tables in which another tool stores labels: Label Studio's and Dialogflow CX's exports, and one token per row."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from boe_app.errors import BoeError
from boe_app.formats import dialogflow_cx, label_studio
from boe_app.formats.columns import Cells, get_column_keys, get_column_values, has_letter, select_text_column
from boe_app.formats.conll import TOKEN_NAMES
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import parse_json
from boe_app.formats.notes import format_names
from boe_app.formats.tags import TAG, align_tokens, decode_tags
from boe_app.formats.unused import is_label_name
from boe_app.formats.validation import JsonObject
from boe_app.text.spans import Utterance
from boe_app.text.validation import MAX_TEXT_LENGTH
from boe_app.utils.spool import Spool

_SENTENCE_ID_NAME = re.compile(r"|id|.*(sent|utt|doc|text|example).*")


@dataclass(frozen=True)
class Table:
    header: Cells
    """Empty strings if the table has none."""
    sample: list[Cells]
    """The first nonempty rows of `rows`."""
    rows: Iterable[Cells]
    first_row_number: int
    section: str

    @property
    def names(self) -> list[str]:
        return [name.strip().lower() for name in self.header]

    def iter_padded_rows(self) -> Iterator[tuple[int, list[str]]]:
        width = len(self.header)
        for row_number, cells in enumerate(self.rows, self.first_row_number):
            yield row_number, [*cells, *[""] * (width - len(cells))]


def read_dialect(table: Table, builder: DatasetBuilder) -> bool:
    """Add the rows of `table` if it has one of these layouts, and return whether it has."""
    names = table.names
    if "intent display name" in names and "phrase" in names:
        phrase_index = select_text_column(table.header, table.sample, builder, names.index("phrase"))
        records = ((number, dict(zip(names, cells, strict=False)), cells) for number, cells in table.iter_padded_rows())
        rows = (
            (number, [record["intent display name"], record.get("language", ""), cells[phrase_index]])
            for number, record, cells in records
        )
        dialogflow_cx.read_csv_rows(rows, builder)
    elif _is_label_studio_export(table):
        rows = ((row_number, cells) for row_number, cells in table.iter_padded_rows() if any(cells))
        tasks = Spool((row_number, _to_record(table.header, cells)) for row_number, cells in rows)
        label_studio.read_records(tasks.__iter__, builder)
    elif columns := _find_token_columns(table):
        _read_token_rows(table, *columns, builder)
    else:
        return False
    return True


def _is_label_studio_export(table: Table) -> bool:
    if {"annotation_id", "annotator"} <= set(map(_to_field_name, table.header)):
        return True
    cells = (cell for cells in table.sample for cell in cells if cell.startswith("[{"))
    return "spans" not in table.names and any('"labels"' in cell and '"start"' in cell for cell in cells)


def _to_field_name(name: str) -> str:
    return "_".join(name.lower().split())


def _to_record(header: Cells, cells: Cells) -> JsonObject | BoeError:
    """Return a row of Label Studio's CSV as the JSON-MIN record that it was flattened from."""
    record: JsonObject = {}
    for name, cell in zip(map(_to_field_name, header), cells, strict=False):
        value = parse_json(cell) if name != "text" and cell.lstrip().startswith(("[{", '{"choices"')) else cell
        if isinstance(value, BoeError):
            return BoeError(f"the {name[:40]!r} cell does not contain valid JSON")
        if cell or name == "text":
            record[name] = value
    return record


def _find_token_columns(table: Table) -> tuple[int, int] | None:
    """Return the indices of the token column and the tag column, if each row is one token."""
    names = table.names
    columns = [get_column_values(table.sample, index) for index in range(len(names))]
    word_indices = [
        index
        for index, cells in enumerate(columns)
        if 2 * len(cells) > len(table.sample) and 10 * sum(" " in cell.strip() for cell in cells) < len(cells)
    ]
    tag_indices = [
        index
        for index in word_indices
        if "O" in columns[index]
        if all(map(TAG.fullmatch, columns[index]))
        or (is_label_name(names[index]) and not set(names).isdisjoint(TOKEN_NAMES))
        if "chunk" not in names[index] and "pos" not in names[index]
    ]
    token_indices = [
        index for index in word_indices if index not in tag_indices and any(map(has_letter, columns[index]))
    ]
    token_indices = [index for index in token_indices if names[index] in TOKEN_NAMES] or [
        index for index in token_indices if len(set(columns[index])) > len(columns[index]) / 10
    ]
    has_sentences = any(len(cell.split()) > 2 for cells in columns for cell in cells)
    if not (tag_indices and token_indices) or (has_sentences and names[token_indices[0]] not in TOKEN_NAMES):
        return None
    return token_indices[0], tag_indices[0]


def _find_sentence_column(table: Table, used_indices: tuple[int, int]) -> int | None:
    """Return the column whose value stays the same or is empty within an utterance."""
    for index, name in enumerate(table.names):
        if index not in used_indices and _SENTENCE_ID_NAME.fullmatch(name):
            ids = [cells[index] if index < len(cells) else "" for cells in table.sample]
            run_length = sum(not later or later == earlier for earlier, later in pairwise(ids))
            if any(ids) and 3 * run_length >= len(ids) and (name or not any(map(has_letter, ids)) or not all(ids)):
                return index
    return None


def _read_token_rows(table: Table, token_index: int, tag_index: int, builder: DatasetBuilder) -> None:
    token_index = select_text_column(table.header, table.sample, builder, token_index)
    sentence_index = _find_sentence_column(table, (token_index, tag_index))
    intent_index = table.names.index("intent") if "intent" in table.names else None
    used_indices = (token_index, tag_index, sentence_index, intent_index)
    if unused_keys := [key for index, key in enumerate(get_column_keys(table.header)) if index not in used_indices]:
        builder.notes[f"Other columns, which boe does not read ({format_names(unused_keys)})"] = len(unused_keys)

    def iter_sentences() -> Iterator[tuple[int, list[Cells]]]:
        rows: list[Cells] = []
        first_row_number, sentence_id = 0, ""
        for row_number, cells in table.iter_padded_rows():
            next_id = sentence_id if sentence_index is None else cells[sentence_index].strip() or sentence_id
            if rows and (next_id != sentence_id or (sentence_index is None and not any(cells))):
                yield first_row_number, rows
                rows = []
            sentence_id = next_id
            if cells[token_index].strip() and len(rows) <= MAX_TEXT_LENGTH:
                first_row_number = first_row_number if rows else row_number
                rows.append(cells)
        if rows:
            yield first_row_number, rows

    def parse_row(rows: list[Cells]) -> Utterance:
        text, offsets = align_tokens([cells[token_index].strip() for cells in rows])
        spans = decode_tags([cells[tag_index].strip() for cells in rows], offsets) if builder.include_spans else None
        return Utterance(text, spans, intent=None if intent_index is None else rows[0][intent_index].strip() or None)

    builder.add_rows(iter_sentences(), parse_row, section=table.section)
