"""The target status, curves, forecasts and cost, and the sentences that describe them, on constructed scores."""

import re
from dataclasses import replace
from datetime import datetime
from functools import cache

import numpy as np
import pytest

from boe_app import BoeError
from boe_app.evaluation.cost import AnnotationCost, WorkSummary
from boe_app.evaluation.curves import aggregate_points, compute_band, get_curve_sizes
from boe_app.evaluation.experts import ExpertGain
from boe_app.evaluation.forecast import Forecaster
from boe_app.evaluation.planning import estimate_savings
from boe_app.evaluation.target import get_target_status
from boe_app.metrics.bootstrap import compute_f1_interval
from boe_app.metrics.scores import Evaluation, Score
from boe_app.reporting import charts, costs, forecasts, formatting, sentences, tables
from boe_app.reporting.domain_results import DomainResults
from boe_app.schema.model_specs import LSTM_BOE
from boe_app.schema.options import Options
from boe_app.workspace import Point, Run

COST = AnnotationCost([WorkSummary("ann", "training", 256, 256, 256 * 6, 0)], Options(hourly_rate=30), 256)


@cache
def make_evaluation(correct_count, span_count):
    """Return the score of a test set with one labelled and one predicted span in each utterance."""
    row_scores = [Score(1, 1, 1)] * correct_count + [Score(0, 1, 1)] * (span_count - correct_count)
    return Evaluation(span_count, {"x": sum(row_scores, Score())}, *compute_f1_interval(row_scores))


def compute_true_f1(label_count):
    return 92 - 150 * label_count**-0.5


def make_curve(compute_f1=compute_true_f1, span_count=1000, model="lstm-boe"):
    return [
        Point(model, size, 0, make_evaluation(round(compute_f1(size) * span_count / 100), span_count))
        for size in (16, 32, 64, 128, 256)
    ]


def make_run(evaluation):
    return Run(7, "lstm-boe", 0, 256, 1.0, True, False, (), 0, datetime(2027, 1, 1), evaluation, None, True)


def make_results(points, run=None, cost=COST):
    return DomainResults(run, LSTM_BOE, points, [], cost)


@pytest.mark.parametrize(
    ("label_count", "expected_sizes"),
    [(0, [0]), (5, [0, 5]), (17, [0, 17]), (70, [0, 16, 32, 70]), (256, [0, 16, 32, 64, 128, 256])],
)
def test_get_curve_sizes(label_count, expected_sizes):
    assert get_curve_sizes(label_count) == expected_sizes


def test_forecaster_recovers_power_law():
    forecaster = Forecaster(make_curve())
    expected_f1 = compute_true_f1(1024)
    f1_forecast = forecaster.predict_f1(1024)
    assert f1_forecast.low < expected_f1 < f1_forecast.high
    assert f1_forecast.f1 == pytest.approx(expected_f1, abs=1.5)
    label_forecast = forecaster.predict_labels(expected_f1)
    assert label_forecast.low < 1024 < (label_forecast.high or np.inf)
    assert forecaster.predict_f1(label_forecast.labels).f1 == pytest.approx(expected_f1, abs=0.2)
    assert forecaster.predict_labels(70).labels == 64
    with pytest.raises(BoeError, match="three sizes"):
        Forecaster(make_curve()[:2])


@pytest.mark.parametrize(
    ("correct_count", "span_count", "target_f1", "expected_status"),
    [
        (856, 1000, 83, "met"),
        (856, 1000, 85, "probably met"),
        (856, 1000, 87, "probably not met"),
        (856, 1000, 89, "not met"),
        (13, 13, 90, "too few test spans"),
        (13, 13, 70, "met"),
        (2, 13, 90, "not met"),
        (30, 60, 50, "too few test spans"),
    ],
)
def test_get_target_status(correct_count, span_count, target_f1, expected_status):
    assert get_target_status(make_evaluation(correct_count, span_count), target_f1) == expected_status


def test_status_prints_asymmetric_interval_and_no_verdict_on_small_sample():
    assert sentences.describe_status(make_run(make_evaluation(13, 13)), 90) == [
        "F1 is 100 (75 to 100) with 256 labels, for the current model (LSTM-BoE, run 7).",
        "With 13 test spans, there are too few to tell whether the target of 90 is met.",
    ]


@pytest.mark.parametrize("evaluation", [None, Evaluation(4, {"x": Score(0, 1, 0)}, 0, 80, intent_accuracy=75)])
def test_status_without_test_spans_has_no_f1(evaluation):
    text = " ".join(sentences.describe_status(make_run(evaluation), 90))
    assert "has no F1" in text and "F1 is" not in text and "target" not in text
    assert formatting.format_f1(evaluation) == (evaluation and "intent accuracy 75.0")


def test_coverage_names_partial_slots_and_excluded_rows():
    evaluation = replace(make_evaluation(70, 80), partial_slots={"x": 12, "new": 0}, excluded_count=3)
    assert sentences.describe_coverage(make_run(evaluation)) == [
        "F1 does not cover new, which no test utterance was labelled for.",
        "F1 covers x on only 12 of the 80 test utterances.",
        "The score leaves out 3 test utterances that the model or one of its experts was trained on.",
    ]
    rows = tables.build_slot_rows(evaluation)
    assert [(row["Slot"], row["F1"], row["Test utterances"]) for row in rows] == [("x", 87.5, 12), ("new", None, 0)]


@pytest.mark.parametrize(
    ("points", "target_f1", "expected_text"),
    [
        (make_curve(), 85, "By the LSTM-BoE curve, reaching 85 on this test set should take about"),
        (make_curve(), 80, "The LSTM-BoE curve is at 82.6 (80 to 85) with 256 labels, so a new run"),
        (make_curve(), 99, "For LSTM-BoE, 99 looks out of reach"),
        (make_curve(lambda size: 80 - 20 / size), 85, "The curve has flattened"),
        (make_curve(span_count=30), 85, "The test set is too small for a forecast: it holds 30 spans"),
    ],
)
def test_forecast_never_claims_target_is_met(points, target_f1, expected_text):
    text = " ".join(forecasts.describe_target(make_results(points, make_run(make_evaluation(288, 1000))), target_f1))
    assert expected_text in text
    assert not re.search(r"\b(met|meets)\b", text)


def test_remaining_labels_exclude_those_added_since_curve():
    total_count = Forecaster(make_curve()).predict_labels(85).labels
    results = make_results(make_curve(), cost=replace(COST, label_count=total_count - 20))
    assert "about 20 more labels (0 to " in forecasts.describe_target(results, 85)[0]


@pytest.mark.parametrize(("true_f1", "span_count"), [(0.99, 13), (0.95, 40), (0.8, 40), (0.8, 400)])
def test_curve_band_covers_expected_f1(true_f1, span_count):
    """The seeds share one test set, and each has its own F1, with a standard deviation of a fifth of the error."""
    rng = np.random.default_rng(0)
    hits = []
    for _ in range(300):
        difficulties = rng.random(span_count)
        seed_scores = rng.normal(true_f1, (1 - true_f1) / 5, 3)
        _, low, high = compute_band([make_evaluation(int((difficulties < f1).sum()), span_count) for f1 in seed_scores])
        hits.append(low <= 100 * true_f1 <= high)
    assert np.mean(hits) >= 0.95


def test_chart_domain_includes_every_point():
    points = [Point("lstm-boe", 0, 0, make_evaluation(0, 1000)), *make_curve(lambda size: 99 - 100 / size)]
    spec = charts.build_curve_chart(make_results(points), "labels")
    scales = [layer["encoding"]["y"]["scale"] for layer in spec["layer"]]
    assert scales == [{"domain": [0, 100]}] * len(scales)
    assert [row["f1"] for row in spec["datasets"]["measured"]] == [row.f1 for row in aggregate_points(points, COST)]


@pytest.mark.parametrize("budget", [0.1, 3, 12.5, 100, 5000])
def test_budget_gain_is_difference_of_printed_scores(budget):
    text = forecasts.describe_budget(make_results(make_curve()), budget)
    initial_f1, f1, gain = map(float, re.search(r"from (\S+) to (\S+) .*a gain of (\S+),", text).groups())
    assert gain == pytest.approx(f1 - initial_f1) and gain >= 0


@pytest.mark.parametrize(
    ("span_count", "hourly_rate", "expected_prefix"),
    [
        (1000, 30, "Another $100 buys about 2,000 labels. They should take the LSTM-BoE curve from 8"),
        (30, 30, "Another $100 buys about 2,000 labels. There is no forecast"),
        (1000, 0, "Give an hourly rate"),
    ],
)
def test_describe_budget(span_count, hourly_rate, expected_prefix):
    results = make_results(
        make_curve(span_count=span_count), cost=replace(COST, options=Options(hourly_rate=hourly_rate))
    )
    assert forecasts.describe_budget(results, 100).startswith(expected_prefix)


def make_baseline_curve(label_factor, span_count):
    """Return the curve of a plain LSTM that requires `label_factor` times the labels."""
    return make_curve(lambda size: compute_true_f1(size / label_factor), span_count, "lstm")


def test_savings_interval_contains_true_saving_and_widens_on_small_test_set():
    large, small = (estimate_savings(make_curve(span_count=n), make_baseline_curve(2, n)) for n in (4000, 400))
    assert small.low < large.low < 256 < large.high < (small.high or np.inf)


@pytest.mark.parametrize(
    ("label_factor", "span_count", "expected_pattern"),
    [
        (2, 4000, r"Reuse saved about \d+ labels \(\d+ to [\d,]+\), \d+ minutes, \$\d+: "),
        (3, 400, r"Reuse saved at least \d+ labels, .* and probably about [\d,]+ more\."),
        (1.1, 400, r"It is too early to tell whether reuse saved labels: .* between \d+ fewer and \S+ more\."),
        (0.25, 4000, "Reuse saved nothing"),
        (3, 30, "The test set is too small to tell"),
    ],
)
def test_describe_savings(label_factor, span_count, expected_pattern):
    points = make_curve(span_count=span_count) + make_baseline_curve(label_factor, span_count)
    assert re.match(expected_pattern, forecasts.describe_savings(make_results(points)))


def test_gain_rows_have_no_verdict_if_interval_includes_zero():
    gains = {"a": ExpertGain(3, 0.5, 6, 200), "b": ExpertGain(3, -1, 7, 200), "c": ExpertGain(-3, -6, -0.5, 200)}
    assert [list(row.values()) for row in tables.build_gain_rows(gains)] == [
        ["a", "+3.0", "+0.5 to +6.0", "helps"],
        ["b", "+3.0", "-1.0 to +7.0", "cannot tell"],
        ["c", "-3.0", "-6.0 to -0.5", "hurts"],
    ]


def test_cost_separates_measured_and_assumed_time():
    work = [
        WorkSummary(None, "training", 100, 0, 0, 0),
        WorkSummary("a", "test", 10, 10, 360, 0),
        WorkSummary("b", "review", 5, 5, 200, 0),
    ]
    cost = AnnotationCost(work, Options(hourly_rate=36, assumed_seconds=10), 100)
    assert (cost.get_seconds(), cost.seconds_per_label, cost.count_affordable_labels(12)) == (1560, 12, 100)
    assert cost.compute_cost(cost.estimate_hours(0)) == pytest.approx(3.6)
    assert costs.describe_total(cost) == (
        "Measured so far: 9 minutes, $5.60. Assumed for 100 labels with no measured time: 17 minutes, $10."
    )
    assert tables.build_cost_rows(cost)[:2] == [
        {"For": "Training", "Labels": 100, "Measured": None, "Assumed": "17 minutes, $10"},
        {"For": "Test", "Labels": 10, "Measured": "6 minutes, $3.60", "Assumed": None},
    ]
    assert costs.format_label_cost(cost, 100) == "20 minutes, $12 at a partly assumed pace"
    assert costs.format_label_cost(COST, 600) == "60 minutes, $30"


@pytest.mark.parametrize(("hourly_rate", "expected_text"), [(12.5, "$12.50 an hour"), (1200, "$1,200 an hour")])
def test_hourly_rate_keeps_cents(hourly_rate, expected_text):
    assert expected_text in costs.describe_assumptions(replace(COST, options=Options(hourly_rate=hourly_rate)))
