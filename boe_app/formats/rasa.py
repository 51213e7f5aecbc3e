"""Rasa YAML: the `nlu` section, with its intents, synonyms, lookups and regexes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

import yaml

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import UNPRINTABLE, ExportContext
from boe_app.formats.input_file import InputFile
from boe_app.formats.rasa_markup import format_markup, parse_markup, to_inline_json
from boe_app.formats.yaml_tree import compose_documents, get_fields, get_line_number
from boe_app.text.spans import Utterance
from boe_app.text.validation import MAX_TEXT_LENGTH
from boe_app.utils.spool import Spool

# A line number, and the text of the example on that line or its error.
type _Example = tuple[int, str | BoeError]

DEFAULT_INTENT = "inform"
_MAX_EXAMPLE_LENGTH = 5 * MAX_TEXT_LENGTH
_STRIP_CHARACTERS = " \r\n"
# Rasa unescapes every "\u" in an all-ASCII file. The non-ASCII dash prevents that.
_HEADER = '# Exported by boe — Rasa training data\nversion: "3.1"\nnlu:'


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(intent: str, example: str) -> Utterance:
        if len(example) > _MAX_EXAMPLE_LENGTH:
            raise BoeError(f"the example has {len(example):,} characters, and the limit is {_MAX_EXAMPLE_LENGTH:,}")
        return builder.join_segments(parse_markup(example, builder.include_spans, builder.notes), intent)

    documents = compose_documents(input_file.read_text())
    sections = [node for document in documents for key, node in get_fields(document) if key == "nlu"]
    if not sections:
        raise BoeError("this YAML has no 'nlu' section; import the Rasa file that contains the examples")
    for key, node in (field for document in documents for field in get_fields(document)):
        if key in ("stories", "rules", "test_cases") and isinstance(node, yaml.SequenceNode):
            builder.notes.add_named("Entries of {}, which boe does not read", key, len(node.value))
    handlers = {"lookup": builder.add_words, "regex": builder.add_patterns, "synonym": builder.add_synonyms}
    for kind, name, examples in (_parse_block(block) for section in sections for block in _get_blocks(section)):
        if kind == "intent":
            builder.add_rows(examples, partial(parse_row, name))
        else:
            handlers[kind](name, (example for _, example in examples if isinstance(example, str)))
            builder.add_rows(((line, error) for line, error in examples if isinstance(error, BoeError)), Utterance)


def _get_blocks(section: yaml.Node) -> list[yaml.Node]:
    if section.value and not isinstance(section, yaml.SequenceNode):
        raise BoeError(f"'nlu' on line {get_line_number(section)} is not a list; start each block with '- '")
    return list(section.value)


def _parse_block(block: yaml.Node) -> tuple[str, str, list[_Example]]:
    fields = get_fields(block)
    for kind, name in fields:
        if kind in ("intent", "lookup", "regex", "synonym") and isinstance(name, yaml.ScalarNode):
            examples = [example for key, node in fields if key == "examples" for example in _iter_examples(node)]
            return kind, name.value, examples
    raise BoeError(f"the block on line {get_line_number(block)} names no intent, lookup, regex or synonym")


def _iter_examples(node: yaml.Node) -> Iterator[_Example]:
    if isinstance(node, yaml.ScalarNode):
        for line_number, line in enumerate(node.value.split("\n"), start=get_line_number(node) + (node.style == "|")):
            first_character = line.lstrip()[:1]
            if first_character == "-" and node.style != ">":
                yield line_number, line.lstrip()[1:].strip(_STRIP_CHARACTERS)
            elif first_character not in ("", "#"):
                yield line_number, BoeError("write 'examples: |', and start each example under it with '- '")
        return
    for example in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        text_node = dict(get_fields(example)).get("text", example)
        line_number = get_line_number(text_node)
        if isinstance(text_node, yaml.ScalarNode):
            yield line_number, text_node.value.strip(_STRIP_CHARACTERS)
        else:
            yield line_number, BoeError("this example has no 'text'; is the '|' after 'examples:' missing?")


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    notes = context.notes
    examples_by_intent: defaultdict[str, Spool[str]] = defaultdict(Spool)
    for row in context.replace_control_characters(rows):
        notes[f"Utterances without an intent get '{DEFAULT_INTENT}', since Rasa needs one"] += row.intent is None
        notes["Utterances that lose the spaces at their ends"] += row.text != row.text.strip(_STRIP_CHARACTERS)
        examples_by_intent[row.intent or DEFAULT_INTENT].append(format_markup(row, notes))
    blocks: list[tuple[str, str, Iterable[str]]] = [
        ("intent", intent, examples) for intent, examples in examples_by_intent.items()
    ]
    blocks += _iter_vocabulary_blocks(context)
    context.write_text(_HEADER + ("\n" if blocks else " []\n"))
    for kind, name, examples in blocks:
        is_plain_scalar = re.fullmatch(r"[A-Za-z][\w/-]*", name, re.ASCII) and yaml.safe_load(name) == name
        context.write_text(f"- {kind}: {name if is_plain_scalar else to_inline_json(name)}\n  examples: |\n")
        for example in examples:
            context.write_text(f"    - {example.strip(_STRIP_CHARACTERS)}\n")


def _iter_vocabulary_blocks(context: ExportContext) -> Iterator[tuple[str, str, list[str]]]:
    vocabulary = context.vocabulary
    lists_by_kind = {"synonym": vocabulary.synonyms, "lookup": vocabulary.word_lists, "regex": vocabulary.patterns}
    for kind, lists in lists_by_kind.items():
        for name, entries in lists.items():
            valid_entries = [
                entry for entry in entries if entry == entry.strip(_STRIP_CHARACTERS) and not UNPRINTABLE.search(entry)
            ]
            omitted_count = len(entries) - len(valid_entries)
            context.notes["List entries with a line break, or a space at an end, are left out"] += omitted_count
            if valid_entries:
                yield kind, name, valid_entries
