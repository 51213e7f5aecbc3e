"""Fine-tuned runs in a workspace: their data, storage, jobs, replacement and curves."""

import io
from dataclasses import replace

import pytest
import torch

import boe_app
from boe_app import BoeError, Slot, Utterance
from boe_app.annotation.retraining import Candidate, HeldOut, should_replace, split_for_fine_tuning
from boe_app.evaluation.correction import estimate_fine_tuned_curve
from boe_app.evaluation.forecast import Forecaster
from boe_app.jobs import idle
from boe_app.jobs.queue import JobService
from boe_app.jobs.worker import Worker
from boe_app.reporting import charts, forecasts
from boe_app.reporting.domain_results import DomainResults
from boe_app.text.identity import hash_text
from boe_app.training import fine_tuning
from boe_app.workspace.experiment import Experiment
from tests.support import export_bytes, parse_markup
from tests.test_results import compute_true_f1, make_curve

ROWS = [parse_markup(f"room [{index}](room)") for index in range(70)]


@pytest.fixture
def domain(workspace, monkeypatch):
    """Return a domain with 6 labels, 6 test labels and 30 waiting rows, for which each stage trains for 2 steps."""
    for name in ("_MIN_STUDENT_POOL_SIZE", "_MAX_STEPS", "_STUDENT_BATCH_SIZE", "_SELF_TRAINING_BATCH_SIZE"):
        monkeypatch.setattr(fine_tuning, name, 2)
    domain = workspace.create_domain("d", [Slot("room")])
    workspace.import_utterances("d", ROWS[:6])
    workspace.import_utterances("d", ROWS[6:12], test=True)
    workspace.import_utterances("d", [f"floor {index}" for index in range(30)])
    return domain


def test_pool_is_bounded_and_has_no_test_text(workspace, domain, monkeypatch):
    workspace.import_utterances("d", [Utterance("ROOM 7!", requested=("room",))])

    def get_pool_texts():
        return {row.text for row in Experiment.load(workspace.access, domain._domain, "fine-tuned").pool}

    assert get_pool_texts() == {row.text for row in domain.utterances("train") if row.text.startswith("floor")}
    monkeypatch.setattr("boe_app.workspace.experiment._MAX_POOL_SIZE", 10)
    assert len(get_pool_texts()) == 10


def test_runs_store_no_annotation_and_few_encoders(domain, tmp_path):
    exported = export_bytes(domain)
    for seed in range(4):
        run = domain.models.train(seed=seed, fine_tune=True)
    assert (run.model, run.labels, run.is_current) == ("fine-tuned", 6, True)
    assert export_bytes(domain) == exported
    assert [run.has_model for run in domain.models.runs()] == [True, True, True, False]

    domain.models.save(file := io.BytesIO())
    (tmp_path / "m.boe").write_bytes(file.getvalue())
    (expected,) = domain.tag(["room 9"])
    assert boe_app.load(tmp_path / "m.boe").tagger.tag([expected])[0].spans == expected.spans

    points = domain.results.measure_curve("fine-tuned", seeds=1)
    assert [(point.model, point.labels) for point in points] == [("fine-tuned", 0), ("fine-tuned", 6)]
    results = DomainResults.load(domain)
    assert results.curve == points
    assert "is an estimate" in " ".join(forecasts.describe_chart(results))
    assert {row["model"] for row in charts.build_curve_chart(results, "labels")["datasets"]["measured"]} == {
        "LSTM-BoE",
        "Fine-tuned",
    }

    domain.review.erase(next(row.id for row in domain.utterances("train") if row.spans is None))
    assert [run.has_model for run in domain.models.runs()] == [True, False, False, False]
    assert domain.models.is_retraining_due()
    assert domain.models.retrain().is_current


def test_failed_or_cancelled_fine_tuning_saves_nothing(domain, monkeypatch):
    def cancel_student(step, fraction):
        if step == "Learning from the waiting utterances":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        domain.models.train(progress=cancel_student, fine_tune=True)
    monkeypatch.setattr("boe_app.nn.tuned_head._SHAPE_SCALE", torch.nan)
    with pytest.raises(BoeError, match="not finite"):
        domain.models.train(fine_tune=True)
    with pytest.raises(BoeError, match="cannot be used with the model crf"):
        domain.models.train("crf", fine_tune=True)
    assert domain.models.runs() == []


def test_pause_starts_fine_tuning_and_other_jobs_preempt_it(workspace, domain, monkeypatch):
    jobs, worker = JobService(workspace), Worker(workspace)
    domain.models.train()
    assert not domain.models.is_fine_tuning_due()
    workspace.import_utterances("d", ROWS[12:60])

    def poll_worker():
        for _ in range(2):
            worker._fine_tune_when_idle()
        return jobs.get_jobs(domain, "fine_tune")

    assert poll_worker() == []
    monkeypatch.setattr(idle, "IDLE_SECONDS", 0)
    workspace.import_utterances("d", ROWS[60:61])
    assert len(poll_worker()) == 1
    jobs.start_job(domain, "rank")
    assert poll_worker() == []
    worker.run_job(jobs.get_jobs(domain, "rank")[0].id)
    (job,) = poll_worker()
    worker.run_job(job.id)

    # The quick model is already perfect, so the comparison cannot be won, and is not repeated.
    run, quick_run = domain.models.runs()
    assert (run.model, run.is_automatic, run.labels, run.held_out.utterances) == ("fine-tuned", True, 39, 16)
    assert run.held_out.f1_before == 100
    assert quick_run.is_current
    assert not domain.models.is_fine_tuning_due()


@pytest.mark.parametrize(
    ("incumbent", "challenger", "gain", "expected"),
    [
        (("lstm-boe", 100), ("fine-tuned", 90), 0.1, True),
        (("lstm-boe", 100), ("fine-tuned", 90), 0, False),
        (("lstm-boe", 100), ("lstm-boe", 110), 0, True),
        (("lstm-boe", 100), ("lstm-boe", 110), -0.1, False),
        (("fine-tuned", 100), ("lstm-boe", 110), 3, False),
        (("fine-tuned", 100), ("lstm-boe", 110), 15, True),
        (("fine-tuned", 100), ("lstm-boe", 150), 3, True),
        (("fine-tuned", 100), ("lstm-boe", 900), -0.1, False),
        (("fine-tuned", 100), ("lstm-boe", 900), None, False),
    ],
)
def test_replacement_policy(incumbent, challenger, gain, expected):
    held_out = None if gain is None else HeldOut(16, 80 + gain, 80)
    assert should_replace(Candidate(*incumbent), Candidate(*challenger), held_out) == expected


@pytest.mark.parametrize("seen_count", [0, 40, 70])
def test_held_out_rows_are_unseen_if_enough_are(seen_count):
    rows = [*ROWS, replace(ROWS[0], requested=("room",))]
    labelled, held_out = split_for_fine_tuning(rows, {hash_text(row.text) for row in ROWS[:seen_count]})
    first_index = seen_count % 70
    assert {row.text for row in held_out} == {row.text for row in ROWS[first_index : first_index + 16]}
    assert labelled == [row for row in rows if row not in held_out]
    assert {row.text for row in labelled}.isdisjoint(row.text for row in held_out)


def test_estimated_curve_passes_through_run_and_scales_forecast():
    def compute_fine_tuned_f1(label_count):
        return 100 - 0.8 * (100 - compute_true_f1(label_count))

    quick_curve = make_curve()
    label_count = quick_curve[-1].labels
    curve = estimate_fine_tuned_curve(quick_curve, label_count, compute_fine_tuned_f1(label_count))
    evaluation = curve[-1].evaluation
    assert evaluation.low < evaluation.f1 == pytest.approx(compute_fine_tuned_f1(label_count), abs=0.2)
    assert Forecaster(curve).predict_f1(4 * label_count).f1 == pytest.approx(
        compute_fine_tuned_f1(4 * label_count), abs=1
    )
    assert estimate_fine_tuned_curve(quick_curve, 2 * label_count, 95) == []
