"""Dispatch on the kind of value. Each parser must match the whole text, because a wrong value is worse than none."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

from boe_app.errors import BoeError
from boe_app.schema.slots import TENSES, Tense
from boe_app.utils.arguments import require_type
from boe_app.values.dates import parse_date
from boe_app.values.digits import parse_digits
from boe_app.values.durations import format_duration, parse_duration
from boe_app.values.locales import ValueLocale, get_locale
from boe_app.values.money import parse_money
from boe_app.values.numbers import parse_number
from boe_app.values.periods import Context
from boe_app.values.times import TimeRange, format_time, parse_time
from boe_app.values.translation import MONTH, translate_text

KINDS = ("date", "time", "duration", "number", "money", "digits")
MAX_VALUE_LENGTH = 100
_MIN_SPOKEN_DIGITS = 3
_DAY_MARKER = re.compile(rf"day|tomorrow|week|{MONTH}|\dth|/|\d{{4}}|\.\d+\.|christmas|easter|new_year")

type Value = str | int | float | dict[str, Any]


def parse_value(
    kind: str, text: str, language: str = "en", now: datetime | None = None, *, tense: Tense = "future"
) -> Value | None:
    """Return a JSON-serializable value, or None if `text` is ambiguous or `kind` has no parser.

    `language` is an IETF tag, such as "de" or "en-GB". `tense` selects the next or the last occurrence of a date that
    recurs. `now` defaults to the local time.
    """
    if tense not in TENSES:
        raise BoeError(f"tense must be 'past' or 'future', got {tense!r}")
    now = datetime.now() if now is None else require_type(now, datetime, "now")
    locale = get_locale(require_type(language, str, "language"))
    return parse_text(kind, require_type(text, str, "text"), Context(locale, now, tense, now.date()))


def parse_text(kind: str, text: str, context: Context) -> Value | None:
    if kind not in KINDS or len(text) > MAX_VALUE_LENGTH:
        return None
    text, locale = normalize_text(text), context.locale
    match kind:
        case "date" | "time":
            return resolve_in_tense(partial(_parse_date_or_time, kind, translate_text(text, locale)), context)
        case "duration":
            duration = parse_duration(translate_text(text, locale, is_duration=True))
            return format_duration(duration) if duration else None
        case "number":
            number = parse_number(text, locale)
            return _parse_spoken_number(text, locale) if number is None else number
        case "digits":
            return parse_digits(text, locale)
    return parse_money(text, locale)


def resolve_in_tense[Result](parse: Callable[[Context], Result | None], context: Context) -> Result | None:
    """With an unknown tense, return only a result that is the same in both tenses."""
    contexts = [replace(context, tense=tense) for tense in TENSES] if context.tense == "unknown" else [context]
    try:
        results = [*map(parse, contexts)]
    except ValueError, OverflowError:  # A year outside 1 to 9999.
        return None
    return results[0] if results[0] == results[-1] else None


def names_day(canonical_text: str) -> bool:
    return bool(_DAY_MARKER.search(canonical_text))


def normalize_text(text: str) -> str:
    # NFKC would turn "10²" into "102", so only full-width forms are folded.
    text = re.sub("[！-￦]", lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = unicodedata.normalize("NFC", text).lower().replace("’", "'")
    return " ".join(text.split()).rstrip(".,!? ")


def _parse_date_or_time(kind: str, text: str, context: Context) -> Value | None:
    if kind == "date" and (period := parse_date(text, context)):
        return period.to_value()
    if (value := parse_time(text, context)) is None:
        return None
    # A date slot accepts a time only together with its day.
    start = value.start if isinstance(value, TimeRange) else value
    return format_time(value) if kind == "time" or (isinstance(start, datetime) and names_day(text)) else None


def _parse_spoken_number(text: str, locale: ValueLocale) -> int | None:
    """Parse "four seven one nine". Two digits may be an estimate, and a leading zero would be lost."""
    digits = None if re.search(r"[\d,/]|\s-", text) else parse_digits(text, locale)
    word_count = len(text.split())
    if digits and digits[0] in "123456789" and _MIN_SPOKEN_DIGITS <= word_count == len(digits) < 16:
        return int(digits)
    return None
