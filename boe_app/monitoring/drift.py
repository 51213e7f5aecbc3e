"""Comparing a log with the training data: traffic by day, new values and declined utterances."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from boe_app.metrics.intents import FALLBACK_INTENT
from boe_app.monitoring.log_reader import LogEntry, LogReader
from boe_app.monitoring.profile import TrainingProfile
from boe_app.monitoring.traffic import Traffic, sum_traffic
from boe_app.text.identity import hash_text

MAX_NOVELTY_COUNT = 50_000


@dataclass(slots=True)
class Novelty:
    """A value that the training data lacks, or an utterance that the model declined."""

    slot: str | None
    """None for a declined utterance."""
    text: str
    example: LogEntry
    """The first entry that has it."""
    count: int = 0
    first_day: date | None = None
    last_day: date | None = None


class NoveltyCounter:
    """Counts in bounded memory. When it is full, the less frequent half is dropped, so counts become lower bounds."""

    def __init__(self, capacity: int) -> None:
        self.has_overflowed = False
        self._capacity = capacity
        self._items: dict[Hashable, Novelty] = {}

    def add_occurrence(self, key: Hashable, slot: str | None, text: str, entry: LogEntry) -> None:
        if (item := self._items.get(key)) is None:
            if len(self._items) >= self._capacity:
                self._items = dict(sorted(self._items.items(), key=lambda pair: -pair[1].count)[: self._capacity // 2])
                self.has_overflowed = True
            item = self._items[key] = Novelty(slot, text, entry)
        item.count += 1
        if day := entry.day:
            item.first_day = min(item.first_day or day, day)
            item.last_day = max(item.last_day or day, day)

    def get_sorted_items(self) -> list[Novelty]:
        return sorted(self._items.values(), key=lambda item: -item.count)


@dataclass(frozen=True)
class DriftReport:
    total: Traffic
    days: dict[date | None, Traffic] = field(repr=False)
    """In chronological order, after None for the entries with no time. A day with no entry is absent."""
    training: TrainingProfile = field(repr=False)
    new_values: list[Novelty] = field(repr=False)
    declined: list[Novelty] = field(repr=False)
    """Both lists have the most frequent first."""
    has_overflowed: bool
    """Whether rare novelties were dropped from those lists. The rates are exact regardless."""
    earlier_count: int
    """The entries that `since` excluded."""
    reader: LogReader

    @property
    def slot_names(self) -> list[str]:
        """The domain's slots, and then those that only the log has."""
        return [*self.training.slot_rates, *sorted(self.total.slot_counts.keys() - self.training.slot_rates.keys())]

    @property
    def intent_names(self) -> list[str]:
        return sorted({*self.training.intent_rates, *self.total.intent_counts})


def measure_drift(
    entries: Iterable[LogEntry],
    reader: LogReader,
    training: TrainingProfile,
    slot_aliases: Mapping[str, str],
    since: date | None = None,
    capacity: int = MAX_NOVELTY_COUNT,
) -> DriftReport:
    """Consume `entries`, which `reader` yields. `slot_aliases` has the current name of each renamed slot."""
    days: defaultdict[date | None, Traffic] = defaultdict(Traffic)
    new_values, declined = NoveltyCounter(capacity), NoveltyCounter(capacity)
    earlier_count = 0
    for entry in entries:
        day = entry.day
        if since and (day is None or day < since):
            earlier_count += 1
            continue
        traffic = days[day]
        for span in entry.spans:
            span.label = slot_aliases.get(span.label, span.label)
            if span.label not in training.slot_rates:
                continue
            traffic.compared_span_count += 1
            value = entry.text[span.start : span.end]
            key = training.get_value_key(span.label, value)
            if key not in training.value_keys:
                traffic.new_span_count += 1
                new_values.add_occurrence(key, span.label, value, entry)
        traffic.add_entry(entry)
        if entry.intent == FALLBACK_INTENT and entry.text.strip():
            declined.add_occurrence(hash_text(entry.text), None, entry.text, entry)
    return DriftReport(
        sum_traffic(days.values()),
        {day: days[day] for day in sorted(days, key=lambda day: day or date.min)},
        training,
        new_values.get_sorted_items(),
        declined.get_sorted_items(),
        new_values.has_overflowed or declined.has_overflowed,
        earlier_count,
        reader,
    )
