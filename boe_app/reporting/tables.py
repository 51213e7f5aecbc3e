"""Table rows for the pages and the report."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from boe_app.evaluation.cost import AnnotationCost
from boe_app.evaluation.experts import ExpertGain
from boe_app.evaluation.target import get_target_status
from boe_app.metrics.confusions import Confusion, count_slot_confusions
from boe_app.metrics.scores import Evaluation, Score
from boe_app.reporting.formatting import format_cost, format_effect, format_f1, format_run
from boe_app.text.spans import Span, Utterance
from boe_app.workspace import Domain, Run

type Axis = Literal["labels", "hours", "cost"]


def build_slot_rows(evaluation: Evaluation) -> list[dict[str, Any]]:
    """Return one row per slot, in descending order of error count."""
    scores = dict.fromkeys(evaluation.partial_slots, Score()) | evaluation.slots
    rows = []
    for name, score in sorted(scores.items(), key=lambda pair: -pair[1].error_count):
        row = {"Slot": name, **_build_ratio_cells(score), "Test spans": score.gold_count, "Errors": score.error_count}
        if evaluation.partial_slots:
            row["Test utterances"] = evaluation.partial_slots.get(name, evaluation.utterances)
        rows.append(row)
    return rows


def build_comparison_rows(runs: Iterable[Run]) -> list[dict[str, Any]]:
    """Return one row per slot that has test spans, with a column of F1 for each run that has a score."""
    scores = {
        format_run(run): {name: score.f1 for name, score in run.evaluation.slots.items() if score.gold_count}
        for run in runs
        if run.evaluation
    }
    slot_names = sorted({name for slot_scores in scores.values() for name in slot_scores})
    return [
        {"Slot": name} | {title: slot_scores.get(name) for title, slot_scores in scores.items()} for name in slot_names
    ]


def build_confusion_rows(errors: Iterable[tuple[Utterance, tuple[Span, ...]]]) -> list[dict[str, Any]]:
    return build_slot_confusion_rows(count_slot_confusions(errors))


def build_slot_confusion_rows(confusions: Iterable[Confusion]) -> list[dict[str, Any]]:
    return [
        {
            "Labelled": gold or "(nothing)",
            "Tagged as": "(other edges)" if gold == predicted else predicted or "(nothing)",
            "Times": count,
        }
        for gold, predicted, count in confusions
    ]


def build_intent_rows(scores: Mapping[str, Score]) -> list[dict[str, Any]]:
    """Return one row per intent, in descending order of error count."""
    return [
        {"Intent": name, **_build_ratio_cells(score), "Utterances": score.gold_count, "Errors": score.error_count}
        for name, score in sorted(scores.items(), key=lambda pair: -pair[1].error_count)
    ]


def build_intent_confusion_rows(confusions: Iterable[Confusion]) -> list[dict[str, Any]]:
    return [
        {"Labelled": gold, "Classified as": predicted or "(nothing)", "Times": count}
        for gold, predicted, count in confusions
    ]


def build_cost_rows(cost: AnnotationCost) -> list[dict[str, Any]]:
    purposes = dict.fromkeys(summary.purpose for summary in cost.work)
    return [
        {
            "For": purpose.capitalize(),
            "Labels": cost.count_labels(purpose),
            "Measured": format_cost(cost, seconds) if (seconds := cost.get_measured_seconds(purpose)) else None,
            "Assumed": format_cost(cost, seconds) if (seconds := cost.get_assumed_seconds(purpose)) else None,
        }
        for purpose in sorted(purposes, key=cost.get_seconds, reverse=True)
    ]


def build_annotator_rows(cost: AnnotationCost) -> list[dict[str, Any]]:
    return [
        {
            "Person": summary.name,
            "Labelled": summary.label_count,
            "Seconds each": summary.seconds_per_label,
            "Edits each": summary.edits_per_label,
        }
        for summary in cost.summarize_annotators()
    ]


def build_gain_rows(gains: Mapping[str, ExpertGain]) -> list[dict[str, Any]]:
    return [
        {
            "Expert": name,
            "F1 gained": f"{gain.gain:+z.1f}",
            "95% interval": f"{gain.low:+z.1f} to {gain.high:+z.1f}",
            "Effect": format_effect(gain),
        }
        for name, gain in gains.items()
    ]


def build_overview_row(domain: Domain, run: Run | None) -> dict[str, Any]:
    """`run` is the domain's current run."""
    counts = domain.counts()
    cost = domain.results.spend()
    target_f1 = cost.options.target_f1
    evaluation = run.evaluation if run else None
    stage = format_run(run) if run else "Labelling" if counts.total else "Designing"
    assumed_seconds = cost.get_assumed_seconds()
    return {
        "Domain": domain.name,
        "Model": stage + (", published" if domain.experts.get_published_slots() is not None else ""),
        "F1": format_f1(evaluation),
        "Target": None if domain.has_only_intents() else f"{target_f1:g}: {get_target_status(evaluation, target_f1)}",
        "Training": counts.train,
        "Test": counts.test,
        "Waiting": counts.waiting,
        "To review": domain.review.count_open_cases(),
        "Spent": format_cost(cost, cost.get_measured_seconds()),
        "Assumed": format_cost(cost, assumed_seconds) if assumed_seconds else None,
    }


def _build_ratio_cells(score: Score) -> dict[str, Any]:
    """A ratio with no denominator is None."""
    return {
        "F1": score.f1 if score.gold_count else None,
        "Precision": score.precision if score.predicted_count else None,
        "Recall": score.recall if score.gold_count else None,
    }
