"""Wit.ai: an app's zip, or its utterances as JSON. An entity is named `entity:role`."""

import re
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from boe_app.formats.archive import ZIP_SIGNATURES
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import parse_unlabelled_row
from boe_app.formats.utf16 import resolve_by_text
from boe_app.formats.validation import JsonObject, Offset, validate_list
from boe_app.text.spans import Span, Utterance

UTTERANCE_FILE = re.compile(r"(?:.*/)?utterances/utterances-\d+\.json")
_ENTITY_FILE = re.compile(r"(?:.*/)?entities/[^/]+\.json")
_USED_FIELDS = {"text", "intent", "entities"}


class _Entity(TypedDict):
    entity: str
    start: Offset
    end: Offset
    body: NotRequired[str | None]
    entities: NotRequired[list[object] | None]


class _Keyword(TypedDict):
    keyword: str
    synonyms: NotRequired[list[str]]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def iter_spans(item: object, text: str) -> Iterator[Span]:
        for entity in validate_list(_Entity, item, "entities"):
            name, _, role = entity["entity"].partition(":")
            slot = _remove_namespace(name)
            start, end = resolve_by_text(text, entity["start"], entity["end"], entity.get("body"))
            if parts := entity.get("entities"):
                builder.notes["Entities inside another entity are left out"] += len(parts)
            yield Span(start, end, slot, role=None if role in ("", slot) else role)

    def parse_row(item: object) -> Utterance:
        row = parse_unlabelled_row(item)
        spans = tuple(iter_spans(item, row.text)) if builder.include_spans else None
        return Utterance(row.text, spans, intent=row.intent)

    def add_utterances(document: JsonObject, section: str = "") -> None:
        items = enumerate(validate_list(object, document, "utterances"), start=1)
        builder.add_rows(items, parse_row, section=section, used_fields=_USED_FIELDS)

    if input_file.signature.startswith(ZIP_SIGNATURES):
        for name in filter(UTTERANCE_FILE.fullmatch, input_file.member_names):
            add_utterances(input_file.load_member(name, JsonObject), name)
        for name in filter(_ENTITY_FILE.fullmatch, input_file.member_names):
            entity = input_file.load_member(name, JsonObject)
            slot = _remove_namespace(str(entity.get("name") or ""))
            for keyword in validate_list(_Keyword, entity, "keywords"):
                builder.add_list_entry([slot], keyword["keyword"], keyword.get("synonyms", []))
    elif isinstance(input_file.document, dict) and "utterances" in input_file.document:
        add_utterances(input_file.document)
    else:
        builder.add_rows(input_file.iter_records(), parse_row, used_fields=_USED_FIELDS)


def _remove_namespace(name: str) -> str:
    return name.removeprefix("wit$").removeprefix("wit/")
