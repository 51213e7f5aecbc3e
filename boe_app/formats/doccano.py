"""doccano JSONL, or its zip with one file per annotator. Offsets are in UTF-16 code units."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath
from typing import TypedDict

from boe_app.formats.archive import ZIP_SIGNATURES
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import ExportContext
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import RECORD_FIELDS, parse_unlabelled_row, to_json
from boe_app.formats.options import Question, Unmarked
from boe_app.formats.utf16 import convert_utf16_offsets, resolve_by_words, to_utf16_offset
from boe_app.formats.validation import JsonObject, Offset, validate_as, validate_list
from boe_app.text.spans import Span, Utterance

SPAN_FIELDS = ("entities", "label", "labels")
UNMARKED_CHOICES = {"waiting": "Nobody has annotated them yet", "labelled": "They contain no slot"}
_UNIT_FIELD = "offset_unit"
_SIGNIFICANCE_LEVEL = 0.05


class _Entity(TypedDict):
    start_offset: Offset
    end_offset: Offset
    label: str


@dataclass
class _Summary:
    """What the rows of one file have in common."""

    class_fields: set[str] = field(default_factory=set)
    """A classification project stores class names in the field where a sequence project stores spans."""
    marked_count: int = 0
    unmarked_count: int = 0
    trailing_count: int = 0
    """The unmarked rows after the last marked one."""

    @property
    def seems_unfinished(self) -> bool:
        """Whether most rows are unmarked, or more at the end than the rate among the earlier rows explains."""
        earlier_count = self.unmarked_count - self.trailing_count
        rate = (earlier_count + 1) / (earlier_count + self.marked_count + 2)
        is_improbable_end = self.trailing_count > 1 and rate**self.trailing_count < _SIGNIFICANCE_LEVEL
        return is_improbable_end or self.unmarked_count > self.marked_count


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    files = {"": input_file}
    if input_file.signature.startswith(ZIP_SIGNATURES):
        files = {name: input_file.open_member(name) for name in input_file.member_names}
    summaries = {name: _summarize_file(file) for name, file in files.items()}
    state = builder.layout.unmarked = _select_unmarked_state(list(summaries.values()), builder)
    for name, file in files.items():
        class_field = min(summaries[name].class_fields, default="cats")
        parse_row = partial(_parse_row, builder, class_field, state, PurePath(name).stem or None)
        used_fields = RECORD_FIELDS | {"data", "Comments", class_field, *SPAN_FIELDS}
        builder.add_rows(file.iter_records(), parse_row, section=name, used_fields=used_fields)


def _summarize_file(input_file: InputFile) -> _Summary:
    summary = _Summary()
    for record in input_file.iter_objects():
        is_marked = has_list = False
        for name in SPAN_FIELDS:
            if isinstance(labels := record.get(name), list):
                has_list = True
                if _is_class_list(labels):
                    summary.class_fields.add(name)
                elif labels:
                    is_marked = True
        if is_marked:
            summary.marked_count += 1
            summary.trailing_count = 0
        elif has_list and "id" in record:  # doccano writes an id. In a file from a script, an empty list is meant.
            summary.unmarked_count += 1
            summary.trailing_count += 1
    if summary.class_fields and not summary.marked_count:
        summary.unmarked_count = summary.trailing_count = 0
    return summary


def _select_unmarked_state(summaries: list[_Summary], builder: DatasetBuilder) -> Unmarked | None:
    """doccano exports an unvisited row exactly as it exports a row without slots."""
    unmarked_count = sum(summary.unmarked_count for summary in summaries)
    state = builder.options.get("unmarked")
    if state or not unmarked_count or not builder.include_spans:
        return state
    if not any(summary.seems_unfinished for summary in summaries):
        builder.notes[
            "Rows without spans that count as having no slot, although doccano exports unvisited rows alike"
        ] = unmarked_count
        return "labelled"
    text = (
        f"Rows without spans: {unmarked_count:,}. doccano does not record whether anyone saw them. What do they mean?"
    )
    state = builder.ask_question(Question("unmarked", text, UNMARKED_CHOICES))
    if state is None:
        builder.notes["Rows without spans that count as waiting, because they seem unvisited"] = unmarked_count
    return state or "waiting"


def _parse_row(
    builder: DatasetBuilder, class_field: str, unmarked: Unmarked | None, annotator: str | None, item: object
) -> Utterance:
    record = validate_as(JsonObject, item)
    row = parse_unlabelled_row({"text": record["data"]} | record if "data" in record else record)
    if not builder.include_spans:
        return row
    fields = []
    for name in SPAN_FIELDS:
        if name != class_field and isinstance(record.get(name), list):
            fields.append(name)
        elif name != class_field and record.get(name):
            builder.notes.add_named("Rows with the field {}, which boe does not read", name)
    spans = tuple(_parse_span(label, name) for name in fields for label in record[name])
    if not row.text.isascii():
        spans = _convert_offsets(row.text, spans, is_utf16=record.get(_UNIT_FIELD) == "utf-16")
    classes = validate_list(str, record, class_field)
    if len(classes) > 1:
        builder.notes["Utterances with several classes keep the first as their intent"] += 1
    is_labelled = spans or (fields and unmarked != "waiting")
    intent = classes[0] if classes else row.intent
    return Utterance(row.text, spans if is_labelled else None, row.requested, intent, annotator=annotator)


def _convert_offsets(text: str, spans: tuple[Span, ...], *, is_utf16: bool) -> tuple[Span, ...]:
    ranges = [(span.start, span.end) for span in spans]
    ranges = [convert_utf16_offsets(text, *item) for item in ranges] if is_utf16 else resolve_by_words(text, ranges)
    return tuple(Span(start, end, span.label) for (start, end), span in zip(ranges, spans, strict=True))


def _is_class_list(labels: object) -> bool:
    return isinstance(labels, list) and bool(labels) and all(isinstance(label, str) for label in labels)


def _parse_span(label: object, field_name: str) -> Span:
    if not isinstance(label, dict):
        return Span(*validate_as(tuple[Offset, Offset, str], label, field_name))
    entity = validate_as(
        _Entity, {"start_offset": label.get("start"), "end_offset": label.get("end")} | label, field_name
    )
    return Span(entity["start_offset"], entity["end_offset"], entity["label"])


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    for row in rows:
        record: JsonObject = {"text": row.text}
        if row.spans is not None:
            ranges = [
                (to_utf16_offset(row.text, span.start), to_utf16_offset(row.text, span.end)) for span in row.spans
            ]
            record["label"] = [(*item, span.label) for item, span in zip(ranges, row.spans, strict=True)]
            if resolve_by_words(row.text, ranges) != [(span.start, span.end) for span in row.spans]:
                record[_UNIT_FIELD] = "utf-16"  # A span that cuts a word could be mistaken for code points.
        # doccano stores unknown fields as metadata and includes them in its exports.
        if row.intent is not None:
            record["intent"] = row.intent
        if row.requested:
            record["requested"] = row.requested
        context.write_text(to_json(record) + "\n")
