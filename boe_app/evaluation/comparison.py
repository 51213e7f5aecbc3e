"""Comparing two models on the same rows."""

from dataclasses import dataclass

from boe_app import metrics
from boe_app.evaluation.scorecard import Metric, Scorecard, ScoredRow
from boe_app.text.spans import Utterance


@dataclass(frozen=True, slots=True)
class MetricChange:
    before: float
    after: float
    low: float
    high: float
    """The paired 95% interval of `difference`."""

    @property
    def difference(self) -> float:
        # Rounding removes the floating-point error that would fail a drop exactly equal to its limit.
        return round(self.after - self.before, 9)


@dataclass(frozen=True, slots=True)
class ChangedRow:
    gold: Utterance
    before: Utterance
    after: Utterance


@dataclass(frozen=True)
class Comparison:
    baseline: Scorecard
    changes: dict[Metric, MetricChange]
    """The first is the primary metric: F1, else intent accuracy, else whole-utterance accuracy."""
    fixed: list[ChangedRow]
    broken: list[ChangedRow]
    still_wrong: list[ChangedRow]
    """The rows that both models get wrong, in different ways."""


def compare_scorecards(scorecard: Scorecard, baseline: Scorecard) -> Comparison:
    changes = {
        metric: MetricChange(
            baseline.compute_metric(metric) or 0.0,
            scorecard.compute_metric(metric) or 0.0,
            *metrics.compute_gain_interval(scores, baseline.row_scores[metric]),
        )
        for metric, scores in scorecard.row_scores.items()
    }
    comparison = Comparison(baseline, changes, [], [], [])
    for after, before in zip(scorecard.rows, baseline.rows, strict=True):
        if _has_changed(before, after):
            rows = comparison.broken if before.is_correct else comparison.still_wrong
            (comparison.fixed if after.is_correct else rows).append(
                ChangedRow(after.gold, before.predicted, after.predicted)
            )
    return comparison


def _has_changed(before: ScoredRow, after: ScoredRow) -> bool:
    old, new = before.predicted, after.predicted
    return old.intent != new.intent or old.disagrees_with(new.spans or ())
