"""Grouping a file's rows into utterances, in file order, with only a few integers in memory for each row."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import batched, compress

import numpy as np

from boe_app.annotation.splits import DRAW_THRESHOLD, SPLIT_CODES, TEST, TRAIN
from boe_app.progress import Progress, track_progress
from boe_app.storage.import_writer import ImportEntry
from boe_app.text.identity import Identity, get_identity, hash_text
from boe_app.text.spans import Utterance

BATCH_SIZE = 10_000


class Deduplicator:
    def __init__(
        self,
        iter_rows: Callable[[], Iterator[Utterance]],
        *,
        test: bool,
        suggestions: bool,
        max_count: int,
        progress: Progress,
    ) -> None:
        """`iter_rows` is called once here, and again for the entries."""
        self._iter_rows = iter_rows
        self._suggestions = suggestions
        self.labels: dict[str, None] = {}
        self.intents: dict[str, None] = {}
        self.listed_slots: set[str] = set()
        """The slots that rows name in `known_slots`."""
        self.partial_count = 0
        self.intent_conflict_count = 0
        """The unlabelled utterances with several intents. It is complete after `iter_batches`."""
        text_hashes, identities, contents = array("q"), array("q"), array("q")
        requested_splits, has_spans = array("b"), array("b")
        tracked_rows = track_progress(iter_rows(), max_count, "Checking the rows", progress)
        for batch in batched(tracked_rows, BATCH_SIZE, strict=False):
            keys = list(map(get_identity, batch))
            text_hashes.extend([hash_text(row.text) for row in batch])
            identities.extend(map(hash, keys))
            contents.extend(
                [
                    0
                    if row.spans is None and not row.intent
                    else hash((key, row.spans, row.intent, row.annotator, row.is_partial)) or 1
                    for key, row in zip(keys, batch, strict=True)
                ]
            )
            requested_splits.extend([SPLIT_CODES[row.split] if row.split else 0 for row in batch])
            has_spans.extend([row.spans is not None and not row.is_partial for row in batch])
            self.partial_count += sum([row.is_partial and row.spans is not None for row in batch])
            self.labels |= {span.label: None for row in batch if row.spans for span in row.spans}
            self.intents |= {row.intent: None for row in batch if row.intent}
            self.listed_slots.update(*{row.known_slots for row in batch if row.known_slots})
        self.row_count = len(text_hashes)
        self._text_hashes = hashes = np.asarray(text_hashes)

        self._is_first, is_new_content = np.zeros((2, self.row_count), bool)
        self._is_first[np.unique(identities, return_index=True)[1]] = True
        is_new_content[np.unique(contents, return_index=True)[1]] = True
        has_content = np.asarray(contents) != 0
        varying_identities = np.asarray(identities)[has_content & is_new_content & ~self._is_first]
        self._is_later_variant = has_content & ~self._is_first & np.isin(identities, varying_identities)

        self._is_test_requested = test | np.isin(hashes, hashes[np.asarray(requested_splits) == TEST])
        is_training = (np.asarray(requested_splits) == TRAIN) | (np.asarray(has_spans, bool) & (not suggestions))
        is_drawn = hashes % 256 < DRAW_THRESHOLD
        is_drawn[is_drawn] = ~np.isin(hashes[is_drawn], hashes[is_drawn & is_training])
        self._splits = np.where(self._is_test_requested | is_drawn, np.int8(TEST), np.int8(TRAIN))

    def iter_batches(self) -> Iterator[tuple[float, list[ImportEntry]]]:
        """Yield each batch with the fraction of the rows that precede it."""
        later_rows: defaultdict[Identity, list[Utterance]] = defaultdict(list)
        if self._is_later_variant.any():
            for row in compress(self._iter_rows(), self._is_later_variant):
                later_rows[get_identity(row)].append(row)
        for batch_index, batch in enumerate(batched(self._iter_rows(), BATCH_SIZE, strict=False)):
            rows = slice(batch_index * BATCH_SIZE, (batch_index + 1) * BATCH_SIZE)
            columns = (values[rows].tolist() for values in (self._text_hashes, self._splits, self._is_test_requested))
            first_rows = compress(zip(batch, *columns, strict=True), self._is_first[rows].tolist())
            entries = [ImportEntry(*values) for values in first_rows]
            for entry in entries:
                row = entry.utterance
                if later_rows and (variants := later_rows.get(get_identity(row))):
                    self._add_rows(entry, [row, *variants])
                elif row.spans is not None and not (self._suggestions or row.is_partial):
                    entry.votes = [row]
                elif row.spans is not None or row.intent:
                    self._add_rows(entry, [row])
            yield rows.start / self.row_count, entries

    def _add_rows(self, entry: ImportEntry, rows: Sequence[Utterance]) -> None:
        if self._suggestions:
            entry.proposal = rows[-1]
            return
        intents = [row.intent for row in rows if row.intent and (row.spans is None or row.is_partial)]
        entry.intent = intents[-1] if intents else None
        self.intent_conflict_count += len(set(intents)) > 1
        labelled_rows = [row for row in rows if row.spans is not None and not row.is_partial]
        if not labelled_rows:
            entry.proposal = next((row for row in reversed(rows) if row.spans is not None), None)
        named_votes = {row.annotator: row for row in labelled_rows if row.annotator}
        entry.votes = [*_order_variants([row for row in labelled_rows if not row.annotator]), *named_votes.values()]


def is_redundant(row: Utterance, earlier: Utterance) -> bool:
    """Return whether `row` equals `earlier` or says less, as a format with no intents or canonical values does."""
    spans, earlier_spans = row.spans or (), earlier.spans or ()
    return (
        row.intent in (None, earlier.intent)
        and len(spans) == len(earlier_spans)
        and all(
            span.key == other.key
            and span.value in (None, other.value)
            and span.role in (None, other.role)
            and span.group in (None, other.group)
            for span, other in zip(spans, earlier_spans, strict=True)
        )
    )


def _order_variants(rows: Sequence[Utterance]) -> list[Utterance]:
    """Return the distinct labels among `rows`, with the most frequent last. Of equally frequent ones, the latest is."""
    counts: Counter[Utterance] = Counter()
    for row in rows:
        counts[next((variant for variant in counts if is_redundant(row, variant)), row)] += 1
    return sorted(counts, key=counts.__getitem__)
