"""Sentences about curves and forecasts. They describe a kind of model, so none of them says that a target is met."""

from boe_app.errors import BoeError
from boe_app.evaluation import planning
from boe_app.evaluation.curves import compute_band, select_last_evaluations
from boe_app.evaluation.forecast import MAX_EXTRAPOLATION, Forecaster
from boe_app.evaluation.target import get_target_status, has_enough_spans
from boe_app.reporting.costs import format_label_cost, format_pace
from boe_app.reporting.domain_results import DomainResults
from boe_app.reporting.formatting import format_count, format_estimate, format_exact_money, format_score
from boe_app.reporting.sentences import describe_evaluation_coverage
from boe_app.schema.model_specs import FINE_TUNED, LSTM, LSTM_BOE, MODEL_SPECS


def describe_target(results: DomainResults, target_f1: float) -> list[str]:
    """Describe what it would take to reach `target_f1`, or to be sure of it."""
    status = get_target_status(results.run.evaluation if results.run else None, target_f1)
    sentences = []
    if status in ("probably met", "probably not met"):
        sentences.append("The interval includes the target, and more test labels would narrow it.")
    if status in ("met", "probably met") or not results.curve:
        return sentences
    if not results.forecaster:
        return [*sentences, _describe_missing_forecast(results)]
    sentences.append(_describe_remaining_labels(results, results.forecaster, target_f1))
    if planning.is_curve_flat(results.forecaster):
        sentences.append("The curve has flattened: twice the labels should add less than one point.")
    return sentences


def describe_forecast(results: DomainResults, label_count: int) -> list[str]:
    if not results.forecaster:
        return [_describe_missing_forecast(results)]
    forecast = results.forecaster.predict_f1(label_count)
    assert forecast.low is not None and forecast.high is not None
    extra_count = label_count - results.cost.label_count
    cost_clause = f", for another {format_label_cost(results.cost, extra_count)}" if extra_count > 0 else ""
    return [
        f"With {label_count:,} labels, {results.model.title} should reach about "
        f"{format_score(forecast.f1, forecast.low, forecast.high)}{cost_clause}."
    ]


def describe_budget(results: DomainResults, budget: float) -> str:
    """Describe the labels and the F1 gain that an additional `budget` would buy."""
    cost = results.cost
    extra_count = cost.count_affordable_labels(budget)
    if not extra_count:
        return "That buys no label." if extra_count == 0 else "Give an hourly rate to see what money buys."
    amount = format_exact_money(cost, budget)
    purchase = f"Another {amount} buys about {format_estimate(extra_count)} labels{format_pace(cost)}."
    if not results.forecaster:
        return f"{purchase} There is no forecast yet of what they would gain."
    estimate = planning.estimate_gain(results.forecaster, cost.label_count, extra_count)
    return (
        f"{purchase} They should take the {results.model.title} curve from {estimate.initial_f1:g} to "
        f"{format_score(estimate.f1, estimate.low, estimate.high)}, a gain of {estimate.gain:g}, "
        f"which is {estimate.error_reduction:.0%} fewer errors."
    )


def describe_savings(results: DomainResults) -> str | None:
    """Describe the additional labels that the plain LSTM would require to match LSTM-BoE."""
    curve = results.get_curve(LSTM_BOE)
    baseline_curve = results.get_curve(LSTM)
    if not (curve and baseline_curve):
        return None
    if not has_enough_spans(select_last_evaluations(curve)[0]):
        return "The test set is too small to tell what reuse saved."
    try:
        savings = planning.estimate_savings(curve, baseline_curve)
    except BoeError:
        return None
    comparison = f"to match LSTM-BoE with {curve[-1].labels:,} labels, a plain LSTM would need"
    if savings.low is None:
        return f"Reuse saved more than a forecast can count: {comparison} over {MAX_EXTRAPOLATION} times its labels."
    if savings.high is not None and savings.high < 0:
        return f"Reuse saved nothing: {comparison} fewer."
    if savings.low <= 0:
        upper_bound = "far" if savings.high is None else format_estimate(savings.high)
        return (
            f"It is too early to tell whether reuse saved labels: {comparison} "
            f"between {format_estimate(abs(savings.low))} fewer and {upper_bound} more."
        )
    if savings.labels is None or savings.high is None:
        median = "far" if savings.labels is None else f"about {format_estimate(savings.labels)}"
        return (
            f"Reuse saved at least {format_estimate(savings.low)} labels, "
            f"{format_label_cost(results.cost, savings.low)}: {comparison} that many more, and probably {median} more."
        )
    return (
        f"Reuse saved about {format_estimate(savings.labels)} labels ({_format_interval(savings)}), "
        f"{format_label_cost(results.cost, savings.labels)}: {comparison} that many more."
    )


def describe_missing_curves(results: DomainResults) -> list[str]:
    sentences = []
    if titles := [spec.title for name, spec in MODEL_SPECS.items() if name in results.outdated_models]:
        subject = f"The {titles[0]} curve is" if len(titles) == 1 else f"The curves of {', '.join(titles)} are"
        sentences.append(
            f"{subject} withdrawn until measured again, because the slots, the experts or the test set have changed."
        )
    if not results.curve and not results.is_curve_outdated:
        sentences.append(f"There is no {results.model.title} curve yet, and so no forecast.")
    return sentences


def describe_chart(results: DomainResults) -> list[str]:
    if not results.points:
        return []
    sentences = [
        f"Exact-span F1 on {format_count(results.points[-1].evaluation.utterances, 'test utterance')}.",
        "Each point is the mean of models trained on random samples of the labels, so it can differ from the current "
        "model. Bands cover seeds and test sampling.",
    ]
    if results.get_curve(FINE_TUNED):
        sentences.append(
            "The Fine-tuned curve is an estimate: it is LSTM-BoE's, with its errors scaled to pass through the "
            "current model's score."
        )
    if results.forecaster:
        sentences.append(
            f"The dashed line is the forecast for {results.model.title} on this test set, "
            "so its band leaves out test sampling."
        )
    return sentences + describe_curve_coverage(results)


def describe_curve_coverage(results: DomainResults) -> list[str]:
    """Describe what the curves leave out. All of them share one test set."""
    return describe_evaluation_coverage(results.points[-1].evaluation) if results.points else []


def _describe_remaining_labels(results: DomainResults, forecaster: Forecaster, target_f1: float) -> str:
    title = results.model.title
    remaining = planning.estimate_remaining_labels(forecaster, results.cost.label_count, target_f1)
    if remaining.labels is None:
        max_count = MAX_EXTRAPOLATION * forecaster.label_count
        forecast = forecaster.predict_f1(max_count)
        assert forecast.low is not None and forecast.high is not None
        return (
            f"For {title}, {target_f1:g} looks out of reach: even {format_estimate(max_count)} labels "
            f"should give about {format_score(forecast.f1, forecast.low, forecast.high)}."
        )
    if not remaining.labels:
        score = format_score(*compute_band(select_last_evaluations(results.curve)))
        return (
            f"The {title} curve is at {score} with {forecaster.label_count:,} labels, so a new run on all "
            f"{results.cost.label_count:,} labels may reach {target_f1:g}."
        )
    return (
        f"By the {title} curve, reaching {target_f1:g} on this test set should take about "
        f"{format_estimate(remaining.labels)} more labels ({_format_interval(remaining)}), "
        f"{format_label_cost(results.cost, remaining.labels)}."
    )


def _describe_missing_forecast(results: DomainResults) -> str:
    evaluation = select_last_evaluations(results.curve)[0]
    if has_enough_spans(evaluation):
        return "A forecast needs a curve that goes up to at least 40 training labels."
    return (
        f"The test set is too small for a forecast: it holds {format_count(evaluation.overall.gold_count, 'span')}. "
        "Label more of it."
    )


def _format_interval(estimate: planning.LabelEstimate) -> str:
    upper_bound = "far more" if estimate.high is None else format_estimate(estimate.high)
    return f"{format_estimate(estimate.low or 0)} to {upper_bound}"
