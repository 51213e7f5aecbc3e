"""spaCy's JSON forms: `Doc.to_json`, and `[text, {"entities": …}]` pairs, which NER Annotator also exports."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import RECORD_FIELDS, parse_unlabelled_row
from boe_app.formats.utf16 import resolve_by_words
from boe_app.formats.validation import JsonObject, Offset, validate_as, validate_list
from boe_app.text.spans import Span, Utterance

_DEFAULT_SPAN_KEY = "sc"
_USED_FIELDS = RECORD_FIELDS | {"ents", "entities", "spans", "cats", "tokens"}


class _Entity(TypedDict):
    start: Offset
    end: Offset
    label: str
    kb_id: NotRequired[str | None]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    document = input_file.document
    is_from_browser = isinstance(document, dict) and "annotations" in document

    def parse_row(item: object) -> Utterance:
        record = validate_as(JsonObject, item)
        row = parse_unlabelled_row(record)
        intent = select_category(validate_as(dict[str, float], record.get("cats") or {}, "cats"), builder) or row.intent
        if not builder.include_spans:
            return Utterance(row.text, intent=intent)
        field = "ents" if "ents" in record else "entities"
        entities = validate_list(object, record, field)
        groups = validate_as(dict[str, list[object]], record.get("spans") or {}, "spans")
        group = select_span_group(groups, bool(entities), builder)
        spans = [_parse_span(entity, field) for entity in (entities if group is None else group)]
        if is_from_browser:
            ranges = resolve_by_words(row.text, [(span.start, span.end) for span in spans])
            spans = [Span(*offsets, span.label) for offsets, span in zip(ranges, spans, strict=True)]
        is_labelled = group is not None or record.get(field) is not None
        return Utterance(row.text, tuple(spans) if is_labelled else None, intent=intent)

    items = input_file.iter_records()
    if is_from_browser:
        items = enumerate(validate_list(object, document, "annotations"), start=1)
    elif is_pair(document):
        items = enumerate([document], start=1)
    # NER Annotator writes null for a text that was skipped.
    records = ((row_number, _convert_pair(item)) for row_number, item in items if item is not None)
    builder.add_rows(records, parse_row, used_fields=_USED_FIELDS)


def is_pair(item: object) -> bool:
    match item:
        case [str(), dict() as annotations]:
            return "text" not in annotations
    return False


def select_category(scores: Mapping[Any, float], builder: DatasetBuilder) -> str | None:
    """Return the only category that is scored 1. A fractional score is a prediction."""
    names = [str(name) for name, score in scores.items() if score == 1]
    if not names and any(scores.values()):
        builder.notes["Utterances whose categories have only fractional scores get no intent"] += 1
    return builder.select_intent(names)


def select_span_group[Item](
    groups: Mapping[str, list[Item]], has_entities: bool, builder: DatasetBuilder
) -> list[Item] | None:
    """Return the group of `doc.spans` that holds the labels, or None if `doc.ents` does. Report the other groups."""
    keys = sorted(groups, key=lambda key: (not groups[key], key != _DEFAULT_SPAN_KEY))
    selected_key = keys[0] if keys and not has_entities else None
    for key in keys:
        if key != selected_key:
            builder.notes.add_named("Spans in the group {}, which boe does not read", key, len(groups[key]))
    return None if selected_key is None else groups[selected_key]


def _convert_pair(item: Any) -> Any:
    return item[1] | {"text": item[0]} if is_pair(item) else item


def _parse_span(entity: object, field: str) -> Span:
    if isinstance(entity, str):
        raise BoeError(f"{field!r} contains token tags; write each entity as [start, end, label]")
    if isinstance(entity, list):
        return Span(*validate_as(tuple[Offset, Offset, str], entity[:3], field))
    fields = validate_as(_Entity, entity, field)
    return Span(fields["start"], fields["end"], fields["label"], fields.get("kb_id") or None)
