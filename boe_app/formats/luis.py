"""LUIS apps, batch test files and authoring API examples. A span's end is inclusive."""

import re
from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import parse_unlabelled_row
from boe_app.formats.tags import align_tokens
from boe_app.formats.unused import note_unused_sections
from boe_app.formats.utf16 import resolve_by_words
from boe_app.formats.validation import JsonObject, Offset, validate_as, validate_list
from boe_app.text.spans import Span, Utterance

NESTED_NOTE = "Entities that hold other entities are left out, and their parts kept"
# LUIS makes a token of each Chinese character and each punctuation mark.
_TOKEN = re.compile(r"[^\W_\u4e00-\u9fff]+|\S")
_APP_FIELD_BY_API_FIELD = {
    "intentName": "intent",
    "intentLabel": "intent",
    "entityLabels": "entities",
    "entityName": "entity",
    "startCharIndex": "startPos",
    "endCharIndex": "endPos",
    "startTokenIndex": "startPos",
    "endTokenIndex": "endPos",
}
_USED_FIELDS = {"text", "intent", "entities", *_APP_FIELD_BY_API_FIELD}
_USED_SECTIONS = {
    *("utterances", "intents", "entities", "closedLists", "regex_entities", "phraselists", "model_features"),
    *("prebuiltEntities", "bing_entities", "patternAnyEntities"),
}


class _Label(TypedDict):
    entity: str
    startPos: Offset
    endPos: Offset
    role: NotRequired[str | None]
    children: NotRequired[list[object] | None]
    startTokenIndex: NotRequired[object]


class _Entity(TypedDict):
    name: str


class _Sublist(TypedDict):
    canonicalForm: str
    list: NotRequired[list[str] | None]


class _ListEntity(_Entity):
    subLists: list[_Sublist]


class _RegexEntity(_Entity):
    regexPattern: str


class _PhraseList(_Entity):
    words: str


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    document = input_file.document
    app: JsonObject = document if isinstance(document, dict) and "utterances" in document else {}
    builder.set_language(app.get("culture"))
    parent_names = {composite["name"] for composite in validate_list(_Entity, app, "composites")}
    parent_names.update(_iter_parent_names(app, "entities"))
    counts_tokens = str(app.get("luis_schema_version")).startswith("1.")

    def iter_leaf_spans(parent: Any, field: str, record: JsonObject) -> Iterator[Span]:
        labels = _validate_labels(parent, field)
        for label in labels:
            if label.get("children") or _contains_other_entity(label, labels, label["entity"] in parent_names):
                builder.notes[NESTED_NOTE] += 1
                yield from iter_leaf_spans(label, "children", record)
                continue
            if counts_tokens or "startTokenIndex" in label:
                offsets = _convert_token_range(label, record)
            else:
                (offsets,) = resolve_by_words(record["text"], [(label["startPos"], label["endPos"] + 1)])
            yield Span(*offsets, label["entity"], role=label.get("role") or None)

    def parse_row(item: Any) -> Utterance:
        record = _rename_api_fields(item)
        row = parse_unlabelled_row(record)
        spans = tuple(iter_leaf_spans(record, "entities", record)) if builder.include_spans else None
        return Utterance(row.text, spans, intent=row.intent)

    items = input_file.iter_records()
    if app:
        items = enumerate(validate_as(list[object], app["utterances"], "utterances"), start=1)
    builder.add_rows(items, parse_row, used_fields=_USED_FIELDS)
    _add_vocabulary(app, builder)
    note_unused_sections(app, _USED_SECTIONS, builder.notes)


def _rename_api_fields(item: Any) -> Any:
    if not isinstance(item, dict) or item.keys().isdisjoint(_APP_FIELD_BY_API_FIELD):
        return item
    return {_APP_FIELD_BY_API_FIELD.get(field, field): value for field, value in item.items()} | item


def _validate_labels(parent: JsonObject, field: str) -> list[_Label]:
    labels = parent.get(field)
    return validate_list(
        _Label, {field: list(map(_rename_api_fields, labels))} if type(labels) is list else parent, field
    )


def _iter_parent_names(parent: JsonObject, field: str) -> Iterator[str]:
    entities = parent.get(field)
    for entity in entities if isinstance(entities, list) else ():
        if isinstance(entity, dict) and entity.get("children"):
            yield str(entity.get("name"))
            yield from _iter_parent_names(entity, "children")


def _add_vocabulary(app: JsonObject, builder: DatasetBuilder) -> None:
    for list_entity in validate_list(_ListEntity, app, "closedLists"):
        for sublist in list_entity["subLists"]:
            builder.add_list_entry([list_entity["name"]], sublist["canonicalForm"], sublist.get("list") or [])
    for regex_entity in validate_list(_RegexEntity, app, "regex_entities"):
        builder.add_patterns(regex_entity["name"], [regex_entity["regexPattern"]])
    for field in ("phraselists", "model_features"):
        for phrase_list in validate_list(_PhraseList, app, field):
            builder.add_words(phrase_list["name"], map(str.strip, phrase_list["words"].split(",")))


def _contains_other_entity(label: _Label, labels: list[_Label], is_declared_parent: bool) -> bool:
    """Of two entities with equal offsets, only the app's schema tells which is the parent."""
    start, end = label["startPos"], label["endPos"]
    return any(
        inner["entity"] != label["entity"]
        and start <= inner["startPos"] <= inner["endPos"] <= end
        and (is_declared_parent or inner["endPos"] - inner["startPos"] < end - start)
        for inner in labels
    )


def _convert_token_range(label: _Label, record: JsonObject) -> tuple[int, int]:
    text = record["text"]
    offsets = [match.span() for match in _TOKEN.finditer(text)]
    if tokens := validate_list(str, record, "tokenizedText"):
        aligned_text, offsets = align_tokens([token.lower() for token in tokens], text.lower())
        if aligned_text != text.lower() or len(aligned_text) != len(text):
            raise BoeError("'tokenizedText' differs from 'text'")
    first_index, last_index = label["startPos"], label["endPos"]
    if not 0 <= first_index <= last_index < len(offsets):
        raise BoeError(f"the span of tokens {first_index}-{last_index} lies outside the {len(offsets)} tokens")
    return offsets[first_index][0], offsets[last_index][1]
