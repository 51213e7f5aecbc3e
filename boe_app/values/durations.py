"""Parse canonical text as a duration, and format it as ISO 8601."""

import re
from collections.abc import Iterable
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from boe_app.values.lexicon import apply_rules

type Duration = dict[str, int]
"""Amounts by unit."""

DATE_UNITS = ("year", "month", "week", "day")
SECONDS_PER_UNIT = {"hour": 3600, "minute": 60, "second": 1}
_UNITS = (*DATE_UNITS, *SECONDS_PER_UNIT)
_UNIT = f"({'|'.join(_UNITS)})"
_SUBUNITS = {
    "year": ("month", 12),
    "week": ("day", 7),
    "day": ("hour", 24),
    "hour": ("minute", 60),
    "minute": ("second", 60),
}
_PART = re.compile(rf"(\d{{1,9}}(?:\.\d\d?)?) {_UNIT}(?: and (?=\d)| |$)")
_FRACTIONS = {"(?:1 )?half": "5", "3 quarter": "75", "(?:1 )?quarter": "25"}
_RULES = {
    re.compile(pattern): replacement
    for fraction, decimals in _FRACTIONS.items()
    for pattern, replacement in {
        rf"^(\d+) and {fraction} {_UNIT}": rf"\1.{decimals} \2",
        rf"^(\d+) {_UNIT} and {fraction}$": rf"\1.{decimals} \2",
        rf"^{fraction} (?:- )?(?:1 )?{_UNIT}": rf"0.{decimals} \1",
    }.items()
} | {
    re.compile(r"^(\d+ hour [0-5]\d)$"): r"\1 minute",
    re.compile(r"^(\d+) night$"): r"\1 day",
    re.compile(r"^1 fortnight$"): "2 week",
}


def parse_duration(text: str) -> Duration | None:
    """Return None unless `text` is only amounts in descending order of unit."""
    if not text.startswith(("half", "quarter", *"0123456789")):
        return None
    text = apply_rules(_RULES, text)
    matches = _PART.findall(text)
    units = [unit for _, unit in matches]
    if not matches or _PART.sub("", text) or units != sorted(set(units), key=_UNITS.index):
        return None
    amounts = {unit: Decimal(amount) for amount, unit in matches}
    for unit in _UNITS:
        if fraction := amounts.get(unit, Decimal()) % 1:
            if unit not in _SUBUNITS:
                return None
            subunit, factor = _SUBUNITS[unit]
            amounts[subunit] = amounts.get(subunit, 0) + fraction * factor
    return {unit: int(amount) for unit, amount in amounts.items() if amount >= 1} or {units[0]: 0}


def parse_date_offset(text: str) -> relativedelta | None:
    """Return None unless `text` is a whole number of days, weeks, months or years."""
    duration = parse_duration(text)
    if not duration or not duration.keys() <= set(DATE_UNITS):
        return None
    years, months, weeks, days = (duration.get(unit, 0) for unit in DATE_UNITS)
    return relativedelta(years=years, months=months, weeks=weeks, days=days)


def parse_seconds(text: str) -> int | None:
    """Return None unless `text` is a duration in hours, minutes or seconds."""
    duration = parse_duration(text)
    if not duration or not duration.keys() <= SECONDS_PER_UNIT.keys():
        return None
    return sum(SECONDS_PER_UNIT[unit] * amount for unit, amount in duration.items())


def format_duration(duration: Duration) -> str:
    parts = dict(duration)
    if "week" in parts and len(parts) > 1:  # ISO 8601 does not combine weeks with other units.
        parts["day"] = parts.get("day", 0) + 7 * parts.pop("week")
    date_part, time_part = _format_parts(parts, DATE_UNITS), _format_parts(parts, SECONDS_PER_UNIT)
    return f"P{date_part}T{time_part}" if time_part else f"P{date_part}"


def _format_parts(parts: Duration, units: Iterable[str]) -> str:
    return "".join(f"{parts[unit]}{unit[0].upper()}" for unit in units if unit in parts)
