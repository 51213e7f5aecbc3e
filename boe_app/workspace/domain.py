"""One domain. Its attributes `design`, `desk`, `review`, `models` and so on are its services."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import batched
from operator import length_hint
from typing import Any, BinaryIO

from boe_app import formats, runtime, values
from boe_app.formats.dataset import Vocabulary
from boe_app.progress import Progress, ignore_progress, scale_progress, track_progress
from boe_app.schema.options import Options, dump_options, parse_options
from boe_app.schema.slots import Slot
from boe_app.schema.synonyms import merge_synonyms
from boe_app.storage import domains, queue, utterances
from boe_app.storage.domains import DomainRow
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.utterances import Counts, Filter
from boe_app.text.spans import Split, Utterance
from boe_app.text.validation import check_split, validate_utterances
from boe_app.utils.arguments import require_binary_file, require_type
from boe_app.utils.edits import get_changed_fields
from boe_app.workspace.access import Access, DomainService
from boe_app.workspace.annotation_service import AnnotationService
from boe_app.workspace.design import DesignService
from boe_app.workspace.evaluation_service import EvaluationService
from boe_app.workspace.experts import ExpertService
from boe_app.workspace.models import ModelService
from boe_app.workspace.monitoring_service import MonitoringService
from boe_app.workspace.results import ResultService
from boe_app.workspace.review import ReviewService

_TAG_BATCH_SIZE = 2048
_LEAD_OPTIONS = {"hourly_rate", "currency", "assumed_seconds", "target_f1", "overlap_share", "overlap_annotators"}


class Domain(DomainService):
    """Returned by `Workspace.domain` and `Workspace.create_domain`."""

    def __init__(self, access: Access, row: DomainRow) -> None:
        super().__init__(access, row)
        self.id = row.id
        self.name = row.name
        self.language = row.language
        self.design = DesignService(access, row)
        self.desk = AnnotationService(access, row)
        self.review = ReviewService(access, row)
        self.models = ModelService(access, row)
        self.experts = ExpertService(access, row)
        self.results = ResultService(access, row)
        self.evaluation = EvaluationService(access, row)
        self.monitoring = MonitoringService(access, row)

    def slots(self) -> list[Slot]:
        return self._get_slots()

    def has_only_intents(self) -> bool:
        return not self._get_slots() and bool(self._get_options().intents)

    def options(self) -> Options:
        options = self._get_options()
        return options if self._access.has_permission("measure") else replace(options, hourly_rate=0)

    def set_options(self, original: Options | None = None, /, **changes: Any) -> Options:
        """With `original`, the options as the caller last read them, only the values that differ from it are set."""
        with self._begin_write("measure" if changes.keys() <= _LEAD_OPTIONS else "design") as connection:
            if original is not None:
                edited = parse_options(dump_options(require_type(original, Options, "original")) | changes)
                changes = get_changed_fields(original, edited, domains.get_options(connection, self.id))
            options = domains.update_options(connection, self.id, **changes)
            if not options.rank:
                queue.set_ranking(connection, self.id, [])
        return options

    def counts(self) -> Counts:
        with self._begin_read("annotate") as connection:
            return utterances.count_utterances(connection, self.id)

    def utterances(self, split: Split | None = None) -> Iterator[Utterance]:
        """Yield every utterance with its resolved label, in import order. A waiting one has no spans."""
        with self._begin_read("review") as connection:
            yield from utterances.iter_utterances(connection, self.id, Filter(split=check_split(split)))

    def export(
        self, file: BinaryIO, format: str = "jsonl", split: Split | None = None, progress: Progress = ignore_progress
    ) -> list[str]:
        """Write the utterances, and return a sentence for each kind of data that was left out."""
        self._access.require_permission("review")
        require_binary_file(file)
        options, slots, row_count = self._get_options(), self._get_slots(), self.counts().total
        vocabulary = Vocabulary(
            options.other_word_lists | {slot.name: list(slot.words) for slot in slots if slot.words},
            options.other_patterns | {slot.name: list(slot.patterns) for slot in slots if slot.patterns},
            merge_synonyms(options.synonyms, *(slot.synonyms for slot in slots)),
        )
        with self._begin_read("review") as connection:
            rows = utterances.iter_utterances(
                connection, self.id, Filter(split=check_split(split)), list_known_slots=True
            )
            rows = track_progress(rows, row_count, "Exporting", progress)
            notes = formats.write_utterances(require_type(format, str, "format"), rows, file, vocabulary, self.language)
            slot_index = SlotIndex(connection, self.id)
            retired_ids = set(slot_index.all_ids.values()) - slot_index.names_by_id.keys()
            if retired_ids and (span_count := utterances.count_spans(connection, self.id, retired_ids, split)):
                notes.append(f"Spans of retired slots are left out: {span_count:,}.")
        return notes

    def tag(self, rows: Iterable[str | Utterance], progress: Progress = ignore_progress) -> Iterator[Utterance]:
        """Yield each row with the spans and intent of the current model or, with none, of the universal tagger."""
        checked_rows = validate_utterances(rows)
        tagger, _ = self._taggers.require_tagger(self._domain, scale_progress(progress, 0, 0))
        expected_count = length_hint(rows)

        def tag_batches() -> Iterator[Utterance]:
            start = 0
            for batch in batched(checked_rows, _TAG_BATCH_SIZE, strict=False):
                end = start + len(batch)
                total = max(expected_count, end)
                predictions = tagger.tag(batch, scale_progress(progress, start / total, end / total, "Tagging"))
                start = end
                for row, prediction in zip(batch, predictions, strict=True):
                    yield Utterance(row.text, prediction.spans, row.requested, prediction.intent)

        return tag_batches()

    def resolve_values(
        self, rows: Iterable[Utterance], now: datetime | None = None
    ) -> Iterator[tuple[Utterance, tuple[runtime.TaggedSpan, ...]]]:
        """Yield each row with its spans' values, as a saved model gives them. `now` defaults to the local time."""
        now = datetime.now() if now is None else require_type(now, datetime, "now")
        options, slots = self._get_options(), self._get_slots()
        kinds = runtime.get_value_kinds(slots, self._universals.get_manifest(self.language))
        resolver = values.ValueResolver(slots, kinds, options.synonyms, f"{self.language}-{options.region}")
        return (
            (row, runtime.resolve_spans(resolver, row.text, row.spans or (), now)) for row in validate_utterances(rows)
        )
