"""A domain's test labels at one moment, and the keys that tie a score to them."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from boe_app import metrics, runtime
from boe_app.metrics.scores import Evaluation
from boe_app.progress import Progress
from boe_app.schema.slots import Slot
from boe_app.storage import queue, slots, utterances
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.utterances import Filter
from boe_app.text.identity import hash_text
from boe_app.text.spans import Prediction, Utterance
from boe_app.utils.serialization import dump_record, hash_json

_UPCOMING_COUNT = 100


@dataclass(frozen=True)
class TestSet:
    slots: list[Slot]
    slot_index: SlotIndex
    rows: list[Utterance]
    upcoming_rows: list[Utterance]
    """The test utterances that will be labelled next. A curve also tags these, so that it outlasts their labels."""
    key: str

    @staticmethod
    def load(connection: Connection, domain_id: int) -> TestSet:
        slot_index = SlotIndex(connection, domain_id)
        upcoming_ids = queue.sample_ids(connection, slot_index, Filter("waiting", "test"), _UPCOMING_COUNT)
        return TestSet(
            slots.get_slots(connection, domain_id),
            slot_index,
            list(utterances.iter_utterances(connection, domain_id, Filter("labelled", "test"))),
            list(utterances.get_utterances(connection, domain_id, upcoming_ids).values()),
            get_test_key(connection, domain_id),
        )

    def find_untagged_rows(self, predictions: Mapping[int, Prediction]) -> list[Utterance]:
        return [row for row in self.rows if row.id not in predictions]

    def select_rows(self, seen_hashes: Container[int]) -> list[Utterance]:
        """Return the rows that may be scored for a model that was trained on `seen_hashes`."""
        return [row for row in self.rows if hash_text(row.text) not in seen_hashes]

    def evaluate(self, predictions: Mapping[int, Prediction], seen_hashes: Container[int]) -> Evaluation | None:
        rows = self.select_rows(seen_hashes)
        slot_names = [slot.name for slot in self.slots]
        evaluation = metrics.evaluate_predictions(rows, [predictions[row.id or 0] for row in rows], slot_names)
        return evaluation and replace(evaluation, excluded_count=len(self.rows) - len(rows))


def tag_rows(tagger: runtime.Tagger, rows: Sequence[Utterance], progress: Progress) -> dict[int, Prediction]:
    return {row.id or 0: prediction for row, prediction in zip(rows, tagger.tag(rows, progress), strict=True)}


def get_schema_key(domain_slots: Sequence[Slot]) -> str:
    return hash_json([dump_record(Slot, replace(slot, tense=None)) for slot in domain_slots])


def get_test_key(connection: Connection, domain_id: int) -> str:
    """Return a hash that changes with the slots and with any test label."""
    annotation_ids = utterances.get_annotation_ids(connection, domain_id, "test").values()
    return hash_json([get_schema_key(slots.get_slots(connection, domain_id)), sorted(annotation_ids)])
