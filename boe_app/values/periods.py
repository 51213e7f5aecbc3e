"""Days and periods of days, and the choice among the occurrences of one that recurs."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import IntEnum
from typing import Literal

from dateutil.relativedelta import relativedelta

from boe_app.schema.slots import Tense
from boe_app.values.locales import ValueLocale

_MONTHS_PER_UNIT = {"month": 1, "quarter": 3, "year": 12, "decade": 120}
_WEEKDAY_RANGES = {"week": (0, 6), "workweek": (0, 4), "weekend": (5, 6)}
_MAX_LEAP_YEAR_GAP = 8


type InferredTense = Tense | Literal["unknown"]


@dataclass(frozen=True, slots=True)
class Context:
    locale: ValueLocale
    now: datetime
    tense: InferredTense
    anchor: date
    """Occurrences are listed around this day. It is today, except for the dependent end of a range."""
    day_period: str | None = None
    """The part of the day that the sentence names next to a time."""
    default_day: str = "today"
    """Canonical text of the day on which a range over midnight starts, unless it names one."""

    @property
    def today(self) -> date:
        return self.now.date()


@dataclass(frozen=True, slots=True)
class Period:
    start: date
    end: date
    """Inclusive."""
    grain: str | None = None
    """None for a single day."""
    bounds: tuple[Period, Period] | None = None
    """The two ends of an explicit range."""

    def to_value(self) -> str | dict[str, str]:
        if self.grain is None:
            return self.start.isoformat()
        return {"from": self.start.isoformat(), "to": self.end.isoformat(), "grain": self.grain}


class Cycle(IntEnum):
    """How often an expression recurs. A larger value is more specific."""

    WEEKLY = 1
    MONTHLY = 2
    YEARLY = 3
    ONCE = 4


@dataclass(frozen=True, slots=True)
class Occurrences:
    periods: tuple[Period, ...]
    """In ascending order."""
    cycle: Cycle = Cycle.ONCE

    def select_period(self, context: Context) -> Period | None:
        """Return the nearest occurrence in the direction of the tense. A bare weekday is never today."""
        margin = timedelta(self.cycle == Cycle.WEEKLY)
        past = [period for period in reversed(self.periods) if period.start <= context.today - margin]
        future = [
            period
            for period in self.periods
            if (period.end if self.cycle == Cycle.YEARLY else period.start) >= context.today + margin
        ]
        return next(iter(past + future if context.tense == "past" else future + past), None)


def make_day(day: date) -> Period:
    return Period(day, day)


def make_single(period: Period | None) -> Occurrences | None:
    return Occurrences((period,)) if period else None


def get_calendar_period(unit: str, day: date, offset: int = 0) -> Period:
    """Return the `unit` that is `offset` after the one that contains `day`. Weeks begin on Monday."""
    if unit in _WEEKDAY_RANGES:
        monday = day + timedelta(7 * offset - day.weekday())
        first, last = _WEEKDAY_RANGES[unit]
        return Period(monday + timedelta(first), monday + timedelta(last), "week" if unit == "week" else "day")
    length = _MONTHS_PER_UNIT[unit]
    year, month_index = divmod(((12 * day.year + day.month - 1) // length + offset) * length, 12)
    start = date(year, month_index + 1, 1)
    return Period(start, start + relativedelta(months=length, days=-1), "year" if unit == "decade" else unit)


def list_yearly(get_period: Callable[[int], Period], year: int | None, context: Context) -> Occurrences:
    """List the occurrence in `year`, or else those around the anchor. `get_period` raises ValueError for none."""
    if year is not None:
        return Occurrences(_list_valid(get_period, [year]))
    for radius in (1, _MAX_LEAP_YEAR_GAP):
        periods = _list_valid(get_period, range(context.anchor.year - radius, context.anchor.year + radius + 1))
        if len(periods) > 2 * radius:
            break
    return Occurrences(periods, Cycle.YEARLY)


def list_monthly(day: int, context: Context) -> Occurrences:
    def get_period(month_index: int) -> Period:
        return make_day(date(month_index // 12, month_index % 12 + 1, day))

    anchor_index = 12 * context.anchor.year + context.anchor.month - 1
    return Occurrences(_list_valid(get_period, range(anchor_index - 2, anchor_index + 3)), Cycle.MONTHLY)


def list_weekly(weekday: int, context: Context) -> Occurrences:
    day = context.anchor + timedelta(weekday - context.anchor.weekday())
    return Occurrences(tuple(make_day(day + timedelta(weeks=offset)) for offset in (-1, 0, 1)), Cycle.WEEKLY)


def _list_valid(get_period: Callable[[int], Period], arguments: Iterable[int]) -> tuple[Period, ...]:
    periods = []
    for argument in arguments:
        with suppress(ValueError):
            periods.append(get_period(argument))
    return tuple(periods)
