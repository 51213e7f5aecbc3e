"""Stored data is independent of Python names, and what the release of format 1 wrote opens in full."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest
from sqlalchemy import text

import boe_app
from boe_app import BoeError, Workspace
from boe_app.jobs.queue import JobService
from boe_app.nn.ensemble import Ensemble, EnsembleConfig
from boe_app.nn.lstm_boe import LstmBoe
from boe_app.nn.tuned_head import TunedHeadConfig
from boe_app.nn.weights import STORED_NAMES
from boe_app.resources import ENGLISH_UNIVERSAL
from boe_app.schema.manifest import Manifest
from boe_app.storage import backups
from boe_app.storage.database import FORMAT_VERSION, Database
from boe_app.storage.migrations import migrate_database
from boe_app.utils.serialization import DocumentFormat, hash_json, stored_as
from tests.format_1.snapshot import snapshot_model, snapshot_workspace
from tests.support import ROOT

FIXTURES = ROOT / "tests" / "format_1"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text())


def extract_fixture(name, directory):
    directory.mkdir(exist_ok=True)
    (directory / name).write_bytes(gzip.decompress((FIXTURES / f"{name}.gz").read_bytes()))
    return directory / name


def count_rows(path):
    with closing(sqlite3.connect(path)) as connection:
        names = [name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}


@pytest.fixture
def tiny_encoder(monkeypatch):
    monkeypatch.setenv("BOE_ENCODER", str(FIXTURES / "encoder"))


def test_format_1_workspace_is_backed_up_and_migrated(home, tiny_encoder):
    original_counts = count_rows(extract_fixture("workspace.db", home))
    workspace = Workspace()
    assert workspace.access.database.get_format_version() == FORMAT_VERSION != "1"
    (backup,) = (home / "backups").iterdir()
    assert count_rows(backup) == original_counts

    expected_counts = {name: count for name, count in original_counts.items() if name != "scores"}  # A cache.
    expected_counts["queue_entries"] = expected_counts.pop("turns")
    assert expected_counts["queue_entries"] > 0
    assert count_rows(home / "workspace.db").items() >= expected_counts.items()
    assert snapshot_workspace(workspace) == EXPECTED["workspace"]
    assert workspace.get_deleted_names() == ["gone"]
    (job,) = JobService(workspace).get_jobs(workspace.domain("vets"), "train")
    assert (job.state, job.options) == ("queued", {"model": "crf", "seed": 1})
    assert workspace.domain("kennel").models.train().labels == 18


def test_format_1_backup_restores(either_database, workspace, tmp_path):
    backup = extract_fixture("backup.db", tmp_path)
    original_bytes = backup.read_bytes()
    workspace.keeping.restore(backup)
    assert snapshot_workspace(workspace) == json.loads((FIXTURES / "expected_backup.json").read_text())
    assert backup.read_bytes() == original_bytes


def test_format_1_workspace_migrates_on_postgresql(new_postgresql_database, tmp_path, tiny_encoder):
    url = new_postgresql_database()
    with closing(Database(extract_fixture("workspace.db", tmp_path))) as source, closing(Database(url)) as target:
        migrate_database(target, "1")
        backups.copy_database(source, target)
        with target.begin_read() as connection:
            assert connection.scalar(text("SELECT count(*) FROM turns")) > 0
    with closing(Workspace(tmp_path / "home", url)) as workspace:
        assert snapshot_workspace(workspace) == EXPECTED["workspace"]


def test_format_1_model_file_tags_as_before():
    assert snapshot_model(boe_app.load(FIXTURES / "vets.boe")) == EXPECTED["model"]


def test_format_1_manifest_gains_the_pinned_revision():
    document = json.loads((ENGLISH_UNIVERSAL / "manifest.json").read_text("utf-8"))
    assert len(revision := document.pop("base_revision")) == 40
    del document["format"]
    assert Manifest.parse(json.dumps(document)).base_revision == revision


def test_every_tensor_attribute_has_a_stored_name(home, tiny_encoder):
    extract_fixture("workspace.db", home)
    models, modules = Workspace().domain("vets").models, []
    for run in models.runs():
        models.make_current(run.id)
        model = models.get_predictor().tagger.model
        modules += [model.network, model.intents]
        if universal := model.featurizer.universal:
            modules += [universal.encoder, universal.experts, universal.text_head]
    lstm_config = next(module.config for module in modules if isinstance(module, LstmBoe))
    head_config = TunedHeadConfig(lstm_config.slots, 32, 1, False)
    modules.append(Ensemble(EnsembleConfig(lstm_config, (head_config,), (0.5, 0.5), 1)))
    attributes = {
        name.partition(".")[0]
        for module in modules
        for child in module.modules()
        if type(child).__module__.startswith("boe_app")
        for name in child.state_dict()
    }
    assert attributes == STORED_NAMES.keys()


def test_document_format_applies_each_later_upgrade():
    @stored_as(row_count="rows")
    @dataclass
    class Record:
        row_count: int

    document_format = DocumentFormat(Record, [lambda old: {"size": old["n"]}, lambda old: {"rows": old["size"]}])
    assert document_format.dump(Record(7)) == {"format": 3, "rows": 7}
    for document in ({"n": 7}, {"format": 2, "size": 7}, {"format": 3, "rows": 7}):
        assert document_format.parse(document, "record") == Record(7)
    with pytest.raises(BoeError, match="record has format 4, from a newer boe"):
        document_format.parse({"format": 4}, "record")


def test_renaming_a_stored_field_without_its_key_fails():
    with pytest.raises(TypeError, match="row_count"):

        @stored_as(rows="rows")
        @dataclass
        class Record:
            row_count: int


def test_hash_json_ignores_key_order_and_sequence_type():
    assert hash_json({"a": (1, 2), "b": None}) == hash_json({"b": None, "a": [1, 2]}) != hash_json({"a": [2, 1]})
