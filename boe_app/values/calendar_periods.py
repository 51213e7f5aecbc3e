"""Parse canonical text as a week, a weekend, a month, a quarter, a year or a decade."""

import re
from dataclasses import replace
from datetime import date, timedelta

from boe_app.values.days import MODIFIER, OFFSETS, YEAR, name_relative_month, parse_day, parse_year
from boe_app.values.durations import parse_date_offset
from boe_app.values.periods import Context, Occurrences, Period, get_calendar_period, list_yearly, make_single
from boe_app.values.translation import MONTH, MONTHS

_UNIT = "(week|weekend|workweek|month|quarter|year|decade)"
_YEAR_AFTER = re.compile(rf"(?P<name>.+?)(?:(?: [-/])? {YEAR})?")
_YEAR_BEFORE = re.compile(r"(?P<year>[12]\d{3})(?: [-/])? (?P<name>.+)")
_SATURDAY = 5
_MAX_MONTH_LENGTH = 31


def parse_calendar_period(text: str, context: Context) -> Occurrences | None:
    text = re.sub(r"^((?:\d+th|last) (?:week|month|quarter)) year$", r"\1 this year", text.removeprefix("in "))
    if match := re.fullmatch(rf"(?:at )?(?:({MODIFIER}) )?{_UNIT}", text):
        return make_single(_get_relative_period(match[2], match[1], context))
    if match := re.fullmatch(rf"rest (?:this )?{_UNIT}", text):
        period = get_calendar_period(match[1], context.today)
        start = max(period.start, context.today)
        return make_single(Period(start, period.end, "day") if start <= period.end else None)
    if match := re.fullmatch(r"(early|mid|late|end) (?:- )?(.+)", text):
        whole = parse_calendar_period(f"this {match[2]}" if re.fullmatch(_UNIT, match[2]) else match[2], context)
        return whole and Occurrences(tuple(_get_part(match[1], period) for period in whole.periods), whole.cycle)
    if match := re.fullmatch(r"(1th|last) (\d\d?) (day|month) (?:in )?(.+)", text):
        whole, length = parse_calendar_period(match[4], context), parse_date_offset(f"{match[2]} {match[3]}")
        if not (whole and length):
            return None
        parts = (
            Period(max(item.start, item.end + timedelta(1) - length), item.end, match[3])
            if match[1] == "last"
            else Period(item.start, min(item.end, item.start + length - timedelta(1)), match[3])
            for item in whole.periods
        )
        return Occurrences(tuple(parts), whole.cycle)
    text = re.sub(r"^(19|20) (\d\d)$", r"\1\2", re.sub(r"^([3-9]0 s)$", r"19\1", text))  # "nineteen eighty", "90s"
    if match := re.fullmatch(r"(?:year )?([12]\d{3})|([12]\d\d0) s", text):
        return make_single(get_calendar_period("year" if match[1] else "decade", date(int(match[1] or match[2]), 1, 1)))
    if match := re.fullmatch(rf"(this|next|last|coming) ({MONTH})", text):
        return make_single(_get_relative_month(MONTHS.index(match[2]) + 1, match[1], context.today))
    for pattern in (_YEAR_BEFORE, _YEAR_AFTER):
        match = pattern.fullmatch(name_relative_month(text, context))
        if match and (periods := _parse_part_of_year(match["name"], match["year"], text, context)):
            return periods
    if (match := re.fullmatch(r"(week|weekend) (.+)", text)) and (days := parse_day(match[2], context)):
        periods = Occurrences(tuple(get_calendar_period(match[1], day.start) for day in days.periods), days.cycle)
        # "A week on Friday" and "weekend Monday" mean other things.
        return periods if re.search(rf"{MONTH}|\dth|[/.]", match[2]) else None
    return None


def _get_part(part: str, period: Period) -> Period:
    """`early` is the first half, `late` and `end` are the second half, and `mid` is the middle third."""
    day_count = (period.end - period.start).days + 1
    if day_count > _MAX_MONTH_LENGTH:  # Divide at the start of a month.
        month_count = round(day_count / 30.44)
        first, last = _get_part_indices(part, month_count)
        start, end = (get_calendar_period("month", period.start, index) for index in (first, last))
        return Period(start.start, end.end, "month")
    first, last = _get_part_indices(part, day_count)
    return Period(period.start + timedelta(first), period.start + timedelta(last), "day")


def _get_part_indices(part: str, count: int) -> tuple[int, int]:
    if part == "mid":
        return count // 3, count - 1 - count // 3
    return (0, (count - 1) // 2) if part == "early" else (count // 2, count - 1)


def _get_relative_period(unit: str, modifier: str | None, context: Context) -> Period | None:
    today = context.today
    if unit != "weekend":
        return get_calendar_period(unit, today, OFFSETS[modifier]) if modifier else None
    is_weekday = today.weekday() < _SATURDAY
    match modifier:
        case None | "this":
            return get_calendar_period(unit, today, -(is_weekday and context.tense == "past"))
        case "coming":
            return get_calendar_period(unit, today, not is_weekday)
        case "next" | "next next" if is_weekday:  # As ambiguous as "next Saturday".
            return None
    return get_calendar_period(unit, today, OFFSETS[modifier])


def _get_relative_month(month: int, modifier: str, today: date) -> Period | None:
    if modifier == "this":
        year = today.year
    elif modifier == "last":
        year = today.year - (month >= today.month)
    else:
        year = today.year + (month <= today.month)
    return get_calendar_period("month", date(year, month, 1))


def _parse_part_of_year(name: str, year_text: str | None, text: str, context: Context) -> Occurrences | None:
    year = parse_year(year_text, context)

    def list_units(unit: str, month: int) -> Occurrences:
        return list_yearly(lambda year: get_calendar_period(unit, date(year, month, 1)), year, context)

    if (month_name := name.removeprefix("month ")) in MONTHS:
        return list_units("month", MONTHS.index(month_name) + 1)
    if year and re.search("[-/]", text) and re.fullmatch(r"0?[1-9]|1[0-2]", name):
        return list_units("month", int(name))
    if year and (match := re.fullmatch(r"(\d\d?)th month", name)):
        return list_units("month", int(match[1]))
    if match := re.fullmatch(r"(?:q|quarter) ([1-4])|([1-4])(?:th quarter| q)", name):
        return list_units("quarter", 3 * int(match[1] or match[2]) - 2)
    if year and name in ("last quarter", "last month"):
        return list_units(name.removeprefix("last "), 12)
    if match := re.fullmatch(r"([12])th half(?: year)?", name):
        quarters = list_units("quarter", 6 * int(match[1]) - 5)
        halves = (replace(item, end=get_calendar_period("quarter", item.start, 1).end) for item in quarters.periods)
        return Occurrences(tuple(halves), quarters.cycle) if year or name.endswith("year") else None
    if match := re.fullmatch(r"week (\d\d?)|(\d\d?)th week", name):
        week = int(match[1] or match[2])
        return list_yearly(lambda year: get_calendar_period("week", date.fromisocalendar(year, week, 1)), year, context)
    match = re.fullmatch(rf"(?:([1-5])th|last) (week|weekend)(?: (?:in )?({MONTH}))?", name)
    if not match or not (match[3] or year):
        return None
    month = MONTHS.index(match[3]) + 1 if match[3] else 1 if match[1] else 12
    return list_yearly(lambda year: _get_week_of_month(match[2], match[1], date(year, month, 1)), year, context)


def _get_week_of_month(unit: str, number: str | None, first_day: date) -> Period:
    """A week belongs to the month of its Thursday, as in ISO 8601, and a weekend to that of its Saturday."""
    weekday = _SATURDAY if unit == "weekend" else 3
    first = first_day + timedelta((weekday - first_day.weekday()) % 7)
    days = [day for index in range(5) if (day := first + timedelta(weeks=index)).month == first_day.month]
    if number and int(number) > len(days):
        raise ValueError(f"the month of {first_day} has no {unit} {number}")
    return get_calendar_period(unit, days[int(number or 0) - 1])
