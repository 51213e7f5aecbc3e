"""The release gate's result as the JSON object of `boe evaluate --json`."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from boe_app import formats
from boe_app.evaluation.comparison import ChangedRow, Comparison
from boe_app.evaluation.gate import GateResult
from boe_app.evaluation.scorecard import Scorecard
from boe_app.metrics.confusions import Confusion
from boe_app.metrics.scores import Score
from boe_app.reporting.gate import describe_gate_coverage
from boe_app.text.spans import Utterance

type _Record = dict[str, Any]


def to_gate_record(result: GateResult) -> _Record:
    scorecard = result.scorecard
    return _to_scorecard_record(scorecard) | {
        "passed": result.passed,
        "left_out": {
            "broken": result.broken_row_count,
            "unlabelled": result.unlabelled_count,
            "trained": result.skipped_trained_count,
        },
        "notes": describe_gate_coverage(result),
        "confusions": {
            "slots": _to_confusion_records(scorecard.slot_confusions),
            "intents": _to_confusion_records(scorecard.intent_confusions),
        },
        "wrong": [_to_row_record(row.gold, predicted=row.predicted) for row in scorecard.wrong_rows],
        "against": result.comparison and _to_comparison_record(result.comparison),
    }


def _to_scorecard_record(scorecard: Scorecard) -> _Record:
    evaluation = scorecard.span_evaluation
    return {
        "model": scorecard.model,
        "utterances": len(scorecard.rows),
        "f1": scorecard.f1,
        "low": evaluation and evaluation.low,
        "high": evaluation and evaluation.high,
        "precision": evaluation and evaluation.overall.precision,
        "recall": evaluation and evaluation.overall.recall,
        "intent_accuracy": scorecard.intent_accuracy,
        "fallback_rate": scorecard.fallback_rate,
        "utterance_accuracy": scorecard.utterance_accuracy,
        "trained": sum(row.is_trained for row in scorecard.rows),
        "missing_slots": scorecard.missing_slots,
        "missing_intents": scorecard.missing_intents,
        "slots": _to_score_records(scorecard.slots),
        "intents": _to_score_records(scorecard.intents),
    }


def _to_comparison_record(comparison: Comparison) -> _Record:
    return _to_scorecard_record(comparison.baseline) | {
        "changes": {
            metric: asdict(change) | {"difference": change.difference} for metric, change in comparison.changes.items()
        },
        "fixed": _to_changed_records(comparison.fixed),
        "broken": _to_changed_records(comparison.broken),
        "still_wrong": _to_changed_records(comparison.still_wrong),
    }


def _to_score_records(scores: Mapping[str, Score]) -> dict[str, _Record]:
    return {
        name: {
            "f1": score.f1 if score.gold_count else None,
            "precision": score.precision if score.predicted_count else None,
            "recall": score.recall if score.gold_count else None,
        }
        | asdict(score)
        for name, score in scores.items()
    }


def _to_confusion_records(confusions: Iterable[Confusion]) -> list[_Record]:
    return [{"gold": gold, "predicted": predicted, "count": count} for gold, predicted, count in confusions]


def _to_changed_records(rows: Iterable[ChangedRow]) -> list[_Record]:
    return [_to_row_record(row.gold, before=row.before, after=row.after) for row in rows]


def _to_row_record(gold: Utterance, **predictions: Utterance) -> _Record:
    return {"row": gold.id, "text": gold.text} | {
        key: {"spans": [formats.to_span_record(span) for span in label.spans or ()], "intent": label.intent}
        for key, label in ({"gold": gold} | predictions).items()
    }
