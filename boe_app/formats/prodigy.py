"""Prodigy JSONL: native records with an `answer`, and with `tokens` that spans reference."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import ExportContext, split_tokens_at_spans
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import RECORD_FIELDS, Record, convert_record, parse_unlabelled_row, to_json, to_record
from boe_app.formats.validation import JsonObject, Offset, validate_as, validate_identifier, validate_list
from boe_app.text.spans import Utterance
from boe_app.text.tokenization import find_word_range, split_words

_NEGATIVE_ANSWERS = ("reject", "ignore")
ANSWERS = ("accept", *_NEGATIVE_ANSWERS)
_BINARY_VIEWS = ("ner", "spans")
_MANUAL_VIEWS = ("ner_manual", "spans_manual")
_COMPOSITE_VIEWS = (None, "blocks", "review", "relations", "pages")
_CLASS_FIELDS = ("label", "accept", "options")
_USED_FIELDS = RECORD_FIELDS | {
    *("spans", "tokens", "answer", "_input_hash", "_task_hash", "_view_id", "_annotator_id", "_session_id"),
    *("_timestamp", "_is_binary", "config", *_CLASS_FIELDS),
}


class _Token(TypedDict):
    start: Offset
    end: Offset


class _TokenRange(TypedDict):
    token_start: Offset
    token_end: Offset


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    def parse_row(item: object) -> Utterance:
        task = validate_as(JsonObject, item)
        answer = str(task.get("answer")).lower()
        if not builder.include_spans:
            return parse_unlabelled_row(task)
        if answer in _NEGATIVE_ANSWERS:
            if any(task.get(field) for field in ("spans", "label", "accept")):
                builder.notes["Rejected or ignored tasks, whose labels are left out"] += 1
            return parse_unlabelled_row(task)
        all_spans = validate_list(JsonObject, task, "spans")
        spans = [
            _add_character_offsets(span, task) for span in all_spans if span.get("answer") not in _NEGATIVE_ANSWERS
        ]
        if len(spans) < len(all_spans):
            builder.notes["Rejected or ignored spans are left out"] += len(all_spans) - len(spans)
        if (intent := _get_class(task, answer, builder)) is not None:
            task = task | {"intent": intent}
        # Prodigy omits "spans" from an accepted task that has none.
        is_labelled = spans or (answer == "accept" and _has_span_editor(task))
        row = convert_record(validate_as(Record, task | {"spans": spans if is_labelled else None}))
        if spans and (_is_binary(task) or task.get("_view_id") == "classification"):
            return replace(row, is_partial=True)
        annotator = _get_annotator(task) if is_labelled or answer == "accept" else None
        return row if annotator is None else replace(row, annotator=annotator)

    items = _merge_binary_tasks(input_file.iter_records()) if builder.include_spans else input_file.iter_records()
    builder.add_rows(items, parse_row, used_fields=_USED_FIELDS)


def _is_binary(task: JsonObject) -> bool:
    """Return whether the answer judges only the highlighted span, as in `ner.teach`, and not the rest of the text."""
    return task.get("_view_id") in _BINARY_VIEWS or task.get("_is_binary") is True


def _merge_binary_tasks(items: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """Yield the accepted binary tasks of each text as one task, after all other items."""
    merged_items: dict[str, tuple[int, JsonObject]] = {}
    for row_number, task in items:
        match task:
            case {"answer": "accept", "text": str(text), "spans": [*spans]} if _is_binary(task):
                if text in merged_items:
                    merged_items[text][1]["spans"] += spans
                else:
                    merged_items[text] = row_number, task
            case _:
                yield row_number, task
    yield from merged_items.values()


def _has_span_editor(task: JsonObject) -> bool:
    if task.get("_view_id") not in _COMPOSITE_VIEWS:
        return task["_view_id"] in _MANUAL_VIEWS
    return "tokens" in task or "spans" in task or task.keys().isdisjoint(_CLASS_FIELDS)


def _get_class(task: JsonObject, answer: str, builder: DatasetBuilder) -> object:
    """Return the selected choice or the accepted `label`, unless the task has an `intent`."""
    choices = task.get("accept")
    classes = choices if isinstance(choices, list) else [task["label"]] if task.get("label") else []
    if classes and (answer != "accept" or task.get("intent") not in (None, *classes)):
        builder.notes["Classes of tasks that are unanswered or have another 'intent' are left out"] += 1
        return None
    return builder.select_intent(classes)


def _get_annotator(task: JsonObject) -> str | None:
    for field in ("_annotator_id", "_session_id"):
        if annotator := validate_identifier(task.get(field), field):
            return annotator
    return None


def _add_character_offsets(span: JsonObject, task: JsonObject) -> JsonObject:
    if "start" in span or "token_start" not in span:
        return span
    tokens = validate_list(_Token, task, "tokens")
    token_range = validate_as(_TokenRange, span, "spans")
    first_index = token_range["token_start"]
    last_index = token_range["token_end"]
    if not 0 <= first_index <= last_index < len(tokens):
        raise BoeError(f"the span of tokens {first_index}-{last_index} lies outside the {len(tokens)} tokens")
    return span | {"start": tokens[first_index]["start"], "end": tokens[last_index]["end"]}


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    for row in rows:
        task = to_record(row)
        tokens = split_tokens_at_spans(row, ((word.start, word.end) for word in split_words(row.text)))
        task["tokens"] = [
            {**token._asdict(), "id": index, "ws": row.text[token.end : token.end + 1].isspace()}
            for index, token in enumerate(tokens)
        ]
        for span in task.get("spans", ()):
            start, end = find_word_range(tokens, span["start"], span["end"])
            span |= {"token_start": start, "token_end": end - 1}
        if row.spans is not None:
            task["answer"] = "accept"
        context.write_text(to_json(task) + "\n")
