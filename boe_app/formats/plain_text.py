"""Plain text: one utterance per line."""

from itertools import batched, chain, islice

from boe_app.formats.columns import SAMPLE_ROW_COUNT, is_text_column_name
from boe_app.formats.dataset_builder import ROW_BATCH_SIZE, DatasetBuilder
from boe_app.formats.headers import HeaderGuess, select_header_row
from boe_app.formats.input_file import InputFile
from boe_app.formats.unused import note_inline_markup


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    lines = input_file.iter_lines()
    leading_lines = list(islice(lines, max(SAMPLE_ROW_COUNT, builder.options.get("header_row") or 0)))
    has_name = len(leading_lines) > 1 and is_text_column_name(leading_lines[0], strict=True, weak=True)
    row_offset = select_header_row([[line] for line in leading_lines], builder, HeaderGuess(0, int(has_name)))
    for batch in batched(chain(leading_lines[row_offset:], lines), ROW_BATCH_SIZE, strict=False):
        note_inline_markup(batch, builder.notes)
        builder.add_texts(batch, row_offset + 1)
        row_offset += len(batch)
