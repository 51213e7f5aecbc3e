"""What is confused with what, among slots and among intents."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from boe_app.metrics.edits import find_differences
from boe_app.metrics.intents import IntentPair
from boe_app.text.spans import Span, Utterance


class Confusion(NamedTuple):
    """None stands for no span or no intent. Two equal slots stand for a span with wrong boundaries."""

    gold: str | None
    predicted: str | None
    error_count: int


def count_slot_confusions(rows: Iterable[tuple[Utterance, Iterable[Span]]]) -> list[Confusion]:
    """Return the confusions between each utterance's spans and the predicted ones, the most frequent first."""
    return _count_pairs(
        (gold.label if gold else None, predicted.label if predicted else None)
        for utterance, predicted_spans in rows
        for predicted, gold in find_differences(predicted_spans, utterance.spans or ())
    )


def count_intent_confusions(pairs: Iterable[IntentPair]) -> list[Confusion]:
    return _count_pairs((gold, predicted) for gold, predicted in pairs if gold != predicted)


def _count_pairs(pairs: Iterable[tuple[str | None, str | None]]) -> list[Confusion]:
    return [Confusion(*pair, count) for pair, count in Counter(pairs).most_common()]
