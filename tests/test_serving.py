"""A saved model: from Python, from spaCy and over HTTP."""

import json
import os
import subprocess
import sys
import zipfile
from datetime import datetime

import httpx
import pytest
import spacy

import boe_app
from boe_app import BoeError, Slot, Workspace
from tests.support import BOE_COMMAND, AppServer, parse_markup

MONDAY = datetime(2030, 1, 7, 9)
TEXT = "Two nights in NYC from Friday at 7pm for four people"


@pytest.fixture(scope="module")
def hotel(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("home"))
    domain = workspace.create_domain("hotel", ["city", "date", "time", "duration", Slot("guests", "party_size")])
    domain.set_options(synonyms={"New York": ["nyc"]})
    return domain


@pytest.fixture(scope="module")
def model_file(hotel, tmp_path_factory):
    with (path := tmp_path_factory.mktemp("model") / "hotel.boe").open("wb") as file:
        hotel.models.save(file)
    return path


def test_span_values_are_normalized(model_file):
    model = boe_app.load(model_file)
    unambiguous, ambiguous = model.tag([TEXT, "next week at half past six"], now=MONDAY)
    assert {span.label: span.value for span in unambiguous.spans} == {
        "duration": "P2D",
        "city": "New York",
        "date": "2030-01-11",
        "time": "19:00",
        "guests": 4,
    }
    next_week = {"from": "2030-01-14", "to": "2030-01-20", "grain": "week"}
    assert [span.value for span in ambiguous.spans] == [next_week, "half past six"]
    assert [model.tag(["8"], requested=[slot])[0].spans[0].label for slot in ("time", "guests")] == ["time", "guests"]


def test_model_with_encoder_loads_offline_without_database_or_streamlit(workspace, boe, tmp_path):
    workspace.import_utterances(
        "d", [parse_markup(f"[ward {index}](room)", intent=f"i{index % 2}") for index in range(8)]
    )
    workspace.domain("d").models.train()
    boe("save", "d", "d.boe", "--with-encoder")
    assert {name.rpartition(".")[2] for name in zipfile.ZipFile(tmp_path / "d.boe").namelist()} == {
        "json",
        "safetensors",
    }
    script = """
import sys, boe_app
model = boe_app.load("d.boe")
(tagged,) = model.tag(["ward 77"])
assert (tagged.spans[0].text, len(tagged.intents), model.card.labels) == ("ward 77", 2, 8)
assert not {"sqlalchemy", "streamlit", "huggingface_hub"} & sys.modules.keys()
"""
    offline_environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "none")}
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path, env=offline_environment)


def test_load_rejects_damaged_newer_and_missing_files(model_file, tmp_path):
    (tmp_path / "cut.boe").write_bytes(model_file.read_bytes()[:-500])
    with zipfile.ZipFile(tmp_path / "new.boe", "w") as archive:
        archive.writestr("boe.json", '{"format": 99}')
    for name, expected_message in [("cut.boe", "damaged"), ("new.boe", "newer boe"), ("none.boe", "No such file")]:
        with pytest.raises(BoeError, match=expected_message):
            boe_app.load(tmp_path / name)


def test_spacy_component_sets_ents_after_round_trip(model_file, tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("boe", config={"path": str(model_file)})
    nlp.to_disk(tmp_path / "pipeline")
    requested_doc = nlp.make_doc("8")
    requested_doc._.boe_requested = ["guests"]
    first, second = spacy.load(tmp_path / "pipeline").pipe(["A room in NYC tomorrow.Thanks", requested_doc])
    assert [(ent.text, ent.label_) for ent in first.ents] == [("NYC", "city"), ("tomorrow", "date")]
    assert (first.ents[0]._.boe_value, second.ents[0]._.boe_value) == ("New York", 8)


def test_server_returns_rasa_responses_and_rejects_invalid_requests(model_file, home, tmp_path):
    command = (BOE_COMMAND, "serve", model_file, "--log", tmp_path / "log.jsonl", "--port")
    with AppServer(home, command, health="/health") as app, httpx.Client(base_url=app.url, timeout=60) as client:
        message = {"text": "🍕 on Friday", "reference_time": MONDAY.isoformat()}
        response = client.post("/model/parse", content=json.dumps(message)).json()
        assert 0.5 < response["entities"][0].pop("confidence_entity") <= 1
        assert response == {
            "text": "🍕 on Friday",
            "intent": {"name": None, "confidence": 0},
            "intent_ranking": [],
            "entities": [
                {"start": 5, "end": 11, "value": "2030-01-11", "entity": "date", "extractor": "boe", "resolved": True}
            ],
        }
        batch = client.post(
            "/model/parse_batch", json={"messages": [{"text": "8", "requested": ["guests"]}, {"text": ""}]}
        )
        assert [[entity["value"] for entity in parse["entities"]] for parse in batch.json()] == [[8], []]
        assert "/model/parse" in client.get("/openapi.json").json()["paths"] and "//cdn" not in client.get("/docs").text
        for status, request in [
            (422, {"content": "{"}),
            (422, {"json": {"text": 3}}),
            (422, {"json": {"text": "x" * 10_001}}),
            (422, {"json": {"text": "\0"}}),
            (413, {"content": b" " * 6 * 2**20}),
            (400, {"json": message, "headers": {"Host": "rebound.test"}}),
            (403, {"json": message, "headers": {"Origin": "http://localhost:1"}}),
        ]:
            rejection = client.post("/model/parse", **request)
            assert (rejection.status_code, len(rejection.json()["detail"]) < 200) == (status, True)
    assert [json.loads(line)["text"] for line in (tmp_path / "log.jsonl").read_text().splitlines()] == [
        "🍕 on Friday",
        "8",
        "",
    ]


def test_serve_file_imports_no_database(model_file, home, capfd):
    with AppServer(home, (BOE_COMMAND, "serve", model_file, "--port"), health="/health", PYTHONPROFILEIMPORTTIME="1"):
        modules = {line.rpartition("|")[2].strip() for line in capfd.readouterr().err.splitlines()}
    assert "fastapi" in modules
    assert not {"sqlalchemy", "huey", "streamlit"} & modules
    assert not home.exists()


def test_non_loopback_host_requires_token(model_file, boe, home):
    assert "needs a token" in boe("serve", model_file, "--host", "127.0.0.2", fails=True).stderr
    with AppServer(home, (BOE_COMMAND, "serve", model_file, "--port"), health="/health", BOE_TOKEN="k" * 20) as app:
        credentials = [
            {},
            {"headers": {"Authorization": "Bearer no"}},
            {"headers": {"Authorization": "Bearer " + "k" * 20}},
            {"params": {"token": "k" * 20}},
        ]
        statuses = [
            httpx.post(f"{app.url}/model/parse", json={"text": "x"}, **options).status_code for options in credentials
        ]
    assert statuses == [401, 401, 200, 200]
