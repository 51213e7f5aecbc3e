"""Recognise labels, intents, splits and word lists in content that a reader does not use, so that it is reported."""

import re
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from typing import Any

from boe_app.formats.notes import Notes
from boe_app.formats.tags import is_tag_sequence

_LABEL_WORD = re.compile(
    "(label|intent|intention|ent|span|slot|tag|annotation|cat|topic|sentiment|scenario|choice|relation|trait|act"
    "|prediction|split|partition|dataset|subset|fold|synonym|lookup|gazetteer|keyword|pattern|list|phraselist)s?"
    "|entit(y|ies)|categor(y|ies)|class(es|ification)?|regex(es)?|taxonomy|ner|bio|iob2?|biluo|set|gold|target"
)
_SPAN_KEYS = (
    re.compile("start|begin|offset", re.IGNORECASE),
    re.compile("label|entity|type|tag|slot|categ|name", re.I),
)
_MARKUP_HINTS = ("](", "]{", "{@", ")[@", "__label__", "B-")
_MARKUP = re.compile(r"\]\([\w.:-]+\)|\]\{\s*\"entity|\{@[\w :]+=|\)\[@|__label__|(?:\bO\s|[\t/:])B-[^\W\d]{2}")


def split_identifier(name: str) -> list[str]:
    """Return the lower-case words of a name such as `customerMessage` or `ner_tags`."""
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:100]).lower())


@lru_cache(1024)
def is_label_name(name: str) -> bool:
    return any(map(_LABEL_WORD.fullmatch, split_identifier(name)))


def is_span_list(value: object) -> bool:
    """Return whether `value` is a list of spans or token tags, in any tool's schema."""
    match value:
        case [dict() as span, *_]:
            return all(any(map(pattern.search, span)) for pattern in _SPAN_KEYS)
        case [[int(), int(), str(), *_], *_]:
            return True
    return isinstance(value, list) and is_tag_sequence(value)


def find_unused_fields(record: Mapping[str, Any], used_fields: Set[str]) -> dict[str, Any]:
    """Return the nonempty fields that look like labels, including those of an object such as `meta`."""
    fields = {}
    for name, value in record.items():
        if name in used_fields or not (value or value == 0):
            continue
        if is_label_name(name) or (type(value) is list and is_span_list(value)):
            fields[name] = value
        elif type(value) is dict:
            fields |= {f"{name}.{key}": item for key, item in value.items() if item and is_label_name(key)}
    return fields


def note_unused_sections(document: Mapping[str, Any], used_fields: Set[str], notes: Notes) -> None:
    for name, value in find_unused_fields(document, used_fields).items():
        notes.add_named("Entries of {}, which boe does not read", name, len(value) if type(value) is list else 1)


def note_inline_markup(texts: Sequence[str], notes: Notes) -> None:
    joined_text = "".join(texts)
    if any(hint in joined_text for hint in _MARKUP_HINTS):
        markup_count = sum(1 for text in texts if _MARKUP.search(text))
        notes["Utterances that seem to contain label markup, which is kept as text"] += markup_count
