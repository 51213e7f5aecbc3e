"""Counts of served utterances that add up over days, with rates derived from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from boe_app.metrics.intents import FALLBACK_INTENT
from boe_app.monitoring.log_reader import LogEntry


@dataclass(slots=True)
class Traffic:
    """Rates and confidences are from 0 to 100, and None if they have no denominator."""

    utterance_count: int = 0
    span_count: int = 0
    compared_span_count: int = 0
    """Spans of the slots that the domain has."""
    new_span_count: int = 0
    """Those of them whose value the training data lacks."""
    intent_counts: Counter[str] = field(default_factory=Counter)
    slot_counts: Counter[str] = field(default_factory=Counter)
    """The number of utterances that have each slot."""
    intent_confidence_sum: float = 0
    intent_confidence_count: int = 0
    span_confidence_sum: float = 0
    span_confidence_count: int = 0

    def add_entry(self, entry: LogEntry) -> None:
        self.utterance_count += 1
        self.span_count += len(entry.spans)
        if entry.intent:
            self.intent_counts[entry.intent] += 1
        # A declined utterance's confidence is not that of an intent.
        if entry.intent_confidence is not None and entry.intent != FALLBACK_INTENT:
            self.intent_confidence_sum += entry.intent_confidence
            self.intent_confidence_count += 1
        for slot in {span.label for span in entry.spans}:
            self.slot_counts[slot] += 1
        for span in entry.spans:
            if span.confidence is not None:
                self.span_confidence_sum += span.confidence
                self.span_confidence_count += 1

    @property
    def fallback_rate(self) -> float | None:
        return self.get_intent_rate(FALLBACK_INTENT)

    @property
    def intent_confidence(self) -> float | None:
        return compute_rate(self.intent_confidence_sum, self.intent_confidence_count)

    @property
    def span_confidence(self) -> float | None:
        return compute_rate(self.span_confidence_sum, self.span_confidence_count)

    @property
    def new_value_rate(self) -> float | None:
        return compute_rate(self.new_span_count, self.compared_span_count)

    def get_slot_rate(self, slot: str) -> float | None:
        return compute_rate(self.slot_counts[slot], self.utterance_count)

    def get_intent_rate(self, intent: str) -> float | None:
        return compute_rate(self.intent_counts[intent], self.intent_counts.total())


def sum_traffic(items: Iterable[Traffic]) -> Traffic:
    total = Traffic()
    for item in items:
        for name in (count_field.name for count_field in fields(Traffic)):
            setattr(total, name, getattr(total, name) + getattr(item, name))
    return total


def compute_rate(part: float, total: int) -> float | None:
    return 100 * part / total if total else None
