"""Parse the name of a holiday: a common one of the lexicons, or a public holiday of the region."""

import re
from datetime import date, timedelta
from functools import lru_cache

import lazy_loader
from dateutil.easter import easter

from boe_app.values.locales import ValueLocale
from boe_app.values.periods import Context, Occurrences, Period, list_yearly, make_day
from boe_app.values.translation import translate_text

holidays = lazy_loader.load("holidays")  # It is slow to import.

_FIXED_DAYS = {
    "new_year": (1, 1),
    "epiphany": (1, 6),
    "valentine": (2, 14),
    "saint_patrick": (3, 17),
    "halloween": (10, 31),
    "christmas_eve": (12, 24),
    "christmas": (12, 25),
    "new_years_eve": (12, 31),
}
_EASTER_OFFSETS = {
    "ash_wednesday": -46,
    "palm_sunday": -7,
    "good_friday": -2,
    "easter": 0,
    "easter_monday": 1,
    "pentecost": 49,
}


def parse_holiday(name: str, year: int | None, context: Context) -> Occurrences | None:
    def get_period(year: int) -> Period:
        if name in _FIXED_DAYS:
            return make_day(date(year, *_FIXED_DAYS[name]))
        if name in _EASTER_OFFSETS:
            return make_day(easter(year) + timedelta(_EASTER_OFFSETS[name]))
        if day := _load_public_holidays(context.locale, year).get(_to_key(name)):
            return make_day(day)
        raise ValueError(f"{year} has no holiday {name!r}")

    is_common = name in _FIXED_DAYS or name in _EASTER_OFFSETS
    if is_common or _to_key(name) in _load_public_holidays(context.locale, context.today.year):
        return list_yearly(get_period, year, context)
    return None


@lru_cache
def _load_public_holidays(locale: ValueLocale, year: int) -> dict[str, date | None]:
    """Return the region's holidays by canonical name. One that lasts several days has None."""
    if not (locale.region.isalpha() and locale.lexicon.phrases):
        return {}
    try:
        country = holidays.country_holidays(locale.region)
    except NotImplementedError:
        return {}
    # An unsupported language would select the process's locale.
    if not (language := next((code for code in country.supported_languages if code.startswith(locale.language)), None)):
        return {}
    categories = {"public", "unofficial"}.intersection(country.supported_categories)
    calendar = holidays.country_holidays(
        locale.region, years=year, language=language, observed=False, categories=categories
    )
    days: dict[str, date | None] = {}
    for day in calendar:
        for name in calendar.get_list(day):
            key = _to_key(translate_text(name.lower(), locale))
            days[key] = None if key in days else day
    return days


def _to_key(name: str) -> str:
    """Make "thanksgiving" equal to "thanksgiving day", and "labour" to "labor"."""
    return re.sub(r"^day | day$| ", "", name).replace("our", "or")
