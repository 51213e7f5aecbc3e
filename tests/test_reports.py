"""What the report, the commands and the pages' tables show for real domains, and the jobs behind their curves."""

import csv
from html import unescape

import pytest
from typer.testing import CliRunner

from boe_app import Slot, Utterance
from boe_app.cli.main import app
from boe_app.jobs.queue import JobService
from boe_app.jobs.worker import Worker
from boe_app.reporting import forecasts, html_report, sentences, tables
from boe_app.reporting.domain_results import DomainResults
from tests.support import make_answer, parse_markup
from tests.test_tagger import TEST, TRAIN


@pytest.fixture
def domain(workspace):
    workspace.import_utterances("d", TRAIN[:48])
    workspace.import_utterances("d", TEST, test=True)
    return workspace.domain("d")


def run_command(*arguments):
    """Run a command in this process, which has already imported torch."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def run_jobs(workspace, domain, kind, limit=None):
    for job in JobService(workspace).get_jobs(domain, kind)[:limit]:
        Worker(workspace).run_job(job.id)


def test_curve_ends_at_run_and_report_escapes_user_text(workspace):
    name = "<b>d</b>"
    workspace.import_utterances(name, TRAIN[:40])
    workspace.import_utterances(name, [*TEST, parse_markup("<script>[x](symptom)</script>")], test=True)
    domain = workspace.domain(name)
    run = domain.models.train()
    plans = domain.results.plan_curve(seeds=1)
    for plan in plans:
        domain.results.measure_point(plan)
    points = domain.results.curve()
    assert points[0].evaluation.f1 < points[-1].evaluation.f1
    assert points[-1].evaluation == run.evaluation

    steps = []
    domain.results.measure_point(plans[1], lambda step, fraction: steps.append(step))
    assert steps == []

    reader = csv.DictReader(html_report.render_curve_csv(domain).splitlines())
    assert reader.fieldnames == ["model", "labels", "f1", "low", "high", "seeds", "hours", "cost"]
    assert [int(row["labels"]) for row in reader] == [0, 16, 32, 40]
    report = html_report.render_report(domain)
    assert report.count("<svg") == 2
    assert "&lt;b&gt;d" in report and "<script" not in report and "<b>" not in report


def test_verdict_follows_current_run_everywhere(domain):
    strong_run = domain.models.train()
    domain.results.measure_curve(seeds=1)
    target_f1 = int(strong_run.evaluation.low)
    domain.set_options(target_f1=target_f1)
    weak_run = domain.models.train("crf")
    assert weak_run.evaluation.high < target_f1 - 1
    assert "There is no CRF curve yet" in html_report.render_report(domain)
    assert run_command("curve", "d", "--seeds", 1).stdout.splitlines()[1].split()[0] == "crf"

    for run, title, status in [(weak_run, "CRF", "not met"), (strong_run, "LSTM-BoE", "met")]:
        domain.models.make_current(run.id)
        headline = " ".join(sentences.describe_status(domain.models.current(), target_f1))
        assert headline.startswith(f"F1 is {round(run.evaluation.f1, 1):g} (")
        assert f"({title}, run {run.id})" in headline
        assert headline.endswith(f"The target of {target_f1} is {status}.")
        report = unescape(html_report.render_report(domain))
        assert headline in report and f"Slots of {title}, run {run.id}" in report
        assert run_command("forecast", "d", "--f1", target_f1).stdout.splitlines()[0] == headline
        verdict_line, forecast_line = run_command("forecast", "d", "--labels", 500).stdout.splitlines()
        assert verdict_line == headline and forecast_line.startswith(f"With 500 labels, {title} should")
        assert tables.build_overview_row(domain, domain.models.current())["Target"] == f"{target_f1}: {status}"

    domain.models.make_current(None)
    assert run_command("forecast", "d", "--f1", 10).stdout.startswith("No trained model is current")


def test_finished_curve_survives_cancellation_and_is_withdrawn_by_new_slot(workspace, domain):
    domain.models.train("crf")
    domain.results.measure_curve("crf", seeds=1)
    expected_report = html_report.render_report(domain)
    expected_csv = html_report.render_curve_csv(domain)
    job_service = JobService(workspace)
    job_service.measure_curves(domain, ["crf", "lstm"])
    run_jobs(workspace, domain, "point", limit=2)
    assert html_report.render_report(domain) == expected_report
    job_service.cancel_jobs(domain, "point")
    assert html_report.render_curve_csv(domain) == expected_csv

    domain.design.add_slots([Slot("room")])
    results = DomainResults.load(domain)
    assert results.points == [] and forecasts.describe_target(results, 99) == []
    report = html_report.render_report(domain)
    assert "The CRF curve is withdrawn" in report and "<svg" not in report
    assert "F1 does not cover room" in report
    assert "F1 does not cover room" in run_command("runs", "d").stderr


def test_measure_curves_replaces_jobs_of_same_model_only(workspace, domain):
    job_service = JobService(workspace)
    job_service.measure_curves(domain, ["crf", "lstm"])
    previous_jobs = job_service.get_jobs(domain, "point")
    job_service.measure_curves(domain, ["crf"])
    jobs = job_service.get_jobs(domain, "point")
    assert len(jobs) == len(previous_jobs)
    assert {job.options["model"] for job in jobs if job in previous_jobs} == {"lstm"}


def test_training_deletes_cancelled_retraining_job(workspace, domain):
    job_service = JobService(workspace)
    job_service.start_due_jobs(domain)
    job_service.cancel_jobs(domain, "retrain")
    assert [job.state for job in job_service.get_jobs(domain, "retrain")] == ["cancelled"]
    job_service.start_training(domain, "crf")
    run_jobs(workspace, domain, "train")
    assert job_service.get_jobs(domain, "retrain") == []


def test_commands_print_no_f1_without_test_spans(workspace):
    rows = [parse_markup(f"make it [{value}](priority)", intent="set") for value in ("low", "high")]
    workspace.import_utterances("d", [*rows, Utterance("hello", (), intent="chat")])
    workspace.import_utterances("d", [Utterance("hello there", (), intent="chat")], test=True)
    message = run_command("train", "d").stderr
    assert "has no F1" in message and "Intent accuracy is" in message and "F1 is" not in message
    assert run_command("runs", "d").stdout.splitlines()[1].split()[:5] == ["1", "lstm-boe", "3", "intent", "accuracy"]


def test_runs_command_deletes_run(domain):
    first_run = domain.models.train("crf")
    second_run = domain.models.train("crf")
    result = run_command("runs", "d", "--delete", second_run.id)
    assert "No run is current" in result.stderr
    assert [run.id for run in domain.models.runs()] == [first_run.id]


def test_experts_command_withdraws_gains_after_switch(workspace):
    # With 25 spans in each row, one fold is sufficient.
    markups = (" ".join(f"[{index + offset}](code)" for offset in range(25)) for index in range(40))
    workspace.import_utterances("d", list(map(parse_markup, markups)))
    domain = workspace.domain("d")
    lines = run_command("experts", "d", "--weigh").stdout.splitlines()[1:]
    gains = domain.experts.get_gains()
    for line, gain in zip(lines, gains.values(), strict=True):
        assert f"{gain.low:+z.1f} to {gain.high:+z.1f}" in line
        assert line.endswith("cannot tell") == (gain.low <= 0 <= gain.high)
    lines = run_command("experts", "d", "--off", "timex").stdout.splitlines()[1:]
    assert {tuple(line.split()[2:]) for line in lines} == {("-", "-", "-")}


def test_withdraw_command_names_broken_links(workspace):
    workspace.import_utterances("d", TRAIN[:8])
    assert "lost their link" not in run_command("publish", "d").stderr
    workspace.create_domain("shop", [Slot("ailment", "symptom"), "date"])
    last_line = run_command("publish", "d", "--withdraw").stderr.splitlines()[-1]
    assert last_line.startswith("In shop, ") and last_line.endswith(": ailment.")


def test_overview_shows_no_spend_after_import(domain):
    domain.set_options(hourly_rate=36)
    row = tables.build_overview_row(domain, None)
    assert (row["Spent"], row["Assumed"], row["F1"]) == ("$0", "21 minutes, $13", None)


def test_annotator_rows_count_labelled_utterances(workspace):
    workspace.import_utterances("d", ["one", "two", "three", "four"])
    domain = workspace.domain("d")
    domain.desk.annotate(
        [
            make_answer(1, seconds=4),
            make_answer(2, kind="skip", seconds=1),
            make_answer(3, seconds=2),
            make_answer(3, kind="undo"),
            make_answer(4, annotator="bo", kind="flag", seconds=3),
        ]
    )
    assert sorted(tuple(row.values()) for row in tables.build_annotator_rows(domain.results.spend())) == [
        ("ann", 1, 7, 0),
        ("bo", 0, None, None),
    ]
