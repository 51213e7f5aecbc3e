"""No label is lost in silence, and no partly labelled row is imported as complete."""

import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boe_app import Span, Utterance
from boe_app.formats.dataset import Vocabulary
from boe_app.formats.export import write_utterances
from boe_app.formats.files import read_bytes
from tests.support import format_markup, import_bytes
from tests.test_formats_layouts import (
    CX_AGENT,
    ENTITY,
    LAYOUTS,
    LUIS_ROW,
    MARKUP,
    TEXT,
    TRIPLE,
    describe_rows,
    make_docbin,
    make_task,
    read_content,
)
from tests.test_formats_tools import make_zip, serialize_content


def test_each_entity_keeps_its_own_synonyms():
    airport = {"entityTypes/airport/entities/en.json": {"entities": [{"value": "JFK", "synonyms": ["nyc", "Kennedy"]}]}}
    dataset = read_content(make_zip(CX_AGENT | airport))
    assert dataset.vocabulary.slot_synonyms == {"city": {"New York": ["NYC"]}, "airport": {"JFK": ["nyc", "Kennedy"]}}


@pytest.mark.parametrize(
    ("content", "expected_note"),
    [
        (({"text": "a", "label": "go"}, {"text": "b", "label": 0}), "field 'label', which boe does not read: 2."),
        ({"text": "a", "meta": {"intent": "go"}}, "field 'meta.intent', which boe does not read: 1."),
        ({"text": TEXT, "found": [ENTITY]}, "field 'found', which boe does not read: 1."),
        ({"text": "a", "label": [], "relations": [{"from_id": 1}]}, "field 'relations', which boe does not read: 1."),
        ({"tokens": ["a"], "ner_tags": [3]}, "'ner_tags' are numbers stay unlabelled"),
        ({"utterances": [], "patterns": [{}, {}]}, "Entries of 'patterns', which boe does not read: 2."),
        ([make_task({"type": "relation"})], "kind 'relation', which boe does not read: 1."),
        ([make_task({"value": {"choices": ["a", "b"]}})], "several classes get no intent: 1."),
        ([make_task(annotations=[], predictions=[{}])], "only predictions or drafts"),
        ({"text": "a", "label": "go", "answer": "reject"}, "whose labels are left out: 1."),
        (make_docbin([(2, 4, "port")], sc=[(0, 1, "verb")]), "group 'sc', which boe does not read: 1."),
        ("text,category\na,go\nb,\nc,go", "column 'category', which boe does not read: 2."),
        ("text,Anliegen\na,go", "Other columns, which boe does not read ('Anliegen'): 1."),
        ("text,split\na,train\nb,dev", "Values of 'split' other than train and test are ignored: 1."),
        (f"{MARKUP}\nhello", "label markup, which is kept as text: 1."),
        (LAYOUTS["conll nested"][0], "nested entities, are left out: 1."),
        ("nlu: []\nstories: [a, b]", "Entries of 'stories', which boe does not read: 2."),
    ],
    ids=range(17),
)
def test_unread_labels_are_reported(content, expected_note):
    assert expected_note in " ".join(read_content(content).notes)


def test_row_with_unread_spans_is_not_labelled_as_empty():
    assert describe_rows(read_content({"utterances": [LUIS_ROW | {"slots": [ENTITY]}]})) == [f"?{TEXT}|go"]


@pytest.mark.parametrize(
    "content",
    [
        [{"text": "a", "dataset": "Test", "entities": [{"category": "x", "offset": 0, "length": 1}]}],
        {"annot_utt": "[x : a]", "partition": "test"},
        {"tokens": ["a"], "tags": ["B-x"], "split": "test"},
        "text,slots,split\na b,O B-x,TEST",
    ],
    ids=["clu", "massive", "tokens", "csv"],
)
def test_test_rows_keep_their_split(content):
    assert [row.split for row in read_content(content).get_valid_rows()] == ["test"]


def make_binary_task(start, end, answer="accept"):
    return {
        "text": "Kiel or Bari",
        "_view_id": "ner",
        "spans": [{"start": start, "end": end, "label": "port"}],
        "answer": answer,
    }


@pytest.mark.parametrize(
    ("content", "expected_markup"),
    [
        (
            (make_binary_task(0, 4), make_binary_task(5, 7, "reject"), make_binary_task(8, 12)),
            "[Kiel](port) or [Bari](port)",
        ),
        (make_docbin([(2, 4, "port")], default="missing"), MARKUP),
    ],
    ids=["prodigy", "docbin"],
)
def test_partial_row_is_imported_as_suggestion(workspace, content, expected_markup):
    (partial_row,) = (row for row in read_content(content).rows if row.is_partial)
    assert format_markup(partial_row) == expected_markup
    report = import_bytes(workspace, "export", serialize_content(content))
    assert (report.labelled, report.waiting, report.suggested) == (0, 1, 1)
    assert "Partly labelled rows, whose spans are only suggestions: 1." in report.remarks
    assert [row.spans for row in workspace.domain("d").utterances()] == [None]


def make_doccano_rows(pattern):
    """Return a row with a span for each `x` of `pattern`, and one without for each `-`."""
    return tuple({"id": index, "text": TEXT, "label": [TRIPLE] * (mark == "x")} for index, mark in enumerate(pattern))


@pytest.mark.parametrize(
    ("pattern", "is_doubtful"), [("x-x-xx-", False), ("xxxxxxx---", True), ("--x--x-x", True), ("---", True)]
)
def test_doccano_rows_without_spans(pattern, is_doubtful):
    def count_waiting_rows(**options):
        return sum(row.spans is None for row in read_content(make_doccano_rows(pattern), **options).rows)

    questions = []
    assert count_waiting_rows(ask=questions.append) == is_doubtful * pattern.count("-")
    assert [question.option for question in questions] == ["unmarked"] * is_doubtful
    assert count_waiting_rows(ask=lambda question: "labelled") == count_waiting_rows(unmarked="labelled") == 0
    assert count_waiting_rows(unmarked="waiting") == pattern.count("-")


def test_doccano_zip_has_one_annotator_per_file():
    dataset = read_content(make_zip({f"{name}.jsonl": make_doccano_rows("x") for name in ("ada", "bo")}))
    assert [row.annotator for row in dataset.rows] == ["ada", "bo"]


@settings(max_examples=40)
@given(st.text("a 🚢", min_size=1, max_size=8), st.data())
def test_doccano_export_counts_utf16_units(text, data):
    start = data.draw(st.integers(0, len(text) - 1))
    row = Utterance(f"{text}a", (Span(start, len(text) + 1 if text[start] == " " else start + 1, "x"),))
    write_utterances("doccano", [row], file := io.BytesIO(), Vocabulary())
    ((first_unit, last_unit, _),) = json.loads(file.getvalue())["label"]
    span_text = row.text[start : row.spans[0].end]
    assert row.text.encode("utf-16-le")[2 * first_unit : 2 * last_unit].decode("utf-16-le") == span_text
    (span,) = read_bytes(file.getvalue(), "f").get_valid_rows()[0].spans
    assert (span.end, row.text[span.start : span.end]) == (row.spans[0].end, span_text.strip())
