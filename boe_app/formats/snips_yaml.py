"""Snips YAML: one document per intent or entity. A span is `[slot](text)` or `[slot:entity](text)`."""

import re
from collections import defaultdict
from functools import partial

import yaml

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import TEMPLATES_NOTE, DatasetBuilder, make_segment
from boe_app.formats.input_file import InputFile
from boe_app.formats.yaml_tree import compose_documents, get_fields, get_line_number
from boe_app.text.spans import Utterance

_SPAN_MARKUP = re.compile(r"\[([^\[\]:]++)(?::([^\[\]]*+))?\]\(([^)]*+)\)")
_PLACEHOLDER = re.compile(r"\[[^\[\]]++\](?!\()")


def read_yaml_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    slots_by_entity: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def parse_row(intent: str, node: yaml.Node) -> Utterance:
        prefix, *groups = _SPAN_MARKUP.split(_get_string(node).strip())
        segments = [make_segment(prefix, None)]
        for slot, entity, text, suffix in zip(*(groups[index::4] for index in range(4)), strict=True):
            slots_by_entity[entity or slot][slot] = None
            segments += [make_segment(text, slot), make_segment(suffix, None)]
        return builder.join_segments(segments, intent)

    entities = []
    for document in compose_documents(input_file.read_text()):
        if not document.value:
            continue
        fields = dict(get_fields(document))
        if "name" not in fields:
            raise BoeError(f"the Snips intent or entity on line {get_line_number(document)} has no 'name'")
        name = _get_string(fields["name"])
        entities.append((name, _get_items(fields.get("values"))))
        for slot in map(dict, map(get_fields, _get_items(fields.get("slots")))):
            if "name" in slot and "entity" in slot:
                slots_by_entity[_get_string(slot["entity"])][_get_string(slot["name"])] = None
        nodes = _get_items(fields.get("utterances"))
        examples = [node for node in nodes if not (isinstance(node.value, str) and _PLACEHOLDER.search(node.value))]
        builder.notes[TEMPLATES_NOTE] += len(nodes) - len(examples)
        builder.add_rows(((get_line_number(node), node) for node in examples), partial(parse_row, name))
    for name, entries in entities:
        for entry in entries:
            if wordings := list(map(_get_string, entry.value if isinstance(entry, yaml.SequenceNode) else [entry])):
                builder.add_list_entry(slots_by_entity[name] or [name], wordings[0], wordings[1:])


def _get_string(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise BoeError(f"the value on line {get_line_number(node)} is not text; put quotes around it")
    return str(node.value)


def _get_items(node: yaml.Node | None) -> list[yaml.Node]:
    if node is not None and node.value and not isinstance(node, yaml.SequenceNode):
        raise BoeError(f"the value on line {get_line_number(node)} is not a list; start each item with '- '")
    return [] if node is None else list(node.value)
