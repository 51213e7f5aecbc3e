"""Validating names, texts and utterances where they enter."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import get_args

from boe_app.errors import BoeError
from boe_app.text.spans import Span, Split, Utterance
from boe_app.utils.arguments import require_list, require_type, to_float, to_int, to_tuple

MAX_TEXT_LENGTH = 10_000
MAX_NAME_LENGTH = 200


def check_name(name: str, kind: str) -> str:
    """Names are stored exactly as given, so one that cannot be stored or displayed is rejected."""
    if not require_type(name, str, f"the {kind} name").strip():
        raise BoeError(f"the {kind} name is empty")
    if len(name) > MAX_NAME_LENGTH:
        raise BoeError(f"the {kind} name {name[:20]!r}… is longer than {MAX_NAME_LENGTH} characters")
    _check_storable(name, f"the {kind} name")
    return name


def check_text(text: str) -> str:
    if len(require_type(text, str, "the text")) > MAX_TEXT_LENGTH:
        raise BoeError(f"the text has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}")
    _check_storable(text, "the text")
    return text


def check_slot_names(names: str | Iterable[str], argument_name: str) -> tuple[str, ...]:
    return tuple(check_name(name, "slot") for name in to_tuple(names, str, argument_name))


def check_utterance(utterance: Utterance) -> Utterance:
    """Validate an utterance where it enters, and return it with plain values and normalized spans."""
    text = check_text(utterance.text)
    if utterance.intent is not None:
        check_name(utterance.intent, "intent")
    if utterance.annotator is not None:
        check_name(utterance.annotator, "annotator")
    if utterance.split is not None:
        check_split(utterance.split)
    spans = None if utterance.spans is None else normalize_spans(text, utterance.spans)
    requested = utterance.requested
    if type(requested) is not tuple or requested:
        names = () if requested is None else to_tuple(requested, str, "requested")
        requested = tuple(check_name(name, "requested slot") for name in names)
    known_slots = utterance.known_slots
    if known_slots is not None:
        if type(known_slots) is not frozenset:
            known_slots = frozenset(check_slot_names(known_slots, "known_slots"))
        if marked_slots := {span.label for span in spans or ()} - known_slots:
            known_slots |= marked_slots
    if spans is None and requested is utterance.requested and known_slots is None:
        return utterance
    return Utterance(
        text,
        spans,
        requested,
        utterance.intent,
        known_slots,
        utterance.id,
        utterance.split,
        utterance.annotator,
        utterance.is_partial,
    )


def check_split(split: Split | None) -> Split | None:
    if split is not None and require_type(split, str, "split") not in get_args(Split):
        raise BoeError(f"split must be 'train' or 'test', got {split!r}")
    return split


def validate_utterances(rows: Iterable[str | Utterance], requested: tuple[str, ...] = ()) -> Iterator[Utterance]:
    """Validate a caller's texts and utterances as they are consumed. `requested` applies to the texts."""
    require_list(rows, "the texts or utterances")

    def validate_rows() -> Iterator[Utterance]:
        for row_number, row in enumerate(rows, start=1):
            try:
                yield check_utterance(row if isinstance(row, Utterance) else Utterance(row, requested=requested))
            except BoeError as error:
                raise BoeError(f"row {row_number}: {error}") from None

    return validate_rows()


def normalize_spans(text: str, spans: Iterable[Span]) -> tuple[Span, ...]:
    """Trim white space off spans and sort them. Reject spans that overlap or lie outside `text`."""
    if type(spans) is not tuple:
        spans = to_tuple(spans, Span, "spans")
    normalized = sorted({_normalize_span(text, span) for span in spans}, key=lambda span: span.key)
    for first, second in pairwise(normalized):
        if second.start < first.end:
            raise BoeError(f"the spans {first.start}-{first.end} and {second.start}-{second.end} overlap")
    return tuple(normalized)


def _normalize_span(text: str, span: Span) -> Span:
    check_name(require_type(span, Span, "a span").label, "slot")
    if type(span.start) is not int or type(span.end) is not int:
        span = replace(span, start=to_int(span.start, "a span's start"), end=to_int(span.end, "a span's end"))
    if span.confidence is not None and type(span.confidence) is not float:
        span = replace(span, confidence=to_float(span.confidence, "a span's confidence"))
    for attribute in (span.value, span.role, span.group):
        if attribute is not None:
            _check_storable(require_type(attribute, str, "a span's value, role or group"), "a span's value")
    if not 0 <= span.start <= span.end <= len(text):
        raise BoeError(f"the span {span.start}-{span.end} lies outside the text ({len(text)} characters)")
    span_text = text[span.start : span.end]
    stripped_text = span_text.strip()
    if not stripped_text:
        raise BoeError(f"the span {span.start}-{span.end} covers no text")
    if stripped_text == span_text:
        return span
    start = span.start + span_text.index(stripped_text)
    return replace(span, start=start, end=start + len(stripped_text))


def _check_storable(text: str, description: str) -> None:
    # PostgreSQL cannot store NUL in text, and UTF-8 cannot encode a lone surrogate.
    if "\0" in text:
        raise BoeError(f"{description} holds a NUL character")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BoeError(f"{description} holds half of a surrogate pair") from None
