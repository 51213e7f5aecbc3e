"""Dialogflow CX: an agent exported as a JSON package, or its intents exported as JSON or CSV."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NotRequired, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.archive import ZIP_SIGNATURES
from boe_app.formats.dataset_builder import OTHER_LANGUAGE_NOTE, DatasetBuilder, make_segment
from boe_app.formats.dialogflow import add_entity_entries
from boe_app.formats.input_file import InputFile
from boe_app.formats.unused import note_unused_sections
from boe_app.formats.validation import JsonObject, ListEntry, validate_as, validate_list
from boe_app.text.spans import Utterance

PACKAGE_FILE = re.compile(
    r"(?P<directory>(?:.*/)?(?:intents|entityTypes)/(?P<name>[^/]+))/"
    r"(?:(?P<field>trainingPhrases|entities|excludedPhrases)/(?P<language>[\w-]+)|[^/]+)\.json"
)
_SPAN_MARKUP = re.compile(r"\(((?:[^()]|\([^()]*+\))*+)\)\[@?[^,\[\]]++, *([^\[\]]++)\]")


class _Part(TypedDict):
    text: NotRequired[str]
    parameterId: NotRequired[str | None]
    alias: NotRequired[str | None]
    """The name of the parameter in the ES API, whose intents have the same structure."""


class _Phrase(TypedDict):
    parts: list[_Part]


class _Parameter(TypedDict):
    id: NotRequired[str]
    entityType: NotRequired[str]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(intent: str, item: object) -> Utterance:
        parts = validate_as(_Phrase, item)["parts"]
        segments = (make_segment(part.get("text", ""), part.get("parameterId") or part.get("alias")) for part in parts)
        return builder.join_segments(segments, intent)

    slots_by_entity: defaultdict[str, dict[str, None]] = defaultdict(dict)
    entities = []
    is_package = input_file.signature.startswith(ZIP_SIGNATURES)
    for definition in (_iter_package_definitions if is_package else _iter_json_definitions)(input_file, builder):
        name = str(definition.get("displayName") or "")
        phrases = validate_list(object, definition, "trainingPhrases")
        builder.add_rows(enumerate(phrases, start=1), partial(parse_row, name), section=name)
        for parameter in validate_list(_Parameter, definition, "parameters"):
            slots_by_entity[parameter.get("entityType", "")][parameter.get("id", "")] = None
        entities.append((name, definition.get("kind"), validate_list(ListEntry, definition, "entities")))
        excluded_phrases = validate_list(object, definition, "excludedPhrases")
        builder.notes["Excluded phrases of entities are left out"] += len(excluded_phrases)
    for name, kind, entries in entities:
        add_entity_entries(slots_by_entity[f"@{name}"] or [name], entries, builder, is_regexp=kind == "KIND_REGEXP")


def read_csv_rows(rows: Iterable[tuple[int, list[str]]], builder: DatasetBuilder) -> None:
    """Add rows of intent, language and phrase. An empty intent or language is that of the previous row."""

    def iter_phrases() -> Iterator[tuple[int, tuple[str, str]]]:
        intent = language = main_language = ""
        for row_number, (intent_cell, language_cell, phrase) in rows:
            intent, language = intent_cell.strip() or intent, language_cell.strip().lower() or language
            main_language = main_language or language
            builder.set_language(main_language)
            if language == main_language:
                yield row_number, (intent, phrase)
            elif phrase.strip():
                builder.notes["Phrases in another language than the first are left out"] += 1

    def parse_row(item: tuple[str, str]) -> Utterance:
        intent, phrase = item
        prefix, *groups = _SPAN_MARKUP.split(phrase)
        segments = [make_segment(prefix, None)]
        for text, slot, suffix in zip(groups[::3], groups[1::3], groups[2::3], strict=True):
            segments += [make_segment(text, slot.strip()), make_segment(suffix, None)]
        return builder.join_segments(segments, intent)

    builder.add_rows(iter_phrases(), parse_row)


def _iter_json_definitions(input_file: InputFile, builder: DatasetBuilder) -> Iterator[JsonObject]:
    for _, record in input_file.iter_records():
        if isinstance(record, BoeError):
            raise record
        document = validate_as(JsonObject, record, "the file")
        if "trainingPhrases" in document:
            yield document
        else:
            note_unused_sections(document, {"intents", "entityTypes"}, builder.notes)
            yield from validate_list(JsonObject, document, "intents") + validate_list(
                JsonObject, document, "entityTypes"
            )


def _iter_package_definitions(input_file: InputFile, builder: DatasetBuilder) -> Iterator[JsonObject]:
    """Yield each intent and entity type, with the phrases and entries that the package stores in subdirectories."""
    paths = [match for name in input_file.member_names if (match := PACKAGE_FILE.fullmatch(name))]
    languages = [path["language"].lower() for path in paths if path["language"]]
    agent_path = next((name for name in input_file.member_names if name.split("/")[-1] == "agent.json"), None)
    agent = input_file.load_member(agent_path, JsonObject) if agent_path else {}
    language = str(agent.get("defaultLanguageCode")).lower()
    language = language if language in languages else next(iter(languages), "")
    builder.set_language(language)
    builder.notes["Test cases of the agent are left out"] += sum(
        "testCases/" in name for name in input_file.member_names
    )
    paths_by_directory = defaultdict(list)
    for path in paths:
        paths_by_directory[path["directory"]].append(path)
    for sibling_paths in paths_by_directory.values():
        definition = {"displayName": sibling_paths[0]["name"]}
        for path in sibling_paths:
            if path["language"] and path["language"].lower() != language:
                builder.notes[OTHER_LANGUAGE_NOTE] += 1
            else:
                definition |= input_file.load_member(path.string, JsonObject)
        yield definition
