"""The release gate: which rows are scored, and whether a model may replace its baseline."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from boe_app.errors import BoeError
from boe_app.evaluation.comparison import Comparison, compare_scorecards
from boe_app.evaluation.scorecard import Metric, Scorecard, ScoredRow
from boe_app.metrics.intents import FALLBACK_INTENT
from boe_app.text.identity import hash_text
from boe_app.text.spans import Prediction, Utterance


@dataclass(frozen=True)
class ModelOutput:
    """A model's predictions for the rows of `select_labelled_rows`, and what is known about the model."""

    name: str
    predictions: Sequence[Prediction]
    slot_names: Sequence[str]
    intents: Collection[str] | None = None
    """None if they are unknown."""
    trained_hashes: frozenset[int] | None = None
    """None for a model file, which does not record its training texts."""


@dataclass(frozen=True)
class GateOptions:
    max_drop: float | None = None
    """The limit on the fall of the primary metric, in points."""
    max_intent_drop: float | None = None
    slots: frozenset[str] | None = None
    """The slots to score (None: all)."""
    out_of_scope: str | None = None
    """An intent that is read as `FALLBACK_INTENT`."""
    skip_trained: bool = False


@dataclass(frozen=True)
class GateResult:
    scorecard: Scorecard
    comparison: Comparison | None
    max_drops: Sequence[tuple[Metric, float]]
    unlabelled_count: int
    """Rows that are left out because they have no label that the models could match."""
    skipped_trained_count: int
    has_unscored_intents: bool
    """Whether rows have intents although no model predicts any."""
    training_split_count: int
    """Scored rows whose file marks them as training rows, if a model's training texts are unknown."""
    broken_row_count: int = 0

    @property
    def failed_metrics(self) -> list[Metric]:
        changes = self.comparison.changes if self.comparison else {}
        return [metric for metric, max_drop in self.max_drops if -changes[metric].difference > max_drop]

    @property
    def passed(self) -> bool:
        """True if there is no limit."""
        return not self.failed_metrics


def select_labelled_rows(rows: Iterable[Utterance]) -> list[Utterance]:
    return [row for row in rows if row.text.strip() and (row.spans is not None or row.intent)]


def run_gate(
    rows: Sequence[Utterance],
    output: ModelOutput,
    baseline: ModelOutput | None,
    options: GateOptions,
    unlabelled_count: int = 0,
) -> GateResult:
    """Score `output` and `baseline` on the same subset of `rows`, which are from `select_labelled_rows`."""
    outputs = [output, baseline] if baseline else [output]
    _check_names(rows, outputs, options)
    # If only one model has intents they are still scored, so that losing the classifier counts as a drop.
    scores_intents = any(prediction.intent for item in outputs for prediction in item.predictions)
    gold_rows = {
        index: gold for index, row in enumerate(rows) if (gold := _build_gold_row(row, options, scores_intents))
    }
    labelled_count = len(gold_rows)
    if not labelled_count:
        raise BoeError(
            "no row has a label to score: the rows have no spans of the scored slots, and the model has no intents"
        )
    if options.skip_trained:
        trained_hashes = frozenset[int]().union(*(item.trained_hashes or () for item in outputs))
        gold_rows = {index: row for index, row in gold_rows.items() if hash_text(row.text) not in trained_hashes}
        if not gold_rows:
            raise BoeError("every labelled row was used in training, so none is left to score")
    scorecard = _build_scorecard(gold_rows, output, options)
    has_model_file = any(item.trained_hashes is None for item in outputs)
    return GateResult(
        scorecard,
        compare_scorecards(scorecard, _build_scorecard(gold_rows, baseline, options)) if baseline else None,
        _get_max_drops(scorecard, options),
        unlabelled_count + len(rows) - labelled_count,
        labelled_count - len(gold_rows),
        not scores_intents and any(row.intent for row in rows),
        sum(row.split == "train" for row in gold_rows.values()) if has_model_file else 0,
    )


def _check_names(rows: Sequence[Utterance], outputs: Sequence[ModelOutput], options: GateOptions) -> None:
    """Reject a mistyped name, which would otherwise weaken the gate silently."""
    names = {span.label for row in rows for span in row.spans or ()}.union(*(item.slot_names for item in outputs))
    if unknown_names := (options.slots or frozenset()) - names:
        raise BoeError(f"neither the model nor the labels have the slot {min(unknown_names)!r}")
    if options.out_of_scope is not None and all(row.intent != options.out_of_scope for row in rows):
        raise BoeError(f"no row has the out-of-scope intent {options.out_of_scope!r}")


def _build_gold_row(row: Utterance, options: GateOptions, scores_intents: bool) -> Utterance | None:
    """Return the part of the label that is scored, or None if that is empty."""
    known_slots = frozenset() if row.spans is None else row.known_slots
    if options.slots is not None:
        known_slots = options.slots if known_slots is None else known_slots & options.slots
    intent = _rename_intent(row.intent, options) if scores_intents else None
    if known_slots is not None and not known_slots and not intent:
        return None
    spans = tuple(span for span in row.spans or () if known_slots is None or span.label in known_slots)
    return replace(row, spans=spans, intent=intent, known_slots=known_slots)


def _build_scorecard(gold_rows: dict[int, Utterance], output: ModelOutput, options: GateOptions) -> Scorecard:
    rows = []
    for index, gold in gold_rows.items():
        prediction = output.predictions[index]
        spans = tuple(span for span in prediction.spans if gold.covers_slot(span.label))
        intent = _rename_intent(prediction.intent, options) if gold.intent else None
        is_trained = hash_text(gold.text) in output.trained_hashes if output.trained_hashes else False
        rows.append(ScoredRow(gold, Utterance(gold.text, spans, intent=intent), is_trained))
    gold_slots = {span.label for gold in gold_rows.values() for span in gold.spans or ()}
    gold_intents = {gold.intent for gold in gold_rows.values() if gold.intent}
    return Scorecard(
        output.name,
        rows,
        [name for name in output.slot_names if options.slots is None or name in options.slots],
        sorted(gold_slots.difference(output.slot_names)),
        [] if output.intents is None else sorted(gold_intents.difference(output.intents, [FALLBACK_INTENT])),
    )


def _rename_intent(intent: str | None, options: GateOptions) -> str | None:
    return FALLBACK_INTENT if intent and intent == options.out_of_scope else intent


def _get_max_drops(scorecard: Scorecard, options: GateOptions) -> list[tuple[Metric, float]]:
    max_drops: list[tuple[Metric, float]] = []
    if options.max_drop is not None:
        max_drops.append((next(iter(scorecard.row_scores)), options.max_drop))
    if options.max_intent_drop is not None:
        if scorecard.intent_accuracy is None:
            raise BoeError(
                "a limit on the drop of intent accuracy needs labelled intents, and a model that has intents"
            )
        max_drops.append(("intent_accuracy", options.max_intent_drop))
    return max_drops
