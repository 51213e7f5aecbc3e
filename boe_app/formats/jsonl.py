"""Native JSONL: one `_NativeRecord` per line."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any, NotRequired, TypedDict

from pydantic import Field, with_config

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import ExportContext
from boe_app.formats.input_file import InputFile, parse_json
from boe_app.formats.validation import JsonObject, Offset, validate_as
from boe_app.text.spans import Span, Split, Utterance
from boe_app.text.validation import check_name, check_utterance


class SpanRecord(TypedDict):
    start: Offset
    end: Offset
    label: str
    value: NotRequired[Any]
    role: NotRequired[str | None]
    group: NotRequired[str | int | None]
    confidence: NotRequired[Annotated[float, Field(ge=0, le=1)] | None]


@with_config(extra="allow")
class Record(TypedDict):
    """The fields that native JSONL shares with tables and with other tools' formats."""

    text: str
    spans: NotRequired[list[SpanRecord] | None]
    intent: NotRequired[str | int | None]
    requested: NotRequired[list[str] | None]
    domain: NotRequired[Any]


@with_config(extra="allow")
class _NativeRecord(Record):
    # Older files may use these keys for anything, so a value of another shape is ignored.
    split: NotRequired[Any]
    slots: NotRequired[Any]


RECORD_FIELDS = frozenset({"id", "text", "intent", "requested"})
_SLOT_SET_CACHE_SIZE = 4096
_LABEL_FIELDS = {"spans", "label", "labels", "entities", "slots", "annotations"}
# These are valid inside a JSON string, but many line readers treat them as line terminators.
_LINE_BREAK_ESCAPES = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_encode_json = json.JSONEncoder(ensure_ascii=False).encode


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(item: Any) -> Utterance:
        if isinstance(item, dict) and len(item) == 1 and isinstance(text := item.get("text"), str):
            return Utterance(text)  # Fast path: the most common row of a large file needs no validator.
        if isinstance(item, str) and input_file.is_array:
            return Utterance(item)
        return _parse_native_row(item, builder) if builder.include_spans else parse_unlabelled_row(item)

    used_fields = RECORD_FIELDS | {"spans", "domain", "split", "slots"}
    builder.add_rows(input_file.iter_records(), parse_row, keep_empty=True, used_fields=used_fields)


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    for row in rows:
        context.write_text(to_line(row))


def parse_record(line: str) -> Record:
    if isinstance(item := parse_json(line), BoeError):
        raise item
    return validate_as(Record, item)


def to_utterance(record: Record) -> Utterance:
    _check_foreign_labels(record)
    return check_utterance(convert_record(record))


def parse_unlabelled_row(item: object) -> Utterance:
    return convert_record(validate_as(Record, item | {"spans": None} if isinstance(item, dict) else item))


def convert_record(record: Record, known_slots: frozenset[str] | None = None, split: Split | None = None) -> Utterance:
    """Return `record` as an utterance, without `check_utterance`."""
    spans = record.get("spans")
    return Utterance(
        record["text"],
        None if spans is None else tuple(map(_convert_span_record, spans)),
        tuple(record.get("requested") or ()),
        stringify_value(record.get("intent")) or None,
        known_slots,
        split=split,
    )


def _parse_native_row(item: object, builder: DatasetBuilder) -> Utterance:
    if isinstance(item, dict):
        _check_foreign_labels(item)
    record = validate_as(_NativeRecord, item)
    spans = record.get("spans")
    slots = record.get("slots")
    known_slots = None
    if spans is not None and slots is not None:
        if isinstance(slots, list) and all(type(slot) is str for slot in slots):
            known_slots = _intern_slots(frozenset(slots + [span["label"] for span in spans]))
        else:
            builder.notes["Values of 'slots' that are not a list of names are ignored"] += 1
    elif slots:
        builder.notes["Values of 'slots' in rows without 'spans' are ignored"] += 1
    return convert_record(record, known_slots, builder.parse_split(record.get("split"), "split"))


@lru_cache(_SLOT_SET_CACHE_SIZE)
def _intern_slots(slots: frozenset[str]) -> frozenset[str]:
    """Validate `slots` once, and return the same object for equal sets, so that rows share it."""
    for slot in slots:
        check_name(slot, "slot")
    return slots


def _check_foreign_labels(record: Mapping[str, Any]) -> None:
    """Reject a record that stores labels in another tool's schema. Other unknown fields are ignored."""
    for field, value in record.items():
        has_labels = "spans" not in record and field.lower() in _LABEL_FIELDS and isinstance(value, list)
        if has_labels or (field == "answer" and value in ("reject", "ignore")):
            raise BoeError(f"the row has {field!r}, but its labels would be lost; native JSONL reads only 'spans'")


def stringify_value(value: object) -> str | None:
    """Return a string or None unchanged, and any other value as JSON."""
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _convert_span_record(record: SpanRecord) -> Span:
    if len(record) == 3:
        return Span(record["start"], record["end"], record["label"])
    return Span(
        record["start"],
        record["end"],
        record["label"],
        value=stringify_value(record.get("value")),
        confidence=record.get("confidence"),
        role=record.get("role"),
        group=stringify_value(record.get("group")),
    )


def get_span_attributes(span: Span) -> dict[str, str]:
    attributes = {"value": span.value, "role": span.role, "group": span.group}
    return {name: value for name, value in attributes.items() if value is not None}


def to_span_record(span: Span) -> JsonObject:
    record: JsonObject = {"start": span.start, "end": span.end, "label": span.label, **get_span_attributes(span)}
    if span.confidence is not None:
        record["confidence"] = round(span.confidence, 4)
    return record


def to_record(utterance: Utterance) -> JsonObject:
    record: JsonObject = {"text": utterance.text}
    if utterance.spans is not None:
        record["spans"] = [to_span_record(span) for span in utterance.spans]
    if utterance.intent is not None:
        record["intent"] = utterance.intent
    if utterance.requested:
        record["requested"] = utterance.requested
    return record


def to_json(value: object) -> str:
    line = _encode_json(value)
    return line if line.isascii() else line.translate(_LINE_BREAK_ESCAPES)


def to_line(utterance: Utterance) -> str:
    """Return `utterance` as a line of native JSONL, which adds `split` and `slots` to `to_record`."""
    record = to_record(utterance)
    if utterance.split is not None:
        record["split"] = utterance.split
    if utterance.spans is not None and utterance.known_slots is not None:
        record["slots"] = _sort_slots(utterance.known_slots)
    return to_json(record) + "\n"


@lru_cache(_SLOT_SET_CACHE_SIZE)
def _sort_slots(slots: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(slots))
