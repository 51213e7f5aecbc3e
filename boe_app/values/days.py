"""Parse canonical text as a single day."""

import re
from datetime import date, timedelta

from boe_app.values.durations import parse_date_offset
from boe_app.values.holiday_dates import parse_holiday
from boe_app.values.periods import (
    Context,
    Cycle,
    Occurrences,
    get_calendar_period,
    list_monthly,
    list_weekly,
    list_yearly,
    make_day,
    make_single,
)
from boe_app.values.translation import MONTH, MONTHS, WEEKDAY, WEEKDAYS

OFFSETS = {"last last": -2, "last": -1, "this": 0, "next": 1, "coming": 1, "next next": 2}
MODIFIER = f"(?:{'|'.join(OFFSETS)})"
YEAR = rf"(?:in )?(?P<year>[12]\d{{3}}|(?:19|20) (?:\d\d|oh \d)|{MODIFIER} year|year (?:[12]\d)?\d\d)"
_NAMED_DAYS = {"today": 0, "tomorrow": 1, "yesterday": -1}
_DAY = r"(?P<day>\d\d?)(?:th)?(?: day)?"
_MONTH = f"(?P<month>{MONTH})"
_SEPARATOR = "(?: [-/])? "
_MONTH_NAME_DATES = [
    re.compile(pattern)
    for pattern in (
        f"{_DAY}{_SEPARATOR}(?:in )?{_MONTH}(?:{_SEPARATOR}{YEAR})?",
        f"{_MONTH}{_SEPARATOR}{_DAY}(?:{_SEPARATOR}{YEAR})?",
        rf"{_DAY} [-/] {_MONTH} [-/] (?P<year>\d\d)",
        rf"(?P<year>[12]\d{{3}}){_SEPARATOR}{_MONTH}{_SEPARATOR}{_DAY}",
        rf"(?P<year>[12]\d{{3}}){_SEPARATOR}{_DAY}{_SEPARATOR}{_MONTH}",
    )
]
_ISO_DATE = re.compile(r"([12]\d{3})(\.| [-/] | )(\d\d?)\2(\d\d?)")
_NUMERIC_DATE = re.compile(r"(\d\d?)(?:th)?(\.| [-/] | )(\d\d?)(th)?(?:(?:\2| (?=\d{4}))([12]\d{3}|\d\d))?")
_WEEKDAY_AND_REST = [
    re.compile(rf"(?:(?:this|next|last|coming) )?(?P<weekday>{WEEKDAY}) (?:- (?=\w+ [-/] ))?(?P<rest>.+)"),
    re.compile(rf"(?P<rest>.+?)(?:(?<=week) -)? (?P<weekday>{WEEKDAY})"),
]
_TWO_DIGIT_YEAR_HORIZON = 20
_MAX_DAYS_AHEAD = {Cycle.MONTHLY: 62, Cycle.YEARLY: 366}
_MAX_DAYS_BEHIND = 31


def parse_day(text: str, context: Context, *, allow_number: bool = False) -> Occurrences | None:
    """With `allow_number`, "3" is a day of the month."""
    if text in _NAMED_DAYS:
        return make_single(make_day(context.today + timedelta(_NAMED_DAYS[text])))
    if match := re.fullmatch(r"(\d\d?)(?:(th)(?: month)?)?", text):
        return list_monthly(int(match[1]), context) if match[2] or allow_number else None
    if match := re.fullmatch(rf"(?:(.+) )?({WEEKDAY})", text):
        if match[1] is None:
            return list_weekly(WEEKDAYS.index(match[2]), context)
        if match[1] in OFFSETS or match[1] == "past":
            day = _resolve_weekday(WEEKDAYS.index(match[2]), match[1], context)
            return make_single(make_day(day)) if day else None
    return (
        _parse_calendar_date(text, context)
        or _parse_weekday_with_date(text, context)
        or _parse_offset(text, context)
        or _parse_named_day(text, context)
        or _parse_modified_day(text, context)
    )


def resolve_day(text: str, context: Context) -> date | None:
    days = parse_day(text, context)
    period = days.select_period(context) if days else None
    return period.start if period else None


def parse_year(text: str | None, context: Context) -> int | None:
    if text is None:
        return None
    if text.endswith(" year"):
        return context.today.year + OFFSETS[text.removesuffix(" year")]
    year = int(text.removeprefix("year ").replace("oh ", "0").replace(" ", ""))
    latest_year = context.today.year + _TWO_DIGIT_YEAR_HORIZON * (context.tense == "future")
    return year if year >= 100 else latest_year - (latest_year - year) % 100


def name_relative_month(text: str, context: Context) -> str:
    """Replace a final "next month" with its name and year."""
    if not (match := re.fullmatch(rf"(.+) ({MODIFIER}) month", text)):
        return text
    month = get_calendar_period("month", context.today, OFFSETS[match[2]]).start
    return f"{match[1]} {MONTHS[month.month - 1]} {month.year}"


def _list_dates(day: int, month: int, year: str | None, context: Context) -> Occurrences:
    return list_yearly(lambda year: make_day(date(year, month, day)), parse_year(year, context), context)


def _parse_calendar_date(text: str, context: Context) -> Occurrences | None:
    named_text = name_relative_month(text, context)
    for pattern in _MONTH_NAME_DATES:
        if match := pattern.fullmatch(named_text):
            return _list_dates(int(match["day"]), MONTHS.index(match["month"]) + 1, match["year"], context)
    if match := _ISO_DATE.fullmatch(text):
        return _list_dates(int(match[4]), int(match[3]), match[1], context)
    if match := re.fullmatch(r"((?:19|20)\d\d)(\d\d)(\d\d)", text):
        return _list_dates(int(match[3]), int(match[2]), match[1], context)
    return _parse_numeric_date(text, context)


def _parse_numeric_date(text: str, context: Context) -> Occurrences | None:
    if not (match := _NUMERIC_DATE.fullmatch(text)):
        return None
    first, separator, second, year = int(match[1]), match[2].strip(), int(match[3]), match[5]
    if context.locale.has_dotted_dates and (separator == "." or match[4]):
        return _list_dates(first, second, year, context)
    # "3-15" may be a range, and "5.30" a time.
    if match[4] or not (separator == "/" or (year and (separator or len(year) == 4))):
        return None
    order = "day_first" if first > 12 or first == second else "month_first" if second > 12 else None
    match order or context.locale.date_order:
        case "day_first":
            return _list_dates(first, second, year, context)
        case "month_first":
            return _list_dates(second, first, year, context)
    return None


def _resolve_weekday(weekday: int, modifier: str, context: Context) -> date | None:
    """Return None if ambiguous: "next Friday" resolves only when the coming Friday is also in next week."""
    today = context.today
    offset = weekday - today.weekday()
    match modifier:
        case "this":
            is_clear = offset <= 0 if context.tense == "past" else offset >= 0
        case "next" | "next next":
            is_clear = offset <= 0
        case "last" | "last last":
            is_clear = offset >= 0
        case "past":
            return today - timedelta(-offset % 7 or 7)
        case _:
            return today + timedelta(offset % 7 or 7)
    return today + timedelta(offset + 7 * OFFSETS[modifier]) if is_clear else None


def _parse_weekday_with_date(text: str, context: Context) -> Occurrences | None:
    """Parse "Friday next week", and a date that must fall on its weekday, such as "Friday the 14th"."""
    for match in filter(None, (pattern.fullmatch(text) for pattern in _WEEKDAY_AND_REST)):
        weekday, rest = WEEKDAYS.index(match["weekday"]), match["rest"]
        if re.search(WEEKDAY, rest):
            return None
        if week := re.fullmatch(rf"({MODIFIER}) week|in (\d+) week|(\d+) week from now", rest):
            monday = get_calendar_period("week", context.today, OFFSETS.get(week[1]) or int(week[2] or week[3] or 0))
            return make_single(make_day(monday.start + timedelta(weekday)))
        if days := parse_day(rest, context, allow_number=True):
            # A wrong weekday is likelier than a date in some distant month or year.
            sign = -1 if context.tense == "past" else 1
            periods = (
                period
                for period in days.periods
                if period.start.weekday() == weekday
                and (
                    days.cycle == Cycle.ONCE
                    or -_MAX_DAYS_BEHIND < sign * (period.start - context.anchor).days < _MAX_DAYS_AHEAD[days.cycle]
                )
            )
            return Occurrences(tuple(periods), days.cycle)
    return None


def _parse_offset(text: str, context: Context) -> Occurrences | None:
    """Parse "in 3 days", "2 weeks ago" and "a week from tomorrow"."""
    if match := re.fullmatch(r"in (.+)|(.+) ago|(.+) from now", text):
        offset = parse_date_offset(match[1] or match[2] or match[3])
        return None if offset is None else make_single(make_day(context.today + (-offset if match[2] else offset)))
    match = re.fullmatch(r"(.+?) (from|after|before) (.+)", text)
    if not match or not (offset := parse_date_offset("1 day" if match[1] == "day" else match[1])):
        return None
    origin = resolve_day(match[3], context)
    return make_single(make_day(origin + (-offset if match[2] == "before" else offset))) if origin else None


def _parse_named_day(text: str, context: Context) -> Occurrences | None:
    """Parse "the first Monday of May" and holidays, with an optional year."""
    match = re.fullmatch(rf"(?P<name>.+?)(?: {YEAR})?", name_relative_month(text, context))
    if not match:
        return None
    year = parse_year(match["year"], context)
    if last := re.fullmatch(rf"last day (?:in )?({MONTH})", match["name"]):
        months = list_yearly(
            lambda year: get_calendar_period("month", date(year, MONTHS.index(last[1]) + 1, 1)), year, context
        )
        return Occurrences(tuple(make_day(period.end) for period in months.periods), months.cycle)
    if nth := re.fullmatch(rf"(?:([1-5])th|last) ({WEEKDAY}) (?:in )?({MONTH})", match["name"]):
        weekday, month = WEEKDAYS.index(nth[2]), MONTHS.index(nth[3]) + 1

        def get_day(year: int) -> date:
            if nth[1]:
                return date(year, month, 7 * int(nth[1]) - 6 + (weekday - date(year, month, 1).weekday()) % 7)
            last_day = get_calendar_period("month", date(year, month, 1)).end
            return last_day - timedelta((last_day.weekday() - weekday) % 7)

        return list_yearly(lambda year: make_day(get_day(year)), year, context)
    return None if re.search(r"\d\b", match["name"]) else parse_holiday(match["name"], year, context)


def _parse_modified_day(text: str, context: Context) -> Occurrences | None:
    """Parse "next Easter" and "last May 5"."""
    match = re.fullmatch(r"(this|next|coming|last|past) (.+)", text)
    if not match or not (days := parse_day(match[2], context)) or days.cycle != Cycle.YEARLY:
        return None
    today = context.today
    if match[1] == "this":
        periods = [period for period in days.periods if period.start.year == today.year]
    elif match[1] in ("last", "past"):
        periods = [period for period in reversed(days.periods) if period.start < today]
    else:
        periods = [period for period in days.periods if period.start > today]
    return Occurrences(tuple(periods[:1]))
