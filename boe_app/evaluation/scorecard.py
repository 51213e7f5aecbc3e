"""One model's scores, confusions and wrong rows on a set of labelled utterances."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from boe_app import metrics
from boe_app.metrics.confusions import Confusion, count_intent_confusions, count_slot_confusions
from boe_app.metrics.intents import FALLBACK_INTENT, IntentPair, score_intents
from boe_app.metrics.scores import Evaluation, Score, compute_percentage, score_slots, sum_scores
from boe_app.text.spans import Prediction, Utterance

type Metric = Literal["f1", "intent_accuracy", "utterance_accuracy"]


@dataclass(frozen=True, slots=True)
class ScoredRow:
    gold: Utterance
    """Its `id` is its number among a file's utterances, from 1, or else its id in the workspace."""
    predicted: Utterance
    """It has spans only of the slots that `gold` covers, and an intent only if `gold` has one."""
    is_trained: bool
    """Whether the model is known to have been trained on the text."""

    @property
    def has_wrong_spans(self) -> bool:
        return self.gold.disagrees_with(self.predicted.spans or ())

    @property
    def has_wrong_intent(self) -> bool:
        return self.gold.intent != self.predicted.intent

    @property
    def is_correct(self) -> bool:
        return not (self.has_wrong_intent or self.has_wrong_spans)

    def score_spans(self) -> Score:
        return sum_scores(score_slots([self.gold], [self.predicted.spans or ()]))


@dataclass(frozen=True)
class Scorecard:
    """Scores are from 0 to 100, and None if the labels give them no denominator."""

    model: str
    rows: Sequence[ScoredRow]
    slot_names: Sequence[str]
    """The model's slots that are scored."""
    missing_slots: Sequence[str]
    """The labelled slots that the model lacks. Their spans count as false negatives."""
    missing_intents: Sequence[str]

    def __repr__(self) -> str:
        return f"Scorecard(model={self.model!r}, f1={self.f1}, intent_accuracy={self.intent_accuracy})"

    @cached_property
    def span_evaluation(self) -> Evaluation | None:
        """None if no row has a gold span."""
        predictions = [Prediction(row.predicted.spans or ()) for row in self.rows]
        return metrics.evaluate_predictions([row.gold for row in self.rows], predictions, self.slot_names)

    @property
    def f1(self) -> float | None:
        """Exact-span micro F1."""
        return self.compute_metric("f1")

    @property
    def intent_accuracy(self) -> float | None:
        return self.compute_metric("intent_accuracy")

    @property
    def utterance_accuracy(self) -> float | None:
        """The percentage of rows in which every labelled span and the intent are right, and no span is extra."""
        return self.compute_metric("utterance_accuracy")

    @property
    def fallback_rate(self) -> float | None:
        pairs = self._intent_pairs
        return compute_percentage(sum(pair[1] == FALLBACK_INTENT for pair in pairs), len(pairs)) if pairs else None

    @cached_property
    def slots(self) -> dict[str, Score]:
        return score_slots((row.gold for row in self.rows), (row.predicted.spans or () for row in self.rows))

    @cached_property
    def intents(self) -> dict[str, Score]:
        return score_intents(self._intent_pairs)

    @cached_property
    def wrong_rows(self) -> list[ScoredRow]:
        return [row for row in self.rows if not row.is_correct]

    @property
    def slot_confusions(self) -> list[Confusion]:
        return count_slot_confusions((row.gold, row.predicted.spans or ()) for row in self.wrong_rows)

    @property
    def intent_confusions(self) -> list[Confusion]:
        return count_intent_confusions(self._intent_pairs)

    @cached_property
    def row_scores(self) -> dict[Metric, list[Score]]:
        """For each metric that the labels allow, the rows' counts. An accuracy is the F1 of one item a row."""
        scores: dict[Metric, list[Score]] = {
            "f1": [row.score_spans() for row in self.rows],
            "intent_accuracy": [Score(gold == predicted, 1, 1) for gold, predicted in self._intent_pairs],
            "utterance_accuracy": [Score(row.is_correct, 1, 1) for row in self.rows],
        }
        return {metric: items for metric, items in scores.items() if any(item.gold_count for item in items)}

    def compute_metric(self, metric: Metric) -> float | None:
        return self._totals[metric].f1 if metric in self._totals else None

    def compute_interval(self, metric: Metric) -> tuple[float, float]:
        """Return the 95% interval of a metric that is in `row_scores`."""
        return metrics.compute_f1_interval(self.row_scores[metric])

    @cached_property
    def _totals(self) -> dict[Metric, Score]:
        return {metric: sum(scores, Score()) for metric, scores in self.row_scores.items()}

    @cached_property
    def _intent_pairs(self) -> list[IntentPair]:
        return [(row.gold.intent, row.predicted.intent) for row in self.rows if row.gold.intent]
