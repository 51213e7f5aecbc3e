"""Comparing a file's rows with what the domain already has."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

from sqlalchemy import Connection

from boe_app.annotation.adjudication import (
    Label,
    Source,
    apply_undo,
    get_latest_votes,
    get_named_spans,
    labels_agree,
    resolve_annotations,
)
from boe_app.annotation.splits import TEST, TRAIN, merge_split
from boe_app.errors import BoeError
from boe_app.formats.notes import Notes, format_names
from boe_app.ingestion.deduplication import Deduplicator, is_redundant
from boe_app.ingestion.report import ImportReport
from boe_app.ingestion.request import ImportRequest
from boe_app.progress import Progress
from boe_app.schema.manifest import Manifest
from boe_app.schema.patterns import describe_unsupported_patterns
from boe_app.schema.slots import Slot
from boe_app.storage import domains, erasures, imports
from boe_app.storage.annotations import get_histories
from boe_app.storage.database import Database
from boe_app.storage.import_writer import ImportEntry
from boe_app.storage.slot_index import SlotIndex
from boe_app.text.identity import Identity, hash_text
from boe_app.text.languages import ENGLISH
from boe_app.text.spans import Utterance
from boe_app.text.validation import check_name

_MAX_REPORTED_ERRORS = 20

type GetManifest = Callable[[str], Manifest]
"""Returns the universal schema of a language."""


class ImportPlan:
    def __init__(
        self, request: ImportRequest, database: Database, get_manifest: GetManifest, progress: Progress
    ) -> None:
        self._request, self._database = request, database
        dataset = request.dataset
        self.deduplicator = Deduplicator(
            self._iter_rows,
            test=request.test,
            suggestions=request.suggestions,
            max_count=len(dataset.rows),
            progress=progress,
        )
        if not self.deduplicator.row_count and not any(vars(dataset.vocabulary).values()):
            causes = f" ({' '.join(dataset.notes)})" if dataset.notes else ""
            raise BoeError(f"{dataset.name or 'the list'} holds no utterances{causes}")
        with database.begin_read() as connection:
            self.domain = domains.find_domain(connection, check_name(request.domain, "domain"))
            self._slot_index = SlotIndex(connection, self.domain.id if self.domain else 0)
            self.erased_hashes = erasures.get_erased_hashes(connection)
            self.erasure_count = erasures.count_erasures(connection)
            self.former_slot_ids = self._find_former_slots(connection)
        self._slot_index.override_aliases(self.former_slot_ids)
        new_names = [name for name in self.deduplicator.labels if name not in self._slot_index.ids_by_alias]
        self._marked_slots = frozenset(self.deduplicator.labels)
        self._all_slots = frozenset(self._slot_index.active_ids) | self._marked_slots
        self._has_partial_rows = False
        self._shared_hashes: set[int] = set()
        self.promoted_hashes: set[int] = set()
        """The stored training texts that the import moves to the test set."""
        self.language = self.domain.language if self.domain else request.language or ENGLISH
        self.report = ImportReport(
            rows=len(dataset.rows) + len(dataset.row_errors),
            empty=len(dataset.rows) - self.deduplicator.row_count,
            broken=len(dataset.row_errors),
            new_slots=get_manifest(self.language).resolve_slots(
                Slot(name, request.links[name]) if name in request.links else name for name in new_names
            ),
            format=dataset.format,
            row_errors=dataset.row_errors[:_MAX_REPORTED_ERRORS],
            remarks=list(dataset.notes),
            layout=dataset.layout,
        )
        if dataset.language and request.language != self.language:
            self.report.remarks.append(
                f"The file's language is {dataset.language[:40]!r}, but the domain's is {self.language!r}."
            )

    def get_coverage(self, row: Utterance, split: int) -> frozenset[str]:
        """Return the slots that a labelled row covers. A file that never marks a slot may not annotate it at all."""
        if row.known_slots is not None:
            return row.known_slots
        is_explicitly_empty = not row.spans and self._request.dataset.format == "jsonl"
        if split == TEST or is_explicitly_empty or not self._request.is_file:
            return self._all_slots
        return self._marked_slots

    def iter_batches(self) -> Iterator[tuple[float, list[ImportEntry]]]:
        """Yield each batch with the fraction of the rows that precede it. `report` is complete after the last."""
        report = self.report
        for fraction_done, batch in self.deduplicator.iter_batches():
            if self.domain:
                self._match_stored_rows(batch, self.domain.id)
            if self.erased_hashes:
                entry_count = len(batch)
                batch = [entry for entry in batch if entry.id or entry.text_hash not in self.erased_hashes]
                report.erased += entry_count - len(batch)
            for entry in batch:
                if entry.votes:
                    self._count_votes(entry)
                elif entry.id is None:
                    report.waiting += 1
                    report.drawn += entry.split == TEST and not entry.is_test_requested
                report.suggested += entry.proposal is not None
            yield fraction_done, batch
        counted_rows = report.labelled + report.waiting + report.erased + report.intents
        report.repeats = self.deduplicator.row_count - counted_rows
        report.shared = len(self._shared_hashes)
        report.remarks += [*self._describe_unused_content(), *self._describe_slots()]

    def _iter_rows(self) -> Iterator[Utterance]:
        return (row for row in self._request.dataset.rows if row.text.strip())

    def _find_former_slots(self, connection: Connection) -> dict[str, int]:
        """Return the labels that still mean a renamed slot, although a newer slot now has their name.

        That is so if an earlier import of the file stored the same spans under the renamed slot, and the file does not
        use that slot's new name.
        """
        slot_index, mentioned = self._slot_index, self.deduplicator.labels.keys() | self.deduplicator.listed_slots
        candidates = {
            (name, slot_id)
            for name, slot_id in slot_index.former_names
            if name in mentioned
            and slot_index.ids_by_alias[name] != slot_id
            and slot_index.get_own_name(slot_id) not in mentioned
        }
        if not candidates:
            return {}
        stored_spans = imports.get_imported_spans(connection, self._request.file_name, [item[1] for item in candidates])
        slot_ids = {(row.text_hash, row.start, row.end): row.slot_id for row in stored_spans}
        matches = {
            (span.label, slot_ids.get((hash_text(row.text), span.start, span.end), 0))
            for row in self._iter_rows()
            for span in row.spans or ()
        }
        return dict(candidates & matches)

    def _match_stored_rows(self, batch: list[ImportEntry], domain_id: int) -> None:
        slot_index = self._slot_index
        with self._database.begin_read() as connection:
            stored_rows = imports.find_duplicates(connection, domain_id, {entry.text_hash for entry in batch})
            histories = get_histories(connection, slot_index, [row.id for row in stored_rows])
        splits = {row.text_hash: row.split for row in stored_rows}
        labelled_texts = {(row.text_hash, row.split) for row in stored_rows if row.state == "labelled"}
        rows_by_identity = {
            (row.text, frozenset(slot_index.unpack_requested(row.requested or ()))): row for row in stored_rows
        }
        for entry in (entry for entry in batch if entry.text_hash in splits):
            stored_split = splits[entry.text_hash]
            stored = rows_by_identity.get(self._get_identity(entry.utterance))
            is_training_label = bool(entry.votes) and not entry.is_test_requested
            other_split = TEST if is_training_label else TRAIN if entry.is_test_requested else None
            if (entry.text_hash, other_split) in labelled_texts:
                self._shared_hashes.add(entry.text_hash)
            entry.split = merge_split(stored_split, TEST if entry.is_test_requested else None)
            if entry.split != stored_split:
                self.promoted_hashes.add(entry.text_hash)
            if stored is None:
                continue
            entry.id = stored.id
            entry.history = apply_undo(histories.get(stored.id, ()))
            if entry.intent and not entry.votes:
                if stored.state == "labelled":
                    entry.votes = [Utterance(stored.text, intent=entry.intent)]
                else:
                    self.report.intents += entry.intent != stored.intent
            if entry.history:
                self._drop_repeated_votes(entry)

    def _get_identity(self, row: Utterance) -> Identity:
        return row.text, frozenset(map(self._slot_index.get_current_name, row.requested))

    def _drop_repeated_votes(self, entry: ImportEntry) -> None:
        """Drop each source's rows if they equal those that were last imported for it."""
        imported_votes = get_latest_votes(item for item in entry.history if item.import_id)
        rows_by_source: defaultdict[Source, list[Utterance]] = defaultdict(list)
        for row in entry.votes:
            rows_by_source[self._get_source(row)].append(row)
        entry.votes = []
        for source, rows in rows_by_source.items():
            earlier = imported_votes.get(source, [])
            # An unchanged file says nothing about a slot that was added since, not even on its test rows.
            if len(rows) != len(earlier) or not all(
                self._adds_nothing(row, vote.label, self._marked_slots if row.known_slots is None else row.known_slots)
                for row, vote in zip(rows, earlier, strict=True)
            ):
                entry.votes += rows

    def _count_votes(self, entry: ImportEntry) -> None:
        self._has_partial_rows = self._has_partial_rows or any(
            row.spans is not None and self.get_coverage(row, entry.split) is self._marked_slots for row in entry.votes
        )
        if not entry.history and len(entry.votes) == 1:
            self.report.labelled += 1
            return
        resolution = resolve_annotations(entry.history, self._slot_index.names_by_key)
        label = resolution.label
        new_rows = [
            row
            for row in entry.votes
            if not (label and self._adds_nothing(row, label, self.get_coverage(row, entry.split)))
        ]
        sources = set(map(self._get_source, entry.votes))
        # A further file that agrees with an undisputed label cannot change it, unless merged slots hide a difference.
        is_new_file = sources == {Source("file", self._request.file_name)} - {vote.source for vote in resolution.votes}
        has_merged_slots = len(self._slot_index.names_by_id) > len(self._slot_index.active_ids)
        entry.changes_nothing = (
            bool(label) and is_new_file and not (new_rows or resolution.needs_review or has_merged_slots)
        )
        other_votes = [vote for vote in resolution.votes if vote.source not in sources]
        previous_labels = [self._to_named_label(label)] if label and other_votes else []
        for row in new_rows:
            named_label = self._build_named_label(row, self.get_coverage(row, entry.split))
            names = {name: name for item in (named_label, *previous_labels) for name in item.slots}
            self.report.conflicts += not all(labels_agree(named_label, other, names) for other in previous_labels)
            self.report.intents += row.spans is None
            self.report.labelled += row.spans is not None
            previous_labels.append(named_label)

    def _get_source(self, row: Utterance) -> Source:
        return Source("person", row.annotator) if row.annotator else Source("file", self._request.file_name)

    def _adds_nothing(self, row: Utterance, stored_label: Label, coverage: frozenset[str]) -> bool:
        label, stored = self._build_named_label(row, coverage), self._to_named_label(stored_label)
        if row.spans is None:
            return row.intent == stored.intent
        return label.slots <= stored.slots and is_redundant(
            Utterance("", label.spans, intent=label.intent), Utterance("", stored.spans, intent=stored.intent)
        )

    def _to_named_label(self, label: Label) -> Label:
        names = self._slot_index.names_by_key
        return Label(
            get_named_spans(label, names), frozenset(names[key] for key in label.slots if key in names), label.intent
        )

    def _build_named_label(self, row: Utterance, coverage: frozenset[str]) -> Label:
        """Return the row's label under the slots' current names, without retired slots, as stored labels are read."""
        slot_index = self._slot_index
        current_names = {
            name: slot_index.names_by_id.get(slot_index.ids_by_alias[name]) if name in slot_index.ids_by_alias else name
            for name in (() if row.spans is None else coverage)
            if name in slot_index.ids_by_alias or name in self._marked_slots
        }
        spans = tuple(span.relabel(name) for span in row.spans or () if (name := current_names[span.label]))
        return Label(spans, frozenset(filter(None, current_names.values())), row.intent)

    def _describe_unused_content(self) -> Iterator[str]:
        vocabulary = self._request.dataset.vocabulary
        slot_names = self._marked_slots | self._slot_index.ids_by_alias.keys()
        notes = Notes()
        notes["Partly labelled rows, whose spans are only suggestions"] = self.deduplicator.partial_count
        notes["Utterances with several intents keep the last"] = self.deduplicator.intent_conflict_count
        for kind, lists in (("Word lists", vocabulary.word_lists), ("Lists of patterns", vocabulary.patterns)):
            names = [name for name in lists if name not in slot_names]
            notes[f"{kind} that name no slot are kept only for export ({format_names(names)})"] = len(names)
        yield from notes.format_messages()
        for name, patterns in vocabulary.patterns.items():
            if name in slot_names:
                yield from islice(describe_unsupported_patterns(name, patterns), _MAX_REPORTED_ERRORS)

    def _describe_slots(self) -> Iterator[str]:
        for name, slot_id in self.former_slot_ids.items():
            slot_name = self._slot_index.get_own_name(slot_id)
            yield f"The label {name} is read as the slot {slot_name}, as in the earlier import of this file."
        marked_slots = set(map(self._slot_index.get_current_name, self._marked_slots))
        unmarked_slots = [name for name in self._slot_index.active_ids if name not in marked_slots]
        if unmarked_slots and self._has_partial_rows:
            names = ", ".join(unmarked_slots)
            yield f"The file never marks these slots, so its training rows say nothing about them: {names}."
