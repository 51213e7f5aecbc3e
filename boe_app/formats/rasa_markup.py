"""Rasa's inline entity markup: `[t](e)`, `[t](e:value)`, `[t]{"entity": "e"}` and `[t][{…}, {…}]`."""

import re
from collections.abc import Iterator

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import Segment
from boe_app.formats.export_context import UNPRINTABLE
from boe_app.formats.input_file import parse_json
from boe_app.formats.jsonl import get_span_attributes, to_json
from boe_app.formats.notes import Notes
from boe_app.formats.rasa_json import Entity, convert_entity
from boe_app.formats.validation import validate_as
from boe_app.text.spans import Span, Utterance

# As in Rasa, an entity starts at the first unmatched "[", and its object ends at the first "}".
_OBJECT = r"\{[^}]+\}"
_ENTITY_MARKUP = re.compile(
    r"\[(?P<text>[^\]]++)(?:\]"
    rf"(?:\((?P<label>[^:)]++)(?::(?P<value>[^)]++))?\)|(?P<objects>{_OBJECT}|\[(?:[\s,]*+{_OBJECT})++\s*\])))?"
)
_ANNOTATION_START = re.compile(r"\][(\[{]")
_QUOTES = "\"'“”‘’"
_BRACKETS_TO_PARENTHESES = str.maketrans("[]", "()")


def parse_markup(example: str, include_spans: bool, notes: Notes) -> Iterator[Segment]:
    offset = 0
    for match in _ENTITY_MARKUP.finditer(example):
        # The pattern also consumes plain brackets, which keeps the search linear.
        if not (match["label"] or match["objects"]):
            continue
        yield example[offset : match.start()], None
        text = match["text"]
        offset = match.end()
        yield text, convert_entity(_parse_entity(match, notes), text, 0, len(text)) if include_spans else None
    yield example[offset:], None


def _parse_entity(match: re.Match[str], notes: Notes) -> Entity:
    if match["label"]:
        label = match["label"].strip(_QUOTES)
        if label != match["label"]:
            notes["Spans whose entity name loses the quotes around it"] += 1
        value = match["value"]
        return {"entity": label, "value": value.strip(_QUOTES) if value and label != match["label"] else value}
    objects = re.findall(_OBJECT, match["objects"])
    notes["Spans with several entities keep the first"] += len(objects) > 1
    if isinstance(entity := parse_json(objects[0]), BoeError):
        raise BoeError(f"the braces after {match['text'][:40]!r} do not contain valid JSON")
    return validate_as(Entity, entity)


def format_markup(row: Utterance, notes: Notes) -> str:
    text = row.text
    if _has_ambiguous_brackets(row):
        notes["Utterances whose square brackets become round ones, since Rasa cannot escape them"] += 1
        text = text.translate(_BRACKETS_TO_PARENTHESES)
    for span in reversed(row.spans or ()):
        text = f"{text[: span.start]}[{text[span.start : span.end]}]{_format_annotation(span)}{text[span.end :]}"
    return text


def _has_ambiguous_brackets(row: Utterance) -> bool:
    return bool(_ANNOTATION_START.search(row.text)) or any(
        "]" in row.text[span.start : span.end]
        or row.text.endswith("]", 0, span.start)
        or row.text.rfind("[", 0, span.start) > row.text.rfind("]", 0, span.start)
        for span in row.spans or ()
    )


def _format_annotation(span: Span) -> str:
    attributes = get_span_attributes(span)
    if not attributes and re.fullmatch(r"[\w.-]+", span.label):
        return f"({span.label})"
    return to_inline_json({"entity": span.label} | attributes)[:-1].replace("}", r"\u007d") + "}"


def to_inline_json(value: object) -> str:
    """Return JSON that is valid on a single line of YAML."""
    return UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", to_json(value))
