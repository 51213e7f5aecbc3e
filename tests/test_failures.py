"""Faults of the environment and of patterns give one line with a remedy."""

import logging
import subprocess
from pathlib import Path

import pytest

from boe_app import BoeError, Slot
from boe_app.jobs.transport import Queue
from boe_app.schema.patterns import compile_pattern
from boe_app.storage.database import Database
from boe_app.utils.network import find_free_port
from tests.support import BOE_COMMAND, import_bytes, import_markup


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_export_to_full_disk(workspace):
    import_markup(workspace, "to [Kiel](port)")
    with Path("/dev/full").open("wb", buffering=0) as file:
        with pytest.raises(BoeError, match="free some space"):
            workspace.domain("d").export(file)
        result = subprocess.run([BOE_COMMAND, "export", "d"], stdout=file, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and "free some space" in result.stderr


def test_read_only_database_names_remedy(tmp_path):
    database = Database(tmp_path / "workspace.db")
    with pytest.raises(BoeError, match=r"readonly.*writable"), database.begin_read() as connection:
        connection.exec_driver_sql("PRAGMA query_only=ON")  # File permissions do not bind root.
        connection.exec_driver_sql("CREATE TABLE t (a)")
    database.close()


@pytest.mark.parametrize("offset", [0, 4096], ids=["header", "pages"])
@pytest.mark.parametrize("is_open", [False, True])
def test_corrupt_queue_is_rebuilt(tmp_path, caplog, offset, is_open):
    other_queue = Queue(tmp_path, "id", None)
    for _ in range(5):
        other_queue.enqueue_job(1, "train")
    path = tmp_path / "queue.db"
    content = bytearray(path.read_bytes())
    content[24:28] = b"\0\0\1\0"  # The change counter, which invalidates the page cache.
    content[offset:] = b"\xff" * (len(content) - offset)
    path.write_bytes(content)
    queue = other_queue if is_open else Queue(tmp_path, "id", None)
    assert queue.is_empty()
    queue.enqueue_job(2, "train")
    assert other_queue.huey.dequeue().args == (2,)
    assert caplog.text.count("has been rebuilt") == 1


@pytest.mark.parametrize("url", ["redis://:secret@127.0.0.1:63x9/0", "redis://127.0.0.1:637900", "127.0.0.1:6379"])
def test_invalid_queue_url(tmp_path, url):
    with pytest.raises(BoeError, match=r"^BOE_QUEUE_URL has the form redis://HOST:PORT"):
        Queue(tmp_path, "id", url)


def test_redis_outage_is_logged_once(tmp_path, caplog):
    queue = Queue(tmp_path, "id", f"redis://127.0.0.1:{find_free_port('127.0.0.1', 0)}")
    consumer = queue.huey.create_consumer(periodic=False, initial_delay=0.001, max_delay=0.001)
    for _ in range(2):
        consumer.worker_threads[0][0].loop()
        with pytest.raises(BoeError, match="check BOE_QUEUE_URL"):
            queue.is_empty()
    assert [record.exc_info for record in caplog.records if record.levelno >= logging.WARNING] == [None]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (r"\b\w+straße\b", "in der Müllerstraße 3", ["Müllerstraße"]),
        (r"\b(caf|café)\b", "décafé, cafés, Café", ["Café"]),
        (r"\büber[\w-]*", "drüber Über-öl", ["Über-öl"]),
        (r"[^\W\d_]+", "Zoë 12", ["Zoë"]),
        (r"\d+\s€", "٢٠\xa0€", ["٢٠\xa0€"]),
        (r"\\w[]\w]", "é \\wé", ["\\wé"]),
    ],
)
def test_pattern_classes_match_every_script(pattern, text, expected):
    assert [match[0] for match in compile_pattern(pattern).finditer(text)] == expected


def test_unusable_pattern_and_list_are_named(workspace, caplog):
    workspace.create_domain("d", [Slot("code", patterns=("a(", "b"))])
    (record,) = caplog.records
    assert "'code', the pattern 'a(' is not" in record.message
    content = b"nlu:\n- {regex: code, examples: ['a(?!b)']}\n- {lookup: ports, examples: [Kiel]}"
    assert [remark.split("'")[1] for remark in import_bytes(workspace, "f.yml", content).remarks] == ["ports", "code"]
