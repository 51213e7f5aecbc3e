"""Convert between utterances and the rows of a CSV file or worksheet."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import batched, chain, islice, tee

from boe_app.errors import BoeError
from boe_app.formats.columns import (
    SAMPLE_ROW_COUNT,
    Cells,
    count_nonempty_cells,
    get_column_keys,
    get_column_values,
    has_letter,
    select_text_column,
)
from boe_app.formats.dataset_builder import ROW_BATCH_SIZE, DatasetBuilder
from boe_app.formats.headers import select_header_row
from boe_app.formats.input_file import parse_json
from boe_app.formats.jsonl import Record, convert_record, to_json, to_record
from boe_app.formats.notes import format_names
from boe_app.formats.table_dialects import Table, read_dialect
from boe_app.formats.tags import align_tokens, decode_tags, is_tag_sequence, split_sequence
from boe_app.formats.unused import is_label_name, note_inline_markup
from boe_app.formats.validation import validate_as
from boe_app.text.spans import Utterance

HEADER = ("text", "intent", "spans", "requested")
MAX_COLUMNS = 1000
# A formula is escaped with an apostrophe. So is a cell that already looks escaped, which makes the escape reversible.
_FORMULA = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])")
_NOT_SLOT_NAMES = re.compile(
    r".*(?<![\w.])\d.*|yes|no|y|n|true|false|(mon|tues|wednes|thurs|fri|satur|sun|to|yester)day", re.I | re.S
)
_SPLIT_NAMES = ("split", "partition", "dataset", "set", "subset")


class EmptyColumnError(BoeError):
    """The text column has no utterance."""


def read_table(
    rows: Iterable[Cells], builder: DatasetBuilder, *, section: str = "", reject_extra_cells: bool = False
) -> None:
    """Add `rows` to `builder`. With `reject_extra_cells`, a row wider than the header has an unquoted delimiter."""
    remaining_rows = iter(rows)
    leading_rows = list(islice(remaining_rows, max(SAMPLE_ROW_COUNT, builder.options.get("header_row") or 0)))
    header_row = select_header_row(leading_rows, builder)
    header = leading_rows[header_row - 1] if header_row else None
    # Concatenated exports repeat the header. It becomes an empty row, which preserves the row numbers.
    data_rows = chain(leading_rows[header_row:], remaining_rows)
    body, lookahead = tee([] if cells == header and len(cells) > 1 else cells for cells in data_rows)
    sample = list(islice(filter(count_nonempty_cells, lookahead), SAMPLE_ROW_COUNT))
    del lookahead  # Otherwise `tee` buffers every row.
    if not sample:
        return
    reject_extra_cells = reject_extra_cells and bool(header)
    names = list(header or ())
    if not reject_extra_cells:
        names += [""] * (max(map(len, sample)) - len(names))
    if len(names) > MAX_COLUMNS:
        raise BoeError(f"the table has more than {MAX_COLUMNS:,} columns; delete the unused ones")
    table = Table(names, sample, body, header_row + 1, section)
    if not read_dialect(table, builder):
        _read_utterance_rows(table, builder, reject_extra_cells)


def _read_utterance_rows(table: Table, builder: DatasetBuilder, reject_extra_cells: bool) -> None:
    width = len(table.header)
    text_index = select_text_column(table.header, table.sample, builder)
    is_native_export = set(table.names) >= set(HEADER)
    field_indices = _find_field_columns(table, text_index, is_native_export)
    label_keys = _report_unused_columns(table, {text_index, *field_indices.values()}, builder)
    if not builder.include_spans:
        field_indices = {name: index for name, index in field_indices.items() if name in ("intent", "requested")}

    def get_cell(cells: Cells, index: int) -> str:
        text = cells[index] if index < len(cells) else ""
        return text[1:] if is_native_export and text.startswith("'") and _FORMULA.match(text, 1) else text

    def parse_row(cells: Cells) -> Utterance:
        if reject_extra_cells and len(cells) > width and count_nonempty_cells(cells[width:]):
            raise BoeError(f"it has {len(cells)} cells and the header has {width}; put quotes around the text")
        text = get_cell(cells, text_index)
        values = {name: cell for name, index in field_indices.items() if (cell := get_cell(cells, index)).strip()}
        intent = values.pop("intent", None)
        if intent is not None and not is_native_export:
            intent = intent.strip()
        if not values:
            return Utterance(text, intent=intent)
        tags, split = values.pop("tags", None), values.pop("split", None)
        lists = {name: _parse_list_cell(name, cell) for name, cell in values.items()}
        record = validate_as(Record, {"text": text, "intent": intent} | lists)
        row = convert_record(record, split=builder.parse_split(split, "split"))
        if tags is None:
            return row
        text, offsets = align_tokens(split_sequence(text), text)
        return replace(row, text=text, spans=decode_tags(split_sequence(tags), offsets))

    has_text = False
    row_number = table.first_row_number
    for batch in batched(table.rows, ROW_BATCH_SIZE, strict=False):
        texts = [cells[text_index] if text_index < len(cells) else "" for cells in batch]
        has_text = has_text or any(map(str.strip, texts))
        for index, key in label_keys.items():
            cell_count = len(get_column_values(batch, index))
            builder.notes.add_named("Cells in the column {}, which boe does not read", key, cell_count)
        if "spans" not in field_indices and "tags" not in field_indices:
            note_inline_markup(texts, builder.notes)
        if field_indices and not all(texts):
            builder.notes["Rows with labels but no text are left out"] += sum(
                not text and any(get_cell(cells, index) for index in field_indices.values())
                for text, cells in zip(texts, batch, strict=True)
            )
        if field_indices or (reject_extra_cells and max(map(len, batch)) > width):
            builder.add_rows(enumerate(batch, start=row_number), parse_row, section=table.section)
        else:
            builder.add_texts(texts, row_number, table.section)
        row_number += len(batch)
    if not has_text:
        raise EmptyColumnError(
            f"column {text_index + 1} should contain the utterances, but it is empty; choose with --column"
        )


def _find_field_columns(table: Table, text_index: int, is_native_export: bool) -> dict[str, int]:
    """Return the index of the column for each of "intent", "spans", "requested", "split" and "tags"."""
    indices: dict[str, int] = {}
    for index, name in enumerate(table.names):
        if index == text_index:
            continue
        cells = get_column_values(table.sample, index)
        if name in HEADER[1:] and (is_native_export or name != "requested" or _contains_slot_names(cells)):
            indices.setdefault(name, index)
        elif name in _SPLIT_NAMES and any(cell.strip().lower() in ("train", "test") for cell in cells):
            indices.setdefault("split", index)
        elif "spans" not in table.names and "chunk" not in name and _contains_tags(cells):
            indices.setdefault("tags", index)
    return indices


def _contains_slot_names(cells: Cells) -> bool:
    """A column named "Requested" may instead hold the date of a request."""
    return 2 * sum(not cell.startswith("[") and bool(_NOT_SLOT_NAMES.fullmatch(cell.strip())) for cell in cells) <= len(
        cells
    )


def _contains_tags(cells: Cells) -> bool:
    sequences = [tags for tags in map(split_sequence, cells) if is_tag_sequence(tags)]
    return 2 * len(sequences) > len(cells) and any(len(tags) > 1 for tags in sequences)


def _report_unused_columns(table: Table, used_indices: set[int], builder: DatasetBuilder) -> dict[int, str]:
    """Name the unused columns that contain words. Return those that are named like labels, whose cells are counted."""
    keys = {index: key for index, key in enumerate(get_column_keys(table.header)) if index not in used_indices}
    label_keys = {index: key for index, key in keys.items() if is_label_name(key) or key.lower() == "requested"}
    other_keys = [
        key
        for index, key in keys.items()
        if index not in label_keys
        and key.lower() != "id"
        and any(map(has_letter, get_column_values(table.sample, index)))
    ]
    builder.notes[f"Other columns, which boe does not read ({format_names(other_keys)})"] = len(other_keys)
    return label_keys


def _parse_list_cell(name: str, cell: str) -> object:
    if name == "requested" and not cell.lstrip().startswith("["):
        return [slot.strip() for slot in cell.split(",")]
    if isinstance(value := parse_json(cell), BoeError):
        raise BoeError(f"the {name!r} cell does not contain a JSON list")
    return value


def to_cells(row: Utterance) -> list[str]:
    record = to_record(row)
    values = (record.get(name, "") for name in HEADER)
    cells = (value if isinstance(value, str) else to_json(value) for value in values)
    return [f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells]
