"""Detect a table's text column."""

import re
from collections.abc import Sequence

from boe_app.errors import BoeError
from boe_app.formats.dataset import AmbiguousColumnError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.notes import format_names
from boe_app.formats.options import Question
from boe_app.formats.tags import is_tag_sequence, split_sequence
from boe_app.formats.unused import split_identifier

type Cells = Sequence[str]

SAMPLE_ROW_COUNT = 200
UNAMBIGUOUS_TEXT_NAMES = re.compile("(text|utterance|sentence)s?")
METADATA_NAMES = {"id", "intent", "label", "category", "channel", "date", "timestamp", "language", "speaker", "source"}
_TEXT_NAMES = re.compile(
    rf"{UNAMBIGUOUS_TEXT_NAMES.pattern}"
    "|(message|phrase|example|transcript|transcription|question|prompt|input|request)s?"
    "|quer(y|ies)|utt|content|body|says|text[eo]|testo|tekst|frase|satz|nachricht|mensaje|mensagem|äußerung|文本"
)
# These identify a header, but often name a secondary column.
_WEAK_TEXT_NAMES = re.compile(
    "(comment|remark|note|review|description|complaint|response|verbatim|tweet|chat|token|word)s?|[ei]nquir(y|ies)"
    "|said|wrote|asked|feedback|kommentare?|anfragen?|commentaires?|demandes?|comentarios?|consultas?|commento"
)
_TEXT_NAME_PREFIXES = {
    *("user", "customer", "caller", "client", "guest", "visitor", "patient", "passenger", "member", "student"),
    *("training", "sample", "example", "raw", "original", "input", "free", "message", "comment", "review", "utterance"),
    "sentence",
}
_EXCERPT_LENGTH = 40


def is_text_column_name(cell: str, *, strict: bool = False, weak: bool = False) -> bool:
    """Return whether `cell` names a text column, as `Text` and `customer_message` do and `message_id` does not.

    `strict` also rejects names that could be utterances, such as `New message`. `weak` also accepts `Comment`.
    """
    words = split_identifier(cell)
    if not 0 < len(words) <= 2:
        return False
    if not (_TEXT_NAMES.fullmatch(words[-1]) or (weak and _WEAK_TEXT_NAMES.fullmatch(words[-1]))):
        return False
    return not strict or " " not in cell.strip() or words[0] in _TEXT_NAME_PREFIXES


def count_nonempty_cells(cells: Cells) -> int:
    return sum(1 for cell in cells if cell.strip())


def has_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def get_column_values(rows: Sequence[Cells], index: int) -> list[str]:
    return [cells[index] for cells in rows if index < len(cells) and cells[index].strip()]


def get_column_keys(names: Cells) -> list[str]:
    """Return the value of the `column` option that selects each column: its name if that is unique, else its number."""
    names = [" ".join(name.split()) for name in names]
    return [name if name and names.count(name) == 1 else str(index + 1) for index, name in enumerate(names)]


def select_text_column(
    names: Cells, sample: Sequence[Cells], builder: DatasetBuilder, default: int | None = None
) -> int:
    """Return the index of the text column: the user's choice, or else `default` or a detected one."""
    keys = get_column_keys(names)
    values = [get_column_values(sample, index) for index in range(len(names))]
    descriptions = {
        key: ": ".join([key, *cells[:1]])[:_EXCERPT_LENGTH] for key, cells in zip(keys, values, strict=True)
    }
    builder.layout.columns = builder.layout.columns or descriptions
    column = builder.column
    if column is None:
        candidates, default = _find_text_columns(names, values) if default is None else ([default], default)
        choices = {keys[index]: descriptions[keys[index]] for index in candidates}
        if len(candidates) > 1:
            text = f"The utterances could be in {format_names(list(choices))}. Which column holds them?"
            column = builder.ask_question(Question("column", text, choices))
        if column is None and default is None:
            message = f"the utterances could be in {format_names(list(choices))}; choose with --column"
            raise AmbiguousColumnError(message, choices)
    index = default if column is None else _find_column(keys, column)
    assert index is not None
    builder.layout.column = builder.layout.column or keys[index]
    return index


def find_matching_indices(names: Cells, name: str) -> list[int]:
    name = name.strip()
    exact_matches = [index for index, other in enumerate(names) if other.strip() == name]
    return exact_matches or [index for index, other in enumerate(names) if other.strip().lower() == name.lower()]


def find_by_name_or_number(names: Cells, key: str) -> int | None:
    numbers = [str(index + 1) for index in range(len(names))]
    return next(iter(find_matching_indices(names, key) or find_matching_indices(numbers, key)), None)


def _find_column(keys: Cells, column: str) -> int:
    index = find_by_name_or_number(keys, " ".join(column.split()))
    if index is None:
        raise BoeError(f"there is no column {column!r}; the columns are {format_names(keys)}")
    return index


def _find_text_columns(names: Cells, values: Sequence[Cells]) -> tuple[list[int], int | None]:
    """Return the columns that could hold the utterances, and the one to use if the user does not choose."""
    indices = range(len(names))
    nonempty_indices = [index for index in indices if values[index] and not _contains_labels(values[index])]
    sentence_indices = [
        index
        for index in nonempty_indices
        if names[index].strip().lower() not in METADATA_NAMES and _contains_sentences(values[index])
    ]
    varied_indices = [index for index in sentence_indices if not _is_categorical(values[index])]
    named_indices = [index for index in indices if is_text_column_name(names[index])]
    named_indices = [index for index in named_indices if values[index]] or named_indices
    if len(named_indices) == 1 and varied_indices and (index := named_indices[0]) not in varied_indices:
        # The name and the content disagree, as where "Request" holds the type of a request.
        is_doubtful = values[index] and not UNAMBIGUOUS_TEXT_NAMES.fullmatch(names[index].strip().lower())
        if is_doubtful and (_is_categorical(values[index]) or not any(map(has_letter, values[index]))):
            named_indices = []
        elif is_doubtful:
            return [index, *varied_indices], index
    weak_indices = [index for index in nonempty_indices if is_text_column_name(names[index], weak=True)]
    candidates = named_indices or varied_indices or sentence_indices or weak_indices or nonempty_indices or [0]
    return candidates, candidates[0] if len(candidates) == 1 else None


def _contains_sentences(cells: Cells) -> bool:
    return 3 * sum(len(split_identifier(cell)) > 1 and " " in cell.strip() for cell in cells) >= len(cells)


def _contains_labels(cells: Cells) -> bool:
    return all(cell.startswith(("[{", "[[", "[]")) or is_tag_sequence(split_sequence(cell)) for cell in cells)


def _is_categorical(cells: Cells) -> bool:
    return len(cells) >= 4 and 2 * len(set(cells)) <= len(cells) and all(len(cell.split()) <= 3 for cell in cells)
