"""Azure CLU projects and utterance lists. `offset` and `length` are in UTF-16 code units by default."""

from typing import Any, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import parse_unlabelled_row
from boe_app.formats.unused import note_unused_sections
from boe_app.formats.utf16 import convert_utf16_offsets
from boe_app.formats.validation import JsonObject, Offset, validate_as, validate_list
from boe_app.text.spans import Span, Utterance


class _Label(TypedDict):
    category: str
    offset: Offset
    length: Offset


class _Synonyms(TypedDict):
    values: list[str]


class _Sublist(TypedDict):
    listKey: str
    synonyms: list[_Synonyms]


class _Expression(TypedDict):
    regexPattern: str


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    document = input_file.document
    project: dict[str, Any] = document if isinstance(document, dict) and "assets" in document else {}
    assets = validate_as(JsonObject, project.get("assets", {}), "assets")
    if isinstance(metadata := project.get("metadata"), dict):
        builder.set_language(metadata.get("language"))
    offset_unit = str(project.get("stringIndexType") or "Utf16CodeUnit").lower()
    if offset_unit not in ("utf16codeunit", "unicodecodepoint"):
        raise BoeError(f"'stringIndexType' {offset_unit[:40]!r} is unsupported; export the project with Utf16CodeUnit")

    def parse_span(label: _Label, text: str) -> Span:
        start = label["offset"]
        end = start + label["length"]
        if offset_unit == "utf16codeunit":
            start, end = convert_utf16_offsets(text, start, end)
        return Span(start, end, label["category"])

    def parse_row(item: Any) -> Utterance:
        row = parse_unlabelled_row(item)
        builder.set_language(item.get("language") if isinstance(item, dict) else None)
        if not builder.include_spans:
            return row
        spans = tuple(parse_span(label, row.text) for label in validate_list(_Label, item, "entities"))
        return Utterance(row.text, spans, intent=row.intent, split=builder.parse_split(item.get("dataset"), "dataset"))

    items = enumerate(validate_list(object, assets, "utterances"), start=1) if project else input_file.iter_records()
    builder.add_rows(items, parse_row, used_fields={"text", "intent", "entities", "dataset", "language"})
    note_unused_sections(assets, {"utterances", "entities", "intents"}, builder.notes)
    for entity in validate_list(JsonObject, assets, "entities"):
        _add_entity_vocabulary(entity, builder)


def _add_entity_vocabulary(entity: JsonObject, builder: DatasetBuilder) -> None:
    slot = validate_as(str, entity.get("category"), "entities.category")
    list_component = validate_as(JsonObject, entity.get("list") or {}, "list")
    for sublist in validate_list(_Sublist, list_component, "sublists"):
        synonyms = [synonym for group in sublist["synonyms"] for synonym in group["values"]]
        builder.add_list_entry([slot], sublist["listKey"], synonyms)
    regex_component = validate_as(JsonObject, entity.get("regex") or {}, "regex")
    expressions = validate_list(_Expression, regex_component, "expressions")
    builder.add_patterns(slot, (expression["regexPattern"] for expression in expressions))
