"""Comparing prediction logs with a domain's training data, and queueing what is new in them."""

import io
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import batched, zip_longest
from pathlib import Path

from boe_app import ingestion, runtime
from boe_app.errors import BoeError
from boe_app.formats.dataset import Dataset
from boe_app.ingestion.request import ImportRequest
from boe_app.monitoring.drift import DriftReport, measure_drift
from boe_app.monitoring.log_reader import LogEntry, LogReader
from boe_app.monitoring.profile import TrainingProfile
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.storage import erasures, imports, queue, utterances
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.tables import MAX_IN_VALUES
from boe_app.storage.utterances import Filter
from boe_app.text.identity import hash_text
from boe_app.text.spans import Utterance
from boe_app.text.validation import check_utterance
from boe_app.utils.arguments import require_type, to_int, to_tuple
from boe_app.utils.spool import Spool
from boe_app.workspace.access import DomainService

DEFAULT_QUEUE_LIMIT = 200

type LogSource = Path | str | io.BytesIO


class MonitoringService(DomainService):
    def read_logs(
        self, logs: LogSource | Iterable[LogSource], since: date | None = None, progress: Progress = ignore_progress
    ) -> DriftReport:
        """Summarize the files of `boe serve --log`, plain or gzipped, from the day `since` on."""
        sources = to_tuple(logs, str | os.PathLike | io.BytesIO, "logs")
        if since is not None:
            since = since.date() if isinstance(since, datetime) else require_type(since, date, "since")
        with self._begin_read("measure") as connection:
            rows = list(utterances.iter_utterances(connection, self._domain_id, Filter("labelled", "train")))
            aliases = SlotIndex(connection, self._domain_id).get_aliases()
        slots = self._get_slots()
        parsed_slots = runtime.get_value_kinds(slots, self._universals.get_manifest(self._domain.language))
        training = TrainingProfile(rows, slots, self._get_options().synonyms, parsed_slots)
        reader = LogReader()
        return measure_drift(_iter_entries(reader, sources, progress), reader, training, aliases, since)

    def find_new_utterances(self, report: DriftReport, limit: int = DEFAULT_QUEUE_LIMIT) -> list[Utterance]:
        """Return one utterance for each new value, alternating with the declined ones, the most frequent first.

        Texts that the domain has, or that were erased, are left out.
        """
        require_type(report, DriftReport, "report")
        limit = to_int(limit, "limit")
        slot_names, intents = {slot.name for slot in self._get_slots()}, set(self._get_options().intents)
        novelties = (item for pair in zip_longest(report.new_values, report.declined) for item in pair if item)
        new_rows: dict[int, Utterance] = {}
        with self._begin_read("measure") as connection:
            erased_hashes = erasures.get_erased_hashes(connection)
            for batch in batched(novelties, MAX_IN_VALUES, strict=False):
                entries = {hash_text(item.example.text): item.example for item in batch}
                stored_rows = imports.find_duplicates(connection, self._domain_id, list(entries))
                known_hashes = erased_hashes.union(row.text_hash for row in stored_rows)
                for text_hash, entry in entries.items():
                    if len(new_rows) == limit:
                        return list(new_rows.values())
                    if text_hash not in known_hashes and (row := _to_suggestion(entry, slot_names, intents)):
                        new_rows.setdefault(text_hash, row)
        return list(new_rows.values())

    def queue_new_utterances(self, report: DriftReport, limit: int = DEFAULT_QUEUE_LIMIT) -> int:
        """Put the result of `find_new_utterances` at the front of the queue, and return its length."""
        self._access.require_permission("design")
        rows = self.find_new_utterances(report, limit)
        if not rows:
            return 0
        request = ImportRequest(self._domain.name, Dataset("", "jsonl", Spool(rows)), suggestions=True, is_file=False)
        ingestion.apply_import(request, self._access.database, self._universals.get_manifest, ignore_progress)
        # The import orders by span confidence, and gives no queue entry to an utterance without spans.
        weights_by_hash = {hash_text(row.text): 1 - rank / len(rows) for rank, row in enumerate(rows)}
        with self._begin_write("design") as connection:
            weights = {
                row.id: weights_by_hash[row.text_hash]
                for batch in batched(weights_by_hash, MAX_IN_VALUES, strict=False)
                for row in imports.find_duplicates(connection, self._domain_id, batch)
                if row.state == "waiting"
            }
            queue.set_reasons(connection, self._domain_id, dict.fromkeys(weights))
            queue.add_entries(connection, self._domain_id, "logged", weights)
        return len(rows)


def _iter_entries(reader: LogReader, sources: Sequence[LogSource], progress: Progress) -> Iterator[LogEntry]:
    for index, source in enumerate(sources):
        file_progress = scale_progress(progress, index / len(sources), (index + 1) / len(sources))
        if isinstance(source, io.BytesIO):
            content = source.getvalue()
            name = getattr(source, "name", "the log")
            yield from reader.iter_entries(io.BufferedReader(io.BytesIO(content)), name, len(content), file_progress)
            continue
        path = Path(source)
        try:
            with path.open("rb") as file:
                yield from reader.iter_entries(file, str(path), path.is_file() and path.stat().st_size, file_progress)
        except OSError as error:
            raise BoeError(f"{path}: {error.strerror}") from None


def _to_suggestion(entry: LogEntry, slot_names: set[str], intents: set[str]) -> Utterance | None:
    """Return `entry` without the labels that would add a slot or an intent to the domain, or None if it is invalid."""
    row = entry.to_utterance()
    spans = tuple(span for span in row.spans or () if span.label in slot_names)
    intent = row.intent if row.intent in intents else None
    try:
        # These rows are not a random sample, so they would bias the test set.
        return check_utterance(replace(row, spans=spans, intent=intent, split="train"))
    except BoeError:
        return None
