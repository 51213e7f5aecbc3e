"""A drift report as sentences, table rows and JSON."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any

from boe_app.monitoring.drift import DriftReport, Novelty
from boe_app.monitoring.traffic import Traffic
from boe_app.reporting.formatting import format_count, format_names

type _Row = dict[str, Any]

RATE_TITLES = {
    "fallback_rate": "Fallback %",
    "intent_confidence": "Intent confidence",
    "span_confidence": "Span confidence",
    "new_value_rate": "New values %",
}
"""By attribute of `Traffic`."""


def describe_volume(report: DriftReport) -> str:
    if not report.total.utterance_count:
        return "The log has no utterances in that period." if report.earlier_count else "The log has no utterances yet."
    days = [day for day in report.days if day]
    period = "" if not days else f" on {days[0]}" if len(days) == 1 else f" from {days[0]} to {days[-1]}"
    return f"The log has {format_count(report.total.utterance_count, 'utterance')}{period}."


def describe_novelties(report: DriftReport) -> list[str]:
    total, sentences = report.total, []
    if total.fallback_rate is not None:
        sentences.append(f"The model declined {total.fallback_rate:.1f}%.")
    if total.new_value_rate is not None:
        sentences.append(
            f"Of {format_count(total.compared_span_count, 'span')}, {total.new_value_rate:.1f}% have a value "
            "that the training data lacks."
        )
    return sentences


def describe_log_coverage(report: DriftReport) -> list[str]:
    reader = report.reader
    sentences = [f"{name} is truncated or damaged, and was read up to that point." for name in reader.truncated_names]
    if reader.first_broken_line:
        name, line_number = reader.first_broken_line
        sentences.append(
            f"Broken lines, left out: {reader.broken_line_count:,}. The first is line {line_number} of {name}."
        )
    if report.earlier_count:
        sentences.append(f"Earlier or undated utterances, left out: {report.earlier_count:,}.")
    if undated := report.days.get(None):
        sentences.append(f"Utterances with no date, as boe 0.1.0 logged them: {undated.utterance_count:,}.")
    if unknown_slots := report.slot_names[len(report.training.slot_rates) :]:
        names = format_names(unknown_slots)
        sentences.append(f"The domain lacks these slots, so their values are not compared: {names}.")
    if report.total.utterance_count and not report.training.label_count:
        sentences.append("The domain has no training labels to compare with.")
    if report.has_overflowed:
        sentences.append("There are too many distinct items to list, so rare ones are missing and counts may be low.")
    return sentences


def describe_queueing(queued_count: int) -> str:
    if not queued_count:
        return "Nothing was queued: the log has no new value or declined utterance whose text the domain lacks."
    return f"Queued {format_count(queued_count, 'utterance')} for annotation."


def build_day_rows(report: DriftReport) -> list[_Row]:
    """Return one row per day, the latest first, without the columns that no day has."""
    names = [name for name in RATE_TITLES if getattr(report.total, name) is not None]
    return [
        {"Day": _format_day(day) or "undated", "Utterances": traffic.utterance_count}
        | {RATE_TITLES[name]: getattr(traffic, name) for name in names}
        for day, traffic in reversed(report.days.items())
    ]


def build_slot_rate_rows(report: DriftReport) -> list[_Row]:
    return _build_rate_rows(report, "Slot", report.slot_names, report.training.slot_rates, Traffic.get_slot_rate)


def build_intent_rate_rows(report: DriftReport) -> list[_Row]:
    names = report.intent_names if report.total.intent_counts else []
    return _build_rate_rows(report, "Intent", names, report.training.intent_rates, Traffic.get_intent_rate)


def build_novelty_rows(novelties: Iterable[Novelty]) -> list[_Row]:
    return [
        ({"Slot": item.slot, "Value": item.text} if item.slot else {})
        | {
            "Times": item.count,
            "First seen": _format_day(item.first_day),
            "Last seen": _format_day(item.last_day),
            "Utterance": item.example.text,
        }
        for item in novelties
    ]


def to_drift_record(report: DriftReport) -> _Row:
    def to_traffic_record(traffic: Traffic) -> _Row:
        return {
            "utterances": traffic.utterance_count,
            "spans": traffic.span_count,
            **{name: getattr(traffic, name) for name in RATE_TITLES},
            "slot_rates": {name: traffic.get_slot_rate(name) for name in report.slot_names},
            "intent_rates": {name: traffic.get_intent_rate(name) for name in sorted(traffic.intent_counts)},
        }

    training = report.training
    return to_traffic_record(report.total) | {
        "days": [{"day": _format_day(day)} | to_traffic_record(traffic) for day, traffic in report.days.items()],
        "training": {
            "utterances": training.label_count,
            "slot_rates": training.slot_rates,
            "intent_rates": training.intent_rates,
        },
        "new_values": [
            {"slot": item.slot, "value": item.text} | _to_novelty_record(item) for item in report.new_values
        ],
        "declined": [_to_novelty_record(item) for item in report.declined],
        "broken_lines": report.reader.broken_line_count,
        "notes": describe_log_coverage(report),
    }


def _to_novelty_record(item: Novelty) -> _Row:
    return {
        "text": item.example.text,
        "count": item.count,
        "first_day": _format_day(item.first_day),
        "last_day": _format_day(item.last_day),
    }


def _build_rate_rows(
    report: DriftReport,
    title: str,
    names: Iterable[str],
    training_rates: Mapping[str, float | None],
    get_rate: Callable[[Traffic, str], float | None],
) -> list[_Row]:
    """Return one row per name, in descending order of the difference between the log and the training data."""
    last_day = max(filter(None, report.days), default=None)
    rows: list[_Row] = [
        {title: name, "Training %": training_rates.get(name), "Log %": get_rate(report.total, name)}
        | ({"Last day %": get_rate(report.days[last_day], name)} if last_day else {})
        for name in names
    ]
    return sorted(rows, key=lambda row: -abs((row["Log %"] or 0) - (row["Training %"] or 0)))


def _format_day(day: date | None) -> str | None:
    return day.isoformat() if day else None
