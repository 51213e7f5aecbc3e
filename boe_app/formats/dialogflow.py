"""Dialogflow ES agents: a zip with `intents/` and `entities/`, at its root or in a directory."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from typing import NotRequired, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import OTHER_LANGUAGE_NOTE, TEMPLATES_NOTE, DatasetBuilder, make_segment
from boe_app.formats.input_file import InputFile
from boe_app.formats.validation import JsonObject, ListEntry, validate_as, validate_list
from boe_app.text.spans import Utterance

AGENT_FILE = re.compile(
    r"(?P<stem>(?:.*[/\\])?(?P<directory>intents|entities)[/\\](?P<name>[^/\\]+?))"
    r"(?:_(?:usersays|entries)_(?P<language>[a-z]{2,3}(?:-\w+)?))?\.json",
    re.IGNORECASE,
)
_ITEM_FIELD_BY_DIRECTORY = {"intents": "userSays", "entities": "entries"}


class _Chunk(TypedDict):
    text: NotRequired[str]
    alias: NotRequired[str | None]
    meta: NotRequired[str | None]


class _Phrase(TypedDict):
    data: list[_Chunk]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    slots_by_entity: defaultdict[str | None, dict[str, None]] = defaultdict(dict)

    def parse_row(intent: str, item: object) -> Utterance:
        segments = []
        for chunk in validate_as(_Phrase, item)["data"]:
            slot = None if chunk.get("meta") == "@sys.ignore" else chunk.get("alias")
            if not slot and chunk.get("meta") not in (None, "", "@sys.ignore"):
                slot = str(chunk["meta"]).removeprefix("@").removeprefix("sys.")
            if slot:
                slots_by_entity[chunk.get("meta")][slot] = None
            segments.append(make_segment(chunk.get("text", ""), slot))
        return builder.join_segments(segments, intent)

    paths = [match for name in input_file.member_names if (match := AGENT_FILE.fullmatch(name))]
    if not paths:
        raise BoeError("this zip has no 'intents' directory, so it is not a Dialogflow ES agent")
    language = _get_default_language(input_file, paths)
    builder.set_language(language)
    for name, _, phrases in _iter_definitions(input_file, paths, "intents", language, builder):
        examples = [(row_number, phrase) for row_number, phrase in enumerate(phrases, 1) if not _is_template(phrase)]
        builder.notes[TEMPLATES_NOTE] += len(phrases) - len(examples)
        builder.add_rows(examples, partial(parse_row, name), section=name)
    for name, entity, items in _iter_definitions(input_file, paths, "entities", language, builder):
        slots = slots_by_entity[f"@{name}"] or [name]
        entries = validate_as(list[ListEntry], items, name)
        add_entity_entries(slots, entries, builder, is_regexp=bool(entity.get("isRegexp")))


def add_entity_entries(
    slots: Collection[str], entries: Iterable[ListEntry], builder: DatasetBuilder, *, is_regexp: bool
) -> None:
    for entry in entries:
        if is_regexp:
            for slot in slots:
                builder.add_patterns(slot, [entry["value"]])
        elif re.search(r"(?<!\S)@\w", entry["value"]):
            builder.notes["Composite entries, which refer to other entities, are left out"] += 1
        else:
            builder.add_list_entry(slots, entry["value"], entry.get("synonyms", []))


def _is_template(phrase: object) -> bool:
    return isinstance(phrase, dict) and phrase.get("isTemplate") is True


def _get_default_language(input_file: InputFile, paths: list[re.Match[str]]) -> str | None:
    languages = [path["language"].lower() for path in paths if path["language"]]
    agent_path = next((name for name in input_file.member_names if name.split("/")[-1] == "agent.json"), None)
    agent = input_file.load_member(agent_path, JsonObject) if agent_path else {}
    declared_language = str(agent.get("language")).lower()
    return declared_language if declared_language in languages else next(iter(languages), None)


def _iter_definitions(
    input_file: InputFile, paths: list[re.Match[str]], directory: str, language: str | None, builder: DatasetBuilder
) -> Iterator[tuple[str, JsonObject, list[object]]]:
    """Yield the name, settings and items of each intent or entity. Items are inline or in a sibling file."""
    paths_by_stem = defaultdict(list)
    for path in paths:
        if path["directory"].lower() == directory:
            paths_by_stem[path["stem"]].append(path)
    for sibling_paths in paths_by_stem.values():
        settings: JsonObject = {}
        items = []
        for path in sibling_paths:
            if not path["language"]:
                settings = input_file.load_member(path.string, JsonObject)
                items += validate_list(object, settings, _ITEM_FIELD_BY_DIRECTORY[directory])
            elif path["language"].lower() == language:
                items += input_file.load_member(path.string, list[object])
            else:
                builder.notes[OTHER_LANGUAGE_NOTE] += 1
        yield str(settings.get("name") or sibling_paths[0]["name"]), settings, items
