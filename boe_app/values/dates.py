"""Parse canonical text as a day, a calendar period or a range of them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from boe_app.values.calendar_periods import parse_calendar_period
from boe_app.values.days import parse_day, resolve_day
from boe_app.values.durations import parse_date_offset
from boe_app.values.locales import ValueLocale
from boe_app.values.periods import Context, Cycle, Occurrences, Period, make_day, make_single
from boe_app.values.translation import DAY_PERIOD

_GRAINS = ("day", "week", "month", "quarter", "year")
# "June 5 to June 3" is a mistake, not a range of almost a year.
_MAX_INFERRED_DAYS = 335


def parse_date(text: str, context: Context) -> Period | None:
    text = re.sub(rf"(?<=\w) (?:in |at )?{DAY_PERIOD}$|^{DAY_PERIOD} ", "", text)
    if occurrences := _parse_bound(text, context) or _parse_extent(text, context):
        return occurrences.select_period(context)
    ranges = {parse_date_range(start, end, context) for start, end in iter_range_splits(text, context.locale)} - {None}
    return ranges.pop() if len(ranges) == 1 else None


def iter_range_splits(text: str, locale: ValueLocale) -> Iterator[tuple[str, str]]:
    """Yield the texts before and after each word that can join the two ends of a range."""
    connectors = ["to", "-", *["and"] * ("between" in text), *["at"] * ("at_joins_ranges" in locale.lexicon.flags)]
    words = re.sub(r"^(?:from|between|since|starting) ", "", text).split()
    for index in range(1, len(words) - 1):
        if words[index] in connectors:
            yield " ".join(words[:index]), " ".join(words[index + 1 :])


def parse_date_range(start_text: str, end_text: str, context: Context) -> Period | None:
    """Resolve the more specific end first, and the other one next to it. Return None if they are out of order."""
    if start_text.isdigit() and end_text.isdigit() and max(len(start_text), len(end_text)) <= 2:
        return None
    if match := re.fullmatch(r"(\d\d?(?:th)?) ([12]\d{3})", end_text):  # "March 1-5, 2026"
        start_text, end_text = f"{start_text} {match[2]}", match[1]
    starts, ends = (_parse_bound(text, context, is_in_range=True) for text in (start_text, end_text))
    if not (starts and ends):
        return None
    has_year = any(bound.cycle == Cycle.YEARLY for bound in (starts, ends))

    def list_near(text: str, anchor: date, *, is_start: bool) -> tuple[Period, ...]:
        anchored_context = replace(context, anchor=anchor, tense="past" if is_start else "future")
        occurrences = _parse_bound(text, anchored_context, is_in_range=True)
        return occurrences.periods if occurrences else ()

    def join_from_start(start: Period) -> Period | None:
        candidates = ends.periods if ends.cycle == Cycle.ONCE else list_near(end_text, start.start, is_start=False)
        earliest = start.start + timedelta(ends.cycle == Cycle.WEEKLY)
        return _join_bounds(start, next((end for end in candidates if end.end >= earliest), None), has_year)

    def join_from_end(end: Period) -> Period | None:
        candidates = reversed(list_near(start_text, end.end, is_start=True))
        return _join_bounds(next((start for start in candidates if start.start <= end.end), None), end, has_year)

    if starts.cycle == Cycle.WEEKLY and (start := starts.select_period(context)):
        if (period := join_from_start(start)) or ends.cycle != Cycle.ONCE or not ends.periods:
            return period
        return join_from_end(ends.periods[0]) if ends.periods[0].start <= context.today else None
    ranges = map(join_from_end, ends.periods) if ends.cycle > starts.cycle else map(join_from_start, starts.periods)
    return Occurrences(tuple(filter(None, ranges)), max(starts.cycle, ends.cycle)).select_period(context)


def _join_bounds(start: Period | None, end: Period | None, is_year_inferred: bool) -> Period | None:
    if not (start and end) or (is_year_inferred and (end.start - start.start).days > _MAX_INFERRED_DAYS):
        return None
    return Period(start.start, end.end, min(start.grain or "day", end.grain or "day", key=_GRAINS.index), (start, end))


def _parse_bound(text: str, context: Context, *, is_in_range: bool = False) -> Occurrences | None:
    if is_in_range:
        text = "today" if text == "now" else re.sub(rf"(?<=\w) (?:in |at )?{DAY_PERIOD}$", "", text)
    return (
        parse_day(text, context, allow_number=is_in_range)
        or parse_calendar_period(text, context)
        or (parse_day(text[3:], context) if text.startswith("at ") else None)
    )


def _parse_extent(text: str, context: Context) -> Occurrences | None:
    """Parse a range that has one end and a length, or that ends today."""
    today = context.today
    if match := re.fullmatch(r"(?:in |within )?(next|coming|last|past|within) (.+)", text):
        if not (
            offset := parse_date_offset(f"1 {match[2]}" if match[1] == "past" and match[2].isalpha() else match[2])
        ):
            return None
        if match[1] in ("last", "past"):
            return make_single(Period(today - offset, today - timedelta(1), "day"))
        return make_single(Period(today + timedelta(not text.startswith("within")), today + offset, "day"))
    match = re.fullmatch(r"(.+) starting (.+)", text)
    if match and (length := parse_date_offset("1 week" if match[1] == "week" else match[1])):
        day = resolve_day(match[2], context)
        return make_single(Period(day, day + length - timedelta(1), "day")) if day else None
    if match := re.fullmatch(r"since (.+)", text):
        past_context = replace(context, tense="past")
        starts = _parse_bound(match[1], past_context)
        start = starts and starts.select_period(past_context)
        return make_single(_join_bounds(start, make_day(today), False) if start and start.start <= today else None)
    if match := re.fullmatch(r"(\w+) to date", text):
        return _parse_extent(f"since this {match[1]}", context)
    return None
