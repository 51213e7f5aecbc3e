"""Export utterances in any writable format, and count the content that the format cannot store."""

import errno
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from boe_app.errors import BoeError, describe_os_error
from boe_app.formats.dataset import Vocabulary
from boe_app.formats.export_context import ExportContext
from boe_app.formats.notes import Notes
from boe_app.formats.registry import FORMATS, WRITE_FORMATS, Content
from boe_app.text.spans import Utterance


def write_utterances(
    format: str, rows: Iterable[Utterance], file: BinaryIO, vocabulary: Vocabulary, language: str = "en"
) -> list[str]:
    """Write `rows` to `file`, which need not be seekable. Return a note for each kind of omitted or changed content."""
    if format not in WRITE_FORMATS:
        raise BoeError(f"cannot export the format {format!r}; choose from {', '.join(WRITE_FORMATS)}")
    spec = FORMATS[format]
    context = ExportContext(file, vocabulary, language)
    omitted = Notes()
    if spec.unsupported:
        rows = _filter_supported_rows(rows, spec.unsupported, omitted)
    if not spec.supports_split_and_slots:
        rows = _count_lost_splits_and_slots(rows, omitted)
    try:
        spec.load_module().write_rows(rows, context)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise BoeError(f"the export is incomplete: {describe_os_error(error)}") from error
    if not spec.supports_vocabulary:
        omitted["Word lists"] = len(vocabulary.word_lists)
        omitted["Regular expressions"] = sum(map(len, vocabulary.patterns.values()))
        omitted["Lists of synonyms"] = len(vocabulary.synonyms)
    omission_notes = Notes(
        {f"{content} are left out, since {format} cannot hold them": count for content, count in omitted.items()}
    )
    return omission_notes.format_messages() + context.notes.format_messages()


def _filter_supported_rows(
    rows: Iterable[Utterance], unsupported: tuple[Content, ...], omitted: Notes
) -> Iterator[Utterance]:
    """Yield the rows that the format can store, and count all `unsupported` content in `omitted`."""
    for row in rows:
        if Content.EMPTY_ROWS in unsupported and not row.text.strip():
            omitted[Content.EMPTY_ROWS] += 1
        elif Content.UNLABELLED_ROWS in unsupported and row.spans is None:
            omitted[Content.UNLABELLED_ROWS] += 1
        else:
            spans = row.spans or ()
            counts = {
                Content.REQUESTED_SLOTS: int(bool(row.requested)),
                Content.INTENTS: int(row.intent is not None),
                Content.VALUES: sum(span.value is not None for span in spans),
                Content.ROLES: sum((span.role is not None) + (span.group is not None) for span in spans),
                Content.CONFIDENCES: sum(span.confidence is not None for span in spans),
            }
            omitted.update({content: count for content, count in counts.items() if count and content in unsupported})
            yield row


def _count_lost_splits_and_slots(rows: Iterable[Utterance], omitted: Notes) -> Iterator[Utterance]:
    """Yield `rows`, then count in `omitted` each `split` and `known_slots` that the rest of the file does not imply."""
    test_count = 0
    has_training_rows = False
    row_counts_by_slots: Counter[frozenset[str]] = Counter()
    span_labels: set[str] = set()
    for row in rows:
        if row.split == "test":
            test_count += 1
        else:
            has_training_rows = True
        if row.spans is not None:
            span_labels.update(span.label for span in row.spans)
            if row.known_slots is not None:
                row_counts_by_slots[row.known_slots] += 1
        yield row
    all_slots = span_labels.union(*row_counts_by_slots)
    omitted["Assignments to the test set"] = test_count if has_training_rows else 0
    omitted["Slot lists of partially labelled utterances"] = sum(
        row_count for slots, row_count in row_counts_by_slots.items() if slots < all_slots
    )
