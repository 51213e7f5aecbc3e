"""JSON records with parallel sequences of tokens and tags, as Hugging Face datasets store them."""

from collections.abc import Iterable, Mapping
from typing import Any

from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import RECORD_FIELDS, parse_unlabelled_row
from boe_app.formats.tags import align_tokens, decode_tags, is_tag_sequence, split_sequence
from boe_app.formats.unused import is_label_name, split_identifier
from boe_app.formats.validation import JsonObject, validate_as
from boe_app.text.spans import Utterance

_TOKEN_FIELDS = ("tokens", "words", "text", "sentence", "utterance")
_SYNTAX_WORDS = {"pos", "upos", "xpos", "chunk", "dep", "lang"}


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    examples = collect_examples(input_file.iter_objects())
    token_field, tag_field = find_sequence_fields(examples) or ("tokens", None)

    def parse_row(item: object) -> Utterance:
        record = validate_as(JsonObject, item)
        tokens = validate_as(list[str], _to_list(record.get(token_field)), token_field)
        original_text = record.get("text", record.get(token_field))
        text, offsets = align_tokens(tokens, original_text if isinstance(original_text, str) else "")
        row = parse_unlabelled_row(record | {"text": text})
        spans = None
        if builder.include_spans and tag_field and (tags := _to_list(record.get(tag_field))):
            if isinstance(tags, list) and all(type(tag) is int for tag in tags):
                message = "Rows whose {} are numbers stay unlabelled; replace each number with a tag such as B-city"
                builder.notes.add_named(message, tag_field)
            else:
                spans = decode_tags(validate_as(list[str], tags, tag_field), offsets)
        return Utterance(
            text, spans, row.requested, row.intent, split=builder.parse_split(record.get("split"), "split")
        )

    used_fields = RECORD_FIELDS | {token_field, tag_field or "", "split"}
    builder.add_rows(input_file.iter_records(), parse_row, used_fields=used_fields)


def collect_examples(records: Iterable[JsonObject]) -> JsonObject:
    """Return the first nonempty value of each field, or an empty one if it has no other."""
    examples: JsonObject = {}
    filled_fields: set[str] = set()
    for record in records:
        if not filled_fields.issuperset(record):
            for field in record.keys() - filled_fields:
                examples[field] = record[field]
                if record[field]:
                    filled_fields.add(field)
    return examples


def find_sequence_fields(examples: Mapping[str, Any]) -> tuple[str, str | None] | None:
    """Return the fields of the tokens and of their tags, or None if the records have another format."""
    token_field = next((field for field in _TOKEN_FIELDS if _is_string_sequence(examples.get(field))), None)
    if token_field is None:
        return None
    has_token_list = isinstance(examples[token_field], list)
    token_count = len(_to_list(examples[token_field]))
    tag_fields, numbered_fields = [], []
    for field in sorted(examples.keys() - RECORD_FIELDS - {token_field}):
        items = _to_list(examples[field])
        if not isinstance(items, list) or not _SYNTAX_WORDS.isdisjoint(split_identifier(field)):
            continue
        if len(items) > 1 and is_tag_sequence(items) and (len(items) == token_count or "O" in items):
            tag_fields.append(field)
        elif has_token_list and is_label_name(field) and items is examples[field] and len(items) == token_count:
            numbered_fields.append(field)  # Numbers and IO tags are recognised only by their name and their count.
    if fields := tag_fields or [field for field in numbered_fields if type(examples[field][0]) in (str, int)]:
        return token_field, fields[0]
    return (token_field, None) if has_token_list and "text" not in examples else None


def _is_string_sequence(value: object) -> bool:
    items = _to_list(value)
    return isinstance(items, list) and bool(items) and isinstance(items[0], str)


def _to_list(value: object) -> Any:
    return split_sequence(value) if isinstance(value, str) else value
