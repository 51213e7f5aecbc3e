"""Rasa's JSON: the legacy `rasa_nlu_data`, a list of its examples, or replies of `/model/parse`."""

from typing import Any, NotRequired, TypedDict

from pydantic import with_config

from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import parse_unlabelled_row, stringify_value
from boe_app.formats.unused import note_unused_sections
from boe_app.formats.validation import COERCE_NUMBERS, JsonObject, ListEntry, Offset, validate_as, validate_list
from boe_app.text.spans import Span, Utterance

_USED_FIELDS = {"text", "intent", "entities", "intent_ranking"}
_USED_SECTIONS = {"entity_examples", "intent_examples", "entity_synonyms", "regex_features", "lookup_tables"}


@with_config(COERCE_NUMBERS)
class Entity(TypedDict):
    entity: str
    value: NotRequired[Any]
    role: NotRequired[str | None]
    group: NotRequired[str | None]


@with_config(COERCE_NUMBERS)
class _EntityWithOffsets(Entity):
    start: Offset
    end: Offset


class _Regex(TypedDict):
    name: str
    pattern: str


class _Lookup(TypedDict):
    name: str
    elements: list[str] | str


def convert_entity(entity: Entity, text: str, start: int, end: int) -> Span:
    value = stringify_value(entity.get("value"))
    # Rasa repeats the covered text as the value of an entity that has no canonical value.
    if value in (text[start:end], text[start:end].strip()):
        value = None
    return Span(start, end, entity["entity"], value, role=entity.get("role"), group=entity.get("group"))


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(item: object) -> Utterance:
        if isinstance(item, dict) and isinstance(intent := item.get("intent"), dict):
            builder.notes["Rows that are a model's replies, which you may prefer to import as suggestions"] += 1
            item = item | {"intent": intent.get("name")}
        row = parse_unlabelled_row(item)
        if not builder.include_spans:
            return row
        entities = validate_list(_EntityWithOffsets, item, "entities")
        spans = tuple(convert_entity(entity, row.text, entity["start"], entity["end"]) for entity in entities)
        return Utterance(row.text, spans, intent=row.intent)

    document = input_file.document
    if not (isinstance(document, dict) and "rasa_nlu_data" in document):
        builder.add_rows(input_file.iter_records(), parse_row, used_fields=_USED_FIELDS)
        return
    data = validate_as(JsonObject, document["rasa_nlu_data"], "rasa_nlu_data")
    sections = (validate_list(object, data, f"{kind}_examples") for kind in ("common", "entity", "intent"))
    examples = (example for section in sections for example in section)
    builder.add_rows(enumerate(examples, start=1), parse_row, used_fields=_USED_FIELDS)
    note_unused_sections(data, _USED_SECTIONS, builder.notes)
    for entry in validate_list(ListEntry, data, "entity_synonyms"):
        builder.add_synonyms(entry["value"], entry.get("synonyms", []))
    for regex in validate_list(_Regex, data, "regex_features"):
        builder.add_patterns(regex["name"], [regex["pattern"]])
    for lookup in validate_list(_Lookup, data, "lookup_tables"):
        if isinstance(lookup["elements"], str):
            builder.notes["Lookup tables that are kept in another file are left out"] += 1
        else:
            builder.add_words(lookup["name"], lookup["elements"])
