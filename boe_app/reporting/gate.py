"""The release gate's result as sentences and table rows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from boe_app.evaluation.comparison import Comparison
from boe_app.evaluation.gate import GateResult
from boe_app.evaluation.scorecard import Metric, Scorecard
from boe_app.metrics.intents import FALLBACK_INTENT
from boe_app.reporting.formatting import format_count, format_names, format_score
from boe_app.reporting.sentences import describe_evaluation_coverage
from boe_app.text.spans import Utterance

_METRIC_TITLES: dict[Metric, str] = {
    "f1": "F1",
    "intent_accuracy": "Intent accuracy",
    "utterance_accuracy": "Whole-utterance accuracy",
}


def describe_metric(scorecard: Scorecard, metric: Metric) -> str:
    score = format_score(scorecard.compute_metric(metric) or 0, *scorecard.compute_interval(metric))
    return f"{_METRIC_TITLES[metric]} is {score} on {format_count(len(scorecard.row_scores[metric]), 'utterance')}."


def describe_scorecard(scorecard: Scorecard) -> list[str]:
    metrics = list(scorecard.row_scores)
    if (
        scorecard.intents
        and not scorecard.slots
        and len(scorecard.row_scores["intent_accuracy"]) == len(scorecard.rows)
    ):
        metrics.remove("utterance_accuracy")  # It equals the intent accuracy.
    return [*(describe_metric(scorecard, metric) for metric in metrics), *describe_fallbacks(scorecard)]


def describe_fallbacks(scorecard: Scorecard) -> list[str]:
    score = scorecard.intents.get(FALLBACK_INTENT)
    if not (score and score.predicted_count):
        return []
    sentence = f"The model declined {format_count(score.predicted_count, 'utterance')}"
    if score.gold_count:
        sentence += f", including {score.true_positives:,} of the {score.gold_count:,} that are out of scope"
    return [f"{sentence}."]


def describe_comparison(comparison: Comparison) -> str:
    return (
        f"Against {comparison.baseline.model}: {format_count(len(comparison.fixed), 'row')} fixed, "
        f"{len(comparison.broken):,} broken, and {len(comparison.still_wrong):,} wrong in another way."
    )


def describe_verdict(result: GateResult) -> list[str]:
    if not (result.comparison and result.max_drops):
        return []
    sentences = ["The gate passed." if result.passed else "The gate failed."]
    for metric, max_drop in result.max_drops:
        difference = result.comparison.changes[metric].difference
        change = f"{'fell' if difference < 0 else 'rose'} by {abs(difference):.3g}" if difference else "is unchanged"
        sentences.append(f"{_METRIC_TITLES[metric]} {change}, and may fall by at most {max_drop:g}.")
    return sentences


def describe_gate_coverage(result: GateResult) -> list[str]:
    """Describe what the scores leave out, and what distorts them."""
    scorecard = result.scorecard
    left_out_counts = {
        "Broken rows": result.broken_row_count,
        "Rows with no label to score": result.unlabelled_count,
        "Rows that were used in training": result.skipped_trained_count,
    }
    sentences = [f"{reason}, left out: {count:,}." for reason, count in left_out_counts.items() if count]
    if result.has_unscored_intents:
        sentences.append("The labelled intents are not scored, because the model has no intents.")
    if result.training_split_count:
        sentences.append(
            f"The file marks {format_count(result.training_split_count, 'row')} for training, which may inflate "
            "the scores. `--split test` scores only its test rows."
        )
    if scorecard.span_evaluation:
        sentences += describe_evaluation_coverage(scorecard.span_evaluation)
    if unmarked_slots := [name for name, score in scorecard.slots.items() if not score.gold_count]:
        sentences.append(f"No row has a span of {format_names(unmarked_slots)}, so each predicted one is an error.")
    for item in [scorecard, result.comparison.baseline] if result.comparison else [scorecard]:
        sentences += _describe_model_coverage(item)
    return sentences


def build_change_rows(comparison: Comparison) -> list[dict[str, Any]]:
    return [
        {
            "Score": _METRIC_TITLES[metric],
            "Before": f"{change.before:.1f}",
            "After": f"{change.after:.1f}",
            "Change": f"{change.difference:+z.1f}",
            "95% interval": f"{change.low:+z.1f} to {change.high:+z.1f}",
        }
        for metric, change in comparison.changes.items()
    ]


def add_baseline_f1(rows: Iterable[dict[str, Any]], comparison: Comparison | None) -> list[dict[str, Any]]:
    """Add the baseline's F1 to the rows of `build_slot_rows` or `build_intent_rows`."""
    if not comparison:
        return list(rows)
    extended_rows = []
    for row in rows:
        kind, scores = ("Slot", comparison.baseline.slots) if "Slot" in row else ("Intent", comparison.baseline.intents)
        score = scores.get(row[kind])
        f1_before = score.f1 if score and score.gold_count else None
        extended_rows.append({kind: row[kind], "F1": row["F1"], "F1 before": f1_before} | row)
    return extended_rows


def format_label(utterance: Utterance) -> str:
    """Return the text with its spans as `[text](slot)`, followed by its intent."""
    text = utterance.text
    for span in reversed(utterance.spans or ()):
        text = f"{text[: span.start]}[{text[span.start : span.end]}]({span.label}){text[span.end :]}"
    return f"{text}  <{utterance.intent}>" if utterance.intent else text


def _describe_model_coverage(scorecard: Scorecard) -> Iterator[str]:
    if scorecard.missing_slots:
        names = format_names(scorecard.missing_slots)
        yield f"{scorecard.model} lacks these slots, whose spans count as missed: {names}."
    if scorecard.missing_intents:
        names = format_names(scorecard.missing_intents)
        yield f"{scorecard.model} lacks these intents, whose rows count as wrong: {names}."
    unseen = replace(scorecard, rows=[row for row in scorecard.rows if not row.is_trained])
    if trained_count := len(scorecard.rows) - len(unseen.rows):
        sentence = f"{scorecard.model} was trained on {trained_count:,} of the {len(scorecard.rows):,} rows."
        metric = next(iter(unseen.row_scores), None)
        yield f"{sentence} Without them: {describe_metric(unseen, metric)}" if metric else sentence
