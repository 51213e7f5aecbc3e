"""Predicting a span's role, and keeping an imported role through annotation."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest
import spacy
from fastapi.testclient import TestClient

import boe_app
from boe_app import Slot, Span, Utterance
from boe_app.runtime import spacy_component
from boe_app.schema.model_specs import QUICK_MODELS
from boe_app.server.api import create_app
from boe_app.server.prediction_log import PredictionLog
from boe_app.workspace import Filter
from tests.support import import_jsonl, make_answer, parse_markup

CITIES = ["Oslo", "Riga", "Rome", "Porto", "Lyon", "Graz"]
TEMPLATES = [
    "fly from [{0}](city:from) to [{1}](city:to) [today](date)",
    "a ticket to [{0}](city:to) from [{1}](city:from)",
    "the weather in [{0}](city) [tomorrow](date)",
]
TEXTS = ["a ticket to Turin from Ghent", "the weather in Turin tomorrow"]
EXPECTED_ROLES = [["to", "from"], [None, None]]


def parse_roles(markup):
    """Return the utterance for inline markup whose labels may be `slot:role`."""
    row = parse_markup(markup)
    parts = [span.label.partition(":") for span in row.spans]
    spans = (
        replace(span, label=slot, role=role or None) for span, (slot, _, role) in zip(row.spans, parts, strict=True)
    )
    return replace(row, spans=tuple(spans))


def import_trips(workspace, templates=TEMPLATES):
    rows = [parse_roles(template.format(*pair)) for template in templates for pair in pairwise(CITIES)]
    workspace.import_utterances("d", rows)
    return workspace.domain("d")


def get_roles(rows):
    return [[span.role for span in row.spans] for row in rows]


def save_model(domain, path):
    with path.open("wb") as file:
        domain.models.save(file)
    return path


@pytest.mark.parametrize("model_name", QUICK_MODELS)
def test_each_model_predicts_roles_after_saving(workspace, tmp_path, model_name):
    domain = import_trips(workspace)
    domain.models.train(model_name)
    assert get_roles(domain.tag(TEXTS)) == EXPECTED_ROLES
    assert get_roles(boe_app.load(save_model(domain, tmp_path / "d.boe")).tag(TEXTS)) == EXPECTED_ROLES


def test_roles_follow_a_renamed_slot_and_not_its_reused_name(workspace):
    domain = import_trips(workspace)
    domain.models.train("crf-boe")
    domain.design.rename("city", "place")
    domain.design.add_slots([Slot("city", patterns=(r"zone \d",))])
    (tagged,) = domain.tag(["zone 5: a ticket to Turin from Ghent"])
    assert [(span.label, span.role) for span in tagged.spans] == [("city", None), ("place", "to"), ("place", "from")]


def test_command_server_and_spacy_component_return_roles(workspace, boe, tmp_path):
    domain = import_trips(workspace)
    domain.models.train("crf")
    path = save_model(domain, tmp_path / "d.boe")

    (tmp_path / "texts.txt").write_text("\n".join(TEXTS))
    records = map(json.loads, boe("tag", "d", "texts.txt").stdout.splitlines())
    assert [[span.get("role") for span in record["spans"]] for record in records] == EXPECTED_ROLES

    app = create_app(boe_app.load(path), log=PredictionLog(tmp_path / "log.jsonl"))
    client = TestClient(app, base_url="http://127.0.0.1")
    parses = client.post("/model/parse_batch", json={"messages": [{"text": text} for text in TEXTS]}).json()
    roles = [[entity.get("role", "no key") for entity in parse["entities"]] for parse in parses]
    assert roles == [["to", "from"], ["no key", "no key"]]
    assert '"role"' in (tmp_path / "log.jsonl").read_text()

    docs = spacy_component.Component(path).pipe(map(spacy.blank("en").make_doc, TEXTS))
    assert [[ent._.boe_role for ent in doc.ents] for doc in docs] == EXPECTED_ROLES


def test_accepted_suggestions_neither_store_roles_nor_train_the_absence_of_one(workspace):
    domain = import_trips(workspace, TEMPLATES[:2])
    domain.models.train("crf")
    workspace.import_utterances("d", [Utterance(f"a ticket to Turin from Ghent {index}") for index in range(30)])
    items = domain.desk.queue("ann", "tab", 30, Filter("waiting", "train"))
    assert {span.role for item in items for span in item.utterance.spans} == {None}
    domain.desk.annotate([make_answer(item.id, item.utterance.spans, suggestion=item.suggestion) for item in items])
    domain.models.train("crf")
    assert get_roles(domain.tag(TEXTS[:1])) == EXPECTED_ROLES[:1]


@pytest.mark.parametrize(
    ("markup", "expected_details"),
    [
        ("to [York](city) City", ("YRK", "to", "1")),
        ("to [York City](city)", (None, "to", "1")),
        ("to [York](team) City", (None, None, None)),
        ("to York [City](city)", (None, None, None)),
    ],
    ids=["accepted", "resized", "another slot", "other words"],
)
def test_answer_keeps_the_imported_role_of_the_same_slot(workspace, markup, expected_details):
    domain = workspace.create_domain("d", ["city", Slot("team")])
    workspace.import_utterances("d", [Utterance("to York City", (Span(3, 7, "city", "YRK", role="to", group="1"),))])
    domain.desk.annotate([make_answer(next(domain.utterances()).id, markup)])
    (span,) = next(domain.utterances()).spans
    assert (span.value, span.role, span.group) == expected_details


def test_file_with_values_and_no_roles_keeps_the_imported_role(workspace):
    import_jsonl(workspace, "first.jsonl", [Utterance("to York", (Span(3, 7, "city", "YRK", role="to"),))])
    import_jsonl(workspace, "second.jsonl", [Utterance("to York", (Span(3, 7, "city", "QQY"),))])
    assert next(workspace.domain("d").utterances()).spans == (Span(3, 7, "city", "QQY", role="to"),)
