"""Label Studio JSON, JSON-MIN and CSV. Each annotation of a task is a row; predictions are not labels."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, islice, takewhile
from typing import Any, NamedTuple, NotRequired, TypedDict

from boe_app.errors import BoeError
from boe_app.formats.columns import SAMPLE_ROW_COUNT, select_text_column
from boe_app.formats.dataset_builder import DatasetBuilder
from boe_app.formats.export_context import ExportContext
from boe_app.formats.input_file import InputFile
from boe_app.formats.jsonl import RECORD_FIELDS, parse_unlabelled_row, to_json, to_record
from boe_app.formats.unused import split_identifier
from boe_app.formats.utf16 import resolve_by_text
from boe_app.formats.validation import JsonObject, Offset, validate_as, validate_identifier, validate_list
from boe_app.text.spans import Span, Utterance

type _IterRecords = Callable[[], Iterable[tuple[int, Any]]]

_EXPORT_FIELDS = ("annotator", "annotation_id", "created_at", "updated_at", "lead_time")
_CHOICE_WORDS = {"intent", "category", "class", "choice", "choices", "label", "topic", "sentiment"}


class _Item(NamedTuple):
    data: JsonObject
    annotation: JsonObject | None = None
    annotator: str | None = None


class _Region(TypedDict):
    start: Offset
    end: Offset
    text: NotRequired[str | None]


class _Result(TypedDict):
    value: NotRequired[JsonObject]
    type: NotRequired[Any]
    from_name: NotRequired[str]
    meta: NotRequired[JsonObject | None]


def read_dataset(input_file: InputFile, builder: DatasetBuilder) -> None:
    read_records(input_file.iter_records, builder)


def read_records(iter_records: _IterRecords, builder: DatasetBuilder) -> None:
    def iter_objects() -> Iterator[JsonObject]:
        return (record for _, record in iter_records() if isinstance(record, dict))

    sample = [task["data"] if _is_full_task(task) else task for task in islice(iter_objects(), SAMPLE_ROW_COUNT)]
    text_field = _select_text_field(sample, builder)
    used_fields = RECORD_FIELDS | {text_field, *_EXPORT_FIELDS}
    has_regions = any(_has_region(_expand_task(record, text_field)) for record in iter_objects())

    def parse_row(item: _Item) -> Utterance:
        data, annotation, annotator = item
        row = parse_unlabelled_row(data | {"text": validate_as(str, data.get(text_field), f"data.{text_field}")})
        if not data.keys() <= used_fields:
            builder.note_unused_fields(data, used_fields)
        if annotation is None:
            return row
        spans: list[Span] = []
        choice_results = []
        has_unread_region = False
        results = validate_list(_Result, annotation, "result")
        for result in results:
            value = result.get("value", {})
            if "labels" in value or ("taxonomy" in value and "start" in value):
                spans += _parse_spans(result, row.text)
            elif value.keys() in ({"choices"}, {"taxonomy"}):
                choice_results.append(result)
            else:
                has_unread_region = has_unread_region or "start" in value
                kind = result.get("type") or result.get("from_name") or "unknown"
                builder.notes.add_named("Results of the kind {}, which boe does not read", str(kind))
        intent = _find_intent(choice_results, builder) or row.intent
        # A project without regions classifies texts, and says nothing about their slots.
        is_labelled = spans or not results or (has_regions and not has_unread_region)
        return Utterance(row.text, tuple(spans) if is_labelled else None, row.requested, intent, annotator=annotator)

    # JSON-MIN has one record per annotation, so the records of a task must share their annotator counts.
    record_counts = Counter(map(_get_flat_task_id, iter_objects()))
    builder.add_rows(_iter_items(iter_records(), record_counts, text_field, builder), parse_row)


def _iter_items(
    records: Iterable[tuple[int, Any]], record_counts: Counter[str | None], text_field: str, builder: DatasetBuilder
) -> Iterator[tuple[int, _Item | BoeError]]:
    annotators_by_task: dict[str | None, Counter[str | None]] = {
        task_id: Counter() for task_id, count in record_counts.items() if task_id is not None and count > 1
    }
    for row_number, record in records:
        try:
            if isinstance(record, BoeError):
                raise record
            task = _expand_task(validate_as(JsonObject, record), text_field)
            annotations = _get_submitted_annotations(task, builder) if builder.include_spans else []
            annotators = list(map(_get_annotator, annotations))
        except BoeError as error:
            yield row_number, error
            continue
        if not annotations:
            yield row_number, _Item(task["data"])
        task_id = _get_flat_task_id(record)
        has_several_annotations = len(annotations) > 1 or task_id in annotators_by_task
        task_annotators = annotators_by_task.get(task_id, Counter())
        for annotation, annotator in zip(annotations, annotators, strict=True):
            if has_several_annotations:
                annotator = _register_annotator(annotator, task_annotators)
            yield row_number, _Item(task["data"], annotation, annotator)


def _get_flat_task_id(record: JsonObject) -> str | None:
    """Return the task id of a JSON-MIN record, or None for a record in the full schema or without an id."""
    return None if _is_full_task(record) or record.get("id") is None else str(record["id"])


def _get_annotator(annotation: JsonObject) -> str | None:
    user = annotation.get("completed_by")
    if isinstance(user, dict):
        user = user.get("email") or user.get("id")
    name = validate_identifier(user, "completed_by or annotator")
    if name is None or name == "None":  # Label Studio's converter stringifies a null user.
        return None
    return f"Label Studio user {name}" if name.isdecimal() else name


def _register_annotator(annotator: str | None, task_annotators: Counter[str | None]) -> str:
    """Count `annotator` in `task_annotators`, and return a name unique in the task, so that each annotation votes."""
    task_annotators[annotator] += 1
    if annotator is None:
        return f"Label Studio annotation {task_annotators.total()}"
    occurrence = task_annotators[annotator]
    return annotator if occurrence == 1 else f"{annotator} ({occurrence})"


def _get_submitted_annotations(task: JsonObject, builder: DatasetBuilder) -> list[JsonObject]:
    annotations = validate_list(JsonObject, task, "annotations") + validate_list(JsonObject, task, "completions")
    submitted = [item for item in annotations if not (item.get("was_cancelled") or item.get("skipped"))]
    if len(submitted) < len(annotations):
        builder.notes["Cancelled annotations are left out"] += len(annotations) - len(submitted)
    if not submitted and (task.get("predictions") or task.get("drafts")):
        builder.notes["Tasks with only predictions or drafts, which are not labels, are waiting"] += 1
    return submitted


def _is_full_task(task: JsonObject) -> bool:
    return isinstance(task.get("data"), dict)


def _has_region(task: JsonObject) -> bool:
    try:
        annotations = validate_list(JsonObject, task, "annotations") + validate_list(JsonObject, task, "completions")
        results = [result for annotation in annotations for result in validate_list(_Result, annotation, "result")]
    except BoeError:
        return False
    return any("start" in result.get("value", {}) for result in results)


def _expand_task(task: JsonObject, text_field: str) -> JsonObject:
    """Return `task` in the full JSON schema. JSON-MIN flattens the data and one annotation into a single object."""
    if _is_full_task(task):
        return task
    choice_field = _find_choice_field(task, text_field)
    data = {}
    results = []
    for name, value in task.items():
        match value:
            case [dict(), *_]:
                results += [{"value": region, "from_name": name} for region in value]
            case {"choices": _}:
                results.append({"value": value, "from_name": name})
            case _ if name == choice_field:
                results.append({"value": {"choices": [value]}, "from_name": name})
            case _:
                data[name] = value
    annotation = {"result": results, "completed_by": task.get("annotator")}
    return {"data": data, "annotations": [annotation] if results or task.get("annotation_id") else []}


def _find_choice_field(task: JsonObject, text_field: str) -> str | None:
    """A flat record stores a choice like a data field. JSON-MIN writes it between "id" and "annotator"."""
    if "intent" in task or not task.get("annotation_id"):
        return None
    names = [name for name, value in task.items() if type(value) is str and name not in (text_field, *_EXPORT_FIELDS)]
    if not names:
        return None
    fields_after_id = list(dropwhile("id".__ne__, task))[1:]
    has_export_order = "annotator" in fields_after_id and text_field not in fields_after_id
    controls = set(takewhile("annotator".__ne__, fields_after_id)) if has_export_order else set()
    candidates = [name for name in names if not _CHOICE_WORDS.isdisjoint(split_identifier(name))]
    candidates = [name for name in candidates if name in controls] or sorted(controls.intersection(names)) or candidates
    return candidates[0] if len(candidates) == 1 else None


def _select_text_field(sample: list[JsonObject], builder: DatasetBuilder) -> str:
    names = list({name: None for data in sample for name, value in data.items() if isinstance(value, str)})
    if not names or (builder.column is None and "text" in names):
        return "text"
    rows = [[str(data.get(name, "")) for name in names] for data in sample]
    return names[select_text_column(names, rows, builder)]


def _get_labels(value: JsonObject) -> list[str]:
    """Return the labels or choices of a result. A taxonomy lists paths, whose last element is the label."""
    if "taxonomy" in value:
        return [path[-1] for path in validate_list(list[str], value, "taxonomy") if path]
    return validate_list(str, value, "labels" if "labels" in value else "choices")


def _parse_spans(result: _Result, text: str) -> list[Span]:
    region = validate_as(_Region, result["value"], "value")
    values = validate_list(str, result.get("meta") or {}, "text")
    start, end = resolve_by_text(text, region["start"], region["end"], region.get("text"))
    return [Span(start, end, label, values[0] if values else None) for label in _get_labels(result["value"])]


def _find_intent(results: list[_Result], builder: DatasetBuilder) -> str | None:
    """Return the choice of the control named "intent", or else the only choice that applies to the whole text."""
    if not results:
        return None
    intent_results = [result for result in results if "intent" in result.get("from_name", "").lower()] or results
    builder.notes["Choices of controls other than the intent are left out"] += len(results) - len(intent_results)
    return builder.select_intent([choice for result in intent_results for choice in _get_labels(result["value"])])


def write_rows(rows: Iterable[Utterance], context: ExportContext) -> None:
    context.write_text("[")
    for index, row in enumerate(rows):
        task: JsonObject = {"data": {name: value for name, value in to_record(row).items() if name != "spans"}}
        if row.spans is not None:
            task["annotations"] = [{"result": [_to_result(span, row.text) for span in row.spans]}]
        context.write_text(f"{',' if index else ''}\n{to_json(task)}")
    context.write_text("\n]\n")


def _to_result(span: Span, text: str) -> JsonObject:
    """Return `span` with the control names of Label Studio's named entity template."""
    region = {"start": span.start, "end": span.end, "text": text[span.start : span.end], "labels": [span.label]}
    result = {"id": f"span{span.start}", "from_name": "label", "to_name": "text", "type": "labels", "value": region}
    return result if span.value is None else result | {"meta": {"text": [span.value]}}
