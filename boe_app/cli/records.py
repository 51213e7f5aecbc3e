"""Converting between the workspace's objects and the records that commands read and print."""

from typing import Any, BinaryIO

from boe_app import formats
from boe_app.annotation.review import Case
from boe_app.evaluation.curves import Point, aggregate_points
from boe_app.schema.definition import MAX_DEFINITION_MB, Definition
from boe_app.schema.slots import UniversalSlot
from boe_app.schema.synonyms import parse_synonyms as parse_synonyms
from boe_app.utils.serialization import dump_record
from boe_app.workspace import Domain


def read_definition(file: BinaryIO) -> Definition:
    return Definition.from_yaml(file.read(MAX_DEFINITION_MB * 2**20 + 1), file.name)


def get_curve_records(domain: Domain, points: list[Point]) -> list[dict[str, Any]]:
    return [row.to_record() for row in aggregate_points(points, domain.results.spend())]


def to_universal_slot_record(slot: UniversalSlot) -> Any:
    return dump_record(UniversalSlot, slot)


def to_case_record(case: Case) -> dict[str, Any]:
    utterance = case.utterance
    opinions = [
        {
            "source": opinion.source,
            "spans": [formats.to_span_record(span) for span in opinion.spans],
            "intent": opinion.intent,
            "note": opinion.note,
        }
        for opinion in case.opinions
    ]
    spans = [formats.to_span_record(span) for span in utterance.spans or ()]
    return {"id": utterance.id, "text": utterance.text, "spans": spans, "opinions": opinions}
