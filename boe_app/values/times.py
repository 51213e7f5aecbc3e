"""Parse canonical text as a time of day, a time on a given day, a time relative to now, or a range of them."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from boe_app.values.clock import SECONDS_PER_DAY, list_clock_times
from boe_app.values.dates import iter_range_splits, parse_date_range
from boe_app.values.days import parse_day, resolve_day
from boe_app.values.durations import parse_seconds
from boe_app.values.periods import Context
from boe_app.values.translation import DAY_PERIOD

_DAY_PERIOD = re.compile(rf"\b(?:in |at )?(?:early |late )?({DAY_PERIOD})\b")
_DAY_PERIOD_BOUNDS = {
    "morning": (time(8), time(12)),
    "lunchtime": (time(11), time(14)),
    "afternoon": (time(12), time(18)),
    "evening": (time(16), time(22)),
    "night": (time(20), time(23, 59)),
}
_NIGHT_END_SECONDS = 5 * 3600
_MAX_OVERNIGHT_SECONDS = 18 * 3600

type Instant = time | datetime


@dataclass(frozen=True, slots=True)
class TimeRange:
    start: Instant
    end: Instant
    """Of the same type as `start`. A range over midnight has datetimes, so that it ends after it starts."""
    grain: str


@dataclass(frozen=True, slots=True)
class _Moment:
    clock_times: tuple[int, ...]
    day_text: str = ""
    day_period: str | None = None


def parse_time(text: str, context: Context) -> Instant | TimeRange | None:
    if relative := _parse_relative_time(text, context.now):
        return relative
    if match := re.fullmatch(r"(.+) starting (.+)", text):
        seconds, start = parse_seconds(match[1]), _parse_moment(match[2], context, context.day_period)
        if not (seconds and start and len(start.clock_times) == 1):
            return None
        return _build_range(start, start.clock_times[0], seconds, context)
    if text == "day end":
        text = "today day end"
    if "between" not in text and (moment := _parse_moment(text, context, context.day_period)):
        return _resolve_moment(moment, moment.clock_times[0], context) if len(moment.clock_times) == 1 else None
    if period := _parse_day_period(text, context):
        return period
    splits = iter_range_splits(text, context.locale)
    ranges = {parse_time_range(start, end, context) for start, end in splits} - {None}
    return ranges.pop() if len(ranges) == 1 else None


def format_time(value: Instant | TimeRange) -> str | dict[str, str]:
    if isinstance(value, TimeRange):
        return {"from": str(format_time(value.start)), "to": str(format_time(value.end)), "grain": value.grain}
    return value.isoformat(timespec="seconds" if isinstance(value, datetime) or value.second else "minutes")


def parse_time_range(start_text: str, end_text: str, context: Context) -> TimeRange | None:
    start_text = re.sub(r"\b(?:from|between) ", "at ", start_text)
    start = _parse_moment(start_text, context, context.day_period, allow_number=True)
    end = _parse_moment(end_text, context, None, allow_number=True)
    if not (start and end):
        return None
    if start.day_text and end.day_text:
        days = parse_date_range(start.day_text, end.day_text, context)
        if not days or len(start.clock_times + end.clock_times) > 2:
            return None
        first, last = (
            _combine(days.start, start.clock_times[0], context),
            _combine(days.end, end.clock_times[0], context),
        )
        return TimeRange(first, last, _get_grain(first, last)) if first <= last else None
    if not (clock_range := _select_clock_range(start.clock_times, end.clock_times)):
        return None
    start_seconds, length = clock_range
    # In "10pm to 2am on Friday", the day may belong to either end.
    if start_seconds + length >= SECONDS_PER_DAY and end.day_text and end.day_period != "night":
        return None
    moment = _Moment((), start.day_text or end.day_text, start.day_period or end.day_period)
    return _build_range(moment, start_seconds, length, context)


def _build_range(moment: _Moment, start_seconds: int, length: int, context: Context) -> TimeRange | None:
    is_overnight = start_seconds + length >= SECONDS_PER_DAY
    if is_overnight and not moment.day_text:
        moment = replace(moment, day_text=context.default_day)
    match _resolve_moment(moment, start_seconds, context):
        case datetime() as first:
            last = first + timedelta(seconds=length)
            return TimeRange(first, last, _get_grain(first, last))
        case time() as first_time if not is_overnight:
            last_time = _to_time(start_seconds + length)
            return TimeRange(first_time, last_time, _get_grain(first_time, last_time))
    return None


def _select_clock_range(starts: tuple[int, ...], ends: tuple[int, ...]) -> tuple[int, int] | None:
    """Return the start and the length. "9 to 5" has one reading within a day, but "6 to 8" has two."""
    ranges = [(start, (end - start) % SECONDS_PER_DAY) for start in starts for end in ends]
    max_length = _MAX_OVERNIGHT_SECONDS if len(ranges) == 1 else SECONDS_PER_DAY // 2
    within_day = [(start, length) for start, length in ranges if start + length < SECONDS_PER_DAY]
    if len(ranges) == 1 and within_day:
        max_length = SECONDS_PER_DAY
    candidates = within_day if len(starts) == len(ends) == 2 else ranges
    candidates = [(start, length) for start, length in candidates if 0 < length <= max_length]
    return candidates[0] if len(candidates) == 1 else None


def _parse_moment(text: str, context: Context, day_period: str | None, *, allow_number: bool = False) -> _Moment | None:
    """Split `text` into a clock time and an optional day, in either order. Return None unless one split works."""
    day_periods = set(_DAY_PERIOD.findall(text))
    if len(day_periods) > 1:
        return None
    own_period = min(day_periods, default=None)
    words = _DAY_PERIOD.sub("at", text).split()

    def list_times(clock_words: list[str]) -> tuple[int, ...]:
        clock_text = _join_words(clock_words)
        times = list_clock_times(clock_text, context.locale, own_period)
        if len(times) > 1 and day_period:
            times = list_clock_times(clock_text, context.locale, day_period) or times
        return tuple(times)

    if clock_times := list_times(words):
        return _Moment(clock_times, "", own_period)
    moments = set()
    for index in range(1, len(words)):
        for day_words, clock_words in ((words[:index], words[index:]), (words[index:], words[:index])):
            # The number in "Friday 15" is a day.
            if len(clock_words) == 1 and clock_words[0].isdigit() and len(clock_words[0]) <= 2 and not allow_number:
                continue
            # "Friday at midnight" may begin or end Friday.
            if "midnight" in clock_words and own_period != "night" and not allow_number:
                continue
            if (clock_times := list_times(clock_words)) and (day_text := _join_words(day_words)):
                days = parse_day(day_text, context)
                if days and (days.periods or allow_number):
                    moments.add(_Moment(clock_times, day_text, own_period))
    return moments.pop() if len(moments) == 1 else None


def _join_words(words: list[str]) -> str:
    return re.sub(r"^(?:at(?: |$))+|(?: at)+$", "", " ".join(words))


def _resolve_moment(moment: _Moment, seconds: int, context: Context) -> Instant | None:
    if not moment.day_text:
        return _to_time(seconds)
    if not (day := resolve_day(moment.day_text, context)):
        return None
    if moment.day_period == "night" and seconds < _NIGHT_END_SECONDS:
        # "Tonight at 1" is tomorrow's date, but "Friday at 1 at night" may be Friday's or Saturday's.
        if moment.day_text not in ("today", "yesterday") or 3600 * context.now.hour < _NIGHT_END_SECONDS:
            return None
        day += timedelta(1)
    return _combine(day, seconds, context)


def _parse_day_period(text: str, context: Context) -> TimeRange | None:
    match = re.fullmatch(rf"(?:(.+?) )??(?:in |at )?(?:(?:early|mid|late) )?({DAY_PERIOD})(?: (.+))?", text)
    if not match:
        return None
    start, end = _DAY_PERIOD_BOUNDS[match[2]]
    if part := re.search(rf"\b(early|mid|late) {match[2]}", text):
        half = (end.hour - start.hour + 1) // 2
        first_hour = start.hour + {"early": 0, "mid": half // 2, "late": half}[part[1]]
        start, end = time(first_hour), end if part[1] == "late" else time(first_hour + half)
    if not (match[1] or match[3]):
        return TimeRange(start, end, "hour")
    if (match[1] and match[3]) or not (day := resolve_day(match[1] or match[3], context)):
        return None
    first, last = (datetime.combine(day, bound, context.now.tzinfo) for bound in (start, end))
    return TimeRange(first, last, "hour")


def _parse_relative_time(text: str, now: datetime) -> datetime | TimeRange | None:
    if text == "now":
        return now
    if re.fullmatch(r"rest (?:this day|day|today)", text):
        return TimeRange(now, now.replace(hour=23, minute=59, second=59), "second")
    match = re.fullmatch(r"in (.+)|(.+) from now|(.+) ago", text)
    if match and (seconds := parse_seconds(match[1] or match[2] or match[3])) is not None:
        return _add_seconds(now, -seconds if match[3] else seconds)
    match = re.fullmatch(r"(?:in |within )?(next|coming|last|past|within) (.+)", text)
    if not match or not (seconds := parse_seconds(f"1 {match[2]}" if match[2].isalpha() else match[2])):
        return None
    grain = "second" if seconds % 60 else "minute"
    if match[1] in ("last", "past"):
        return TimeRange(_add_seconds(now, -seconds), now, grain)
    return TimeRange(now, _add_seconds(now, seconds), grain)


def _add_seconds(origin: datetime, seconds: int) -> datetime:
    # Adding in UTC is correct across a daylight saving transition.
    delta = timedelta(seconds=seconds)
    return (origin.astimezone(UTC) + delta).astimezone(origin.tzinfo) if origin.tzinfo else origin + delta


def _combine(day: date, seconds: int, context: Context) -> datetime:
    return datetime.combine(day, _to_time(seconds), context.now.tzinfo)


def _to_time(seconds: int) -> time:
    return time(seconds // 3600, seconds // 60 % 60, seconds % 60)


def _get_grain(*bounds: Instant) -> str:
    if any(bound.second for bound in bounds):
        return "second"
    return "minute" if any(bound.minute for bound in bounds) else "hour"
