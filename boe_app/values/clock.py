"""Parse canonical text as a time of day, in seconds after midnight."""

import re

from boe_app.values.locales import ValueLocale

SECONDS_PER_DAY = 86_400
_HOURS_BY_DAY_PERIOD = {
    "morning": range(1, 12),
    "lunchtime": range(11, 15),
    "afternoon": range(12, 21),
    "evening": range(16, 24),
    "night": (*range(18, 24), *range(5)),
}
_NAMED_HOURS = {"noon": 12, "midnight": 0}
_CLOCK = re.compile(
    r"(?:(?P<hour>\d\d?)|(?:12 )?(?P<name>noon|midnight))(?P<unit> oclock| hour)?"
    r"(?:(?P<separator>[:. ]| oh (?=\d\b))"
    r"(?P<minute>\d\d|(?<=oh )\d|(?<=hour )\d|(?<=oclock )\d)(?::(?P<second>\d\d))?)?"
    r"(?: (?P<direction>and|minus) (?P<offset>half|(?:1 )?quarter|\d\d?)(?: minute)?)?"
    r"(?P<final_unit> oclock| hour)?(?: (?P<meridiem>am|pm))?"
)
_COMPACT_CLOCK = re.compile(r"^(0\d|\d\d?(?=\d\d (?:am|pm|oclock)))(\d\d)\b")
_MINUTE_OFFSET = re.compile(
    r"(?:1 (?=half|quarter))?(?P<amount>half|quarter|\d\d?)(?P<unit> minute)? (?P<direction>past|after|to|before) (.+)"
)
_NAMED_MINUTES = {"half": 30, "quarter": 15, "1 quarter": 15}


def list_clock_times(text: str, locale: ValueLocale, day_period: str | None = None) -> list[int]:
    """Return the possible times: two, unless am or pm, `day_period` or the 24-hour clock decides."""
    times = _list_offset_times(text, locale, prefers_24_hours=day_period is None)
    if day_period:
        return [time for time in times if time // 3600 in _HOURS_BY_DAY_PERIOD[day_period]]
    return times


def _list_offset_times(text: str, locale: ValueLocale, *, prefers_24_hours: bool) -> list[int]:
    if not (match := _MINUTE_OFFSET.fullmatch(text)):
        return _list_plain_times(text, locale, prefers_24_hours=prefers_24_hours)
    minutes = _NAMED_MINUTES.get(match["amount"]) or int(match["amount"])
    may_be_range = match["direction"] == "to" and not match["unit"] and match["amount"] not in ("quarter", "20", "25")
    if may_be_range or minutes > 30 or re.search(r"\d[:. ]\d|^(?:1[3-9]|2\d)\b", match[4]):
        return []
    offset = 60 * minutes * (1 if match["direction"] in ("past", "after") else -1)
    return [(time + offset) % SECONDS_PER_DAY for time in _list_offset_times(match[4], locale, prefers_24_hours=False)]


def _list_plain_times(text: str, locale: ValueLocale, *, prefers_24_hours: bool) -> list[int]:
    if text == "day end":
        return [SECONDS_PER_DAY - 1]
    if not (match := _CLOCK.fullmatch(_COMPACT_CLOCK.sub(r"\1:\2", text))):
        return []
    flags = locale.lexicon.flags
    hour = _NAMED_HOURS[match["name"]] if match["name"] else int(match["hour"])
    minute, second = int(match["minute"] or 0), int(match["second"] or 0)
    offset = _NAMED_MINUTES.get(match["offset"]) or int(match["offset"] or 0)
    if hour > 23 or max(minute, second, offset) > 59 or ("hour" in text and "hours_are_times" not in flags):
        return []
    # English says "between 7 and 10", never "7 and 10" for 7:10.
    if match["direction"] and (match["minute"] or locale.language == "en"):
        return []
    if match["second"] and match["separator"] != ":":
        return []
    has_marker = bool(match["minute"] or match["unit"])
    if match["name"] or hour > 12 or hour == 0:
        hours = [] if match["meridiem"] == ("am" if hour else "pm") else [hour]
    elif match["meridiem"]:
        hours = [hour % 12 + 12 * (match["meridiem"] == "pm")]
    elif prefers_24_hours and has_marker and (text.startswith("0") or (hour >= 10 and "24_hour_clock" in flags)):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    minute += -offset if match["direction"] == "minus" else offset
    return [(3600 * candidate + 60 * minute + second) % SECONDS_PER_DAY for candidate in hours]
