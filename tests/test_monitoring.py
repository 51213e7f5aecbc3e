"""The prediction log, and the drift statistics that are computed from it."""

import gzip
import io
import json
from dataclasses import replace
from datetime import date

import pytest
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

from boe_app import BoeError, Filter, Slot, reporting
from boe_app.formats.jsonl import to_record
from boe_app.monitoring.drift import NoveltyCounter
from boe_app.monitoring.log_reader import LogEntry, LogReader
from boe_app.progress import ignore_progress
from boe_app.server.api import create_app
from boe_app.server.prediction_log import PredictionLog
from tests.support import parse_markup
from tests.test_gate import TRAIN, run_command


def format_line(markup, intent, day, confidence=0.5):
    row = parse_markup(markup, intent=intent)
    row = replace(row, spans=tuple(replace(span, confidence=confidence) for span in row.spans))
    fields = {"intent_confidence": confidence, "time": f"2030-01-{day:02}T23:30:00-08:00"} if day else {}
    return (json.dumps(to_record(row) | fields) + "\n").encode()


LINES = [
    format_line("refill [Aspirin](drug) at [9pm](time)", "refill", None),  # As the first release wrote it.
    format_line("refill [zoloft](drug)", "refill", 2, 0.25),
    format_line("cancel [ozempic](drug) in [May](month)", "retired_intent", 1, 0.75),
    format_line("refill [Ozempic](drug)", "refill", 2, 0.75),
    format_line("tell me a joke", "nlu_fallback", 2, 0.9),
    format_line("Tell me a joke!", "nlu_fallback", 2, 0.9),
]
LOG = b"".join(LINES)


@pytest.fixture
def domain(workspace):
    domain = workspace.create_domain("d", [Slot("drug"), "time"])
    workspace.import_utterances("d", [*TRAIN, parse_markup("at [10pm](time)"), parse_markup("hello")])
    return domain


def test_report_by_day_against_training(domain):
    report = domain.monitoring.read_logs(io.BytesIO(LOG))
    assert list(report.days) == [None, date(2030, 1, 1), date(2030, 1, 2)]
    day = report.days[date(2030, 1, 2)]
    assert (day.utterance_count, day.fallback_rate, day.intent_confidence, day.span_confidence) == (4, 50, 50, 50)
    assert (day.get_slot_rate("drug"), report.training.slot_rates["drug"], report.total.new_value_rate) == (50, 75, 60)
    assert [(item.text, item.count, item.last_day.day) for item in report.new_values] == [
        ("ozempic", 2, 2),
        ("zoloft", 1, 2),
    ]
    assert [(item.text, item.count) for item in report.declined] == [("tell me a joke", 2)]
    assert "not compared: month" in " ".join(reporting.describe_log_coverage(report))

    domain.design.rename("drug", "medicine")
    domain.set_options(synonyms={"aspirin": ["zoloft"]})
    report = domain.monitoring.read_logs(io.BytesIO(LOG), since=date(2030, 1, 2))
    assert [(item.slot, item.text) for item in report.new_values] == [("medicine", "Ozempic")]
    assert report.earlier_count == 2


def test_queueing_is_idempotent_and_changes_no_schema_or_test_set(workspace, domain):
    workspace.import_utterances("d", [f"other {index}" for index in range(20)])
    domain.models.train("crf")
    report = domain.monitoring.read_logs(io.BytesIO(LOG))
    schema, test_rows = (domain.slots(), domain.options().intents), list(domain.utterances("test"))
    workspace.team.add("lee", "lead")
    (user,) = workspace.team.users()
    with pytest.raises(BoeError, match="may not design"):
        workspace.as_user(user).domain("d").monitoring.queue_new_utterances(report)
    assert [domain.monitoring.queue_new_utterances(report) for _ in range(2)] == [3, 0]
    assert ((domain.slots(), domain.options().intents), list(domain.utterances("test"))) == (schema, test_rows)
    items = domain.desk.queue("ann", "tab", 3, Filter(split="train"))
    assert [item.utterance.text for item in items] == ["cancel ozempic in May", "tell me a joke", "refill zoloft"]
    domain.review.erase(items[0].id)
    assert domain.monitoring.find_new_utterances(report) == []


@settings(max_examples=40)
@given(st.integers(0, len(LOG)))
def test_log_truncated_anywhere_keeps_its_whole_lines(size):
    reader, content = LogReader(), LOG[:size]
    entries = list(reader.iter_entries(io.BufferedReader(io.BytesIO(content)), "log", size, ignore_progress))
    assert len(entries) == content.count(b"\n") + LOG[size:].startswith(b"\n")
    assert len(entries) + reader.broken_line_count == len(content.splitlines())


def test_counter_keeps_frequent_items_when_full():
    counter = NoveltyCounter(capacity=4)
    for key in ("a", "a", *"bcdefgh", "a"):
        counter.add_occurrence(key, "x", key, LogEntry(key, []))
    items = counter.get_sorted_items()
    assert counter.has_overflowed and len(items) <= 4 and (items[0].text, items[0].count) == ("a", 3)


def test_command_reads_empty_gzipped_and_damaged_logs(domain, tmp_path):
    contents = {
        "empty": b"",
        "whole.gz": gzip.compress(LOG),
        "cut.gz": gzip.compress(LOG)[:-4],
        "damaged": b"\xef\xbb\xbf"
        + LINES[0]
        + b'\xff\0\n{"text": "", "spans": [{"start": 0, "end": 9, "label": "x"}]}',
        "foreign": b"text,intent\n",
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    assert run_command("monitor", "d", tmp_path / "empty").stdout == "The log has no utterances yet.\n"
    assert "ozempic" in run_command("monitor", "d", tmp_path / "whole.gz").stdout
    result = run_command("monitor", "d", *(tmp_path / name for name in list(contents)[:-1]), "--json", "--queue")
    record = json.loads(result.stdout)
    assert (record["utterances"], record["broken_lines"], record["queued"]) == (13, 2, 3)
    assert "cut.gz is truncated" in result.stderr and "line 2 of" in result.stderr
    for name, expected_message in (("foreign", "is not a log"), ("missing", "No such file")):
        assert expected_message in str(run_command("monitor", "d", tmp_path / name).exception)


def test_served_log_is_dated_and_importable_after_a_truncated_line(workspace, domain, tmp_path):
    domain.models.train("crf")
    path = tmp_path / "log.jsonl"
    path.write_bytes(LINES[0] + LINES[0][:20])
    app = create_app(domain.models.get_predictor(), log=PredictionLog(path))
    start_day = date.today()
    parse = TestClient(app, base_url="http://127.0.0.1").post("/model/parse", json={"text": "cancel statin please"})
    report = domain.monitoring.read_logs(path)
    _, (day, traffic) = report.days.items()
    assert start_day <= day <= date.today() and report.reader.broken_line_count == 1
    assert traffic.intent_confidence == pytest.approx(100 * parse.json()["intent"]["confidence"], abs=0.01)
    assert [item.text for item in report.new_values] == ["statin"]
    assert workspace.import_file("d", path, suggestions=True, skip_broken=True).suggested == 2
