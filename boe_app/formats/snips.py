"""Snips: a dataset in JSON or YAML, or a benchmark file of the form `{intent: [rows]}`."""

from collections import defaultdict
from typing import NotRequired, TypedDict

from boe_app.formats.dataset_builder import DatasetBuilder, make_segment
from boe_app.formats.input_file import InputFile
from boe_app.formats.snips_yaml import read_yaml_dataset
from boe_app.formats.validation import JsonObject, ListEntry, validate_as, validate_list
from boe_app.text.spans import Utterance


class _Chunk(TypedDict):
    text: str
    slot_name: NotRequired[str | None]
    entity: NotRequired[str | None]


class _Row(TypedDict):
    data: list[_Chunk]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    if not input_file.head.lstrip().startswith(("{", "[")):
        read_yaml_dataset(input_file, builder)
        return
    document = validate_as(JsonObject, input_file.document, "the file")
    entities = {}
    if isinstance(document.get("intents"), dict):
        builder.set_language(document.get("language"))
        intents = validate_as(dict[str, JsonObject], document["intents"], "intents")
        rows_by_intent = {name: validate_list(object, intent, "utterances") for name, intent in intents.items()}
        entities = validate_as(dict[str, JsonObject], document.get("entities") or {}, "entities")
    else:
        rows_by_intent = validate_as(dict[str, list[object]], document)
    slots_by_entity: defaultdict[str | None, dict[str, None]] = defaultdict(dict)

    def parse_row(item: tuple[str, object]) -> Utterance:
        intent, row = item
        segments = []
        for chunk in validate_as(_Row, row)["data"]:
            if slot := chunk.get("slot_name") or chunk.get("entity"):
                slots_by_entity[chunk.get("entity")][slot] = None
            segments.append(make_segment(chunk["text"], slot))
        return builder.join_segments(segments, intent)

    items = ((intent, row) for intent, rows in rows_by_intent.items() for row in rows)
    builder.add_rows(enumerate(items, start=1), parse_row)
    for name, entity in entities.items():
        for entry in validate_list(ListEntry, entity, "data"):
            builder.add_list_entry(slots_by_entity[name] or [name], entry["value"], entry.get("synonyms", []))
