"""Estimating the fine-tuned model's curve from the quick model's, which takes far less time to measure.

Fine-tuning removes about the same fraction of the quick model's errors at every size, so one run determines it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from boe_app.evaluation.curves import Point, compute_mean_f1
from boe_app.metrics.scores import Evaluation
from boe_app.schema.model_specs import FINE_TUNED

_MAX_LABEL_RATIO = 1.15  # Beyond this multiple of the curve's last size, more labels would pass for fine-tuning's gain.
_MIN_ERROR = 0.5
_MAX_ERROR_RATIO = 2.0


@dataclass(frozen=True)
class EstimatedEvaluation(Evaluation):
    """Its F1 and its interval are estimates. Its counts are those of the quick model."""

    error_ratio: float = 1.0

    @property
    def f1(self) -> float:
        return _scale_error(self.overall.f1, self.error_ratio)


def estimate_fine_tuned_curve(quick_curve: Sequence[Point], label_count: int, f1: float) -> list[Point]:
    """Return the curve through the `f1` that fine-tuning gave on `label_count` labels, or [] if that is off its end."""
    quick_scores = compute_mean_f1(quick_curve)
    if not quick_scores or label_count > _MAX_LABEL_RATIO * max(quick_scores):
        return []
    quick_f1 = float(np.interp(np.log1p(label_count), np.log1p(list(quick_scores)), list(quick_scores.values())))
    error_ratio = min(max(100 - f1, _MIN_ERROR) / max(100 - quick_f1, _MIN_ERROR), _MAX_ERROR_RATIO)
    return [
        replace(point, model=FINE_TUNED.name, evaluation=_scale_evaluation(point.evaluation, error_ratio))
        for point in quick_curve
    ]


def _scale_evaluation(evaluation: Evaluation, error_ratio: float) -> Evaluation:
    values = {field.name: getattr(evaluation, field.name) for field in fields(evaluation)}
    values |= {bound: _scale_error(values[bound], error_ratio) for bound in ("low", "high")}
    return EstimatedEvaluation(**values, error_ratio=error_ratio)


def _scale_error(f1: float, error_ratio: float) -> float:
    return max(100 - error_ratio * (100 - f1), 0)
