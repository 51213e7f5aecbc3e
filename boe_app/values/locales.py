"""The conventions of a language and a region, from CLDR."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_territory_currencies

from boe_app.text.languages import ENGLISH, get_region
from boe_app.values.lexicon import Lexicon, load_lexicon

_MONTH_FIRST_LANGUAGES = ("zh", "ja", "ko")


@dataclass(frozen=True, eq=False)
class ValueLocale:
    language: str
    region: str
    """Empty if it is unknown."""
    lexicon: Lexicon
    cldr: Locale | None
    decimal_symbol: str | None
    accepts_decimal_comma: bool
    """True also in a region that writes a point, such as Switzerland, if the language usually writes a comma."""
    date_order: Literal["day_first", "month_first"] | None
    has_dotted_dates: bool
    currencies: tuple[str, ...]


@lru_cache
def get_locale(tag: str) -> ValueLocale:
    language, region = re.split("[-_]", tag.lower())[0], get_region(tag)
    generic = _load_cldr(language)
    regional = _load_cldr(f"{language}_{region}") if region else None
    cldr = regional or generic
    # CLDR's plain English is American, but a domain in plain English may be anywhere.
    date_locale = (regional or _load_cldr(f"und_{region}")) if region else None if language == ENGLISH else generic
    date_pattern = date_locale.date_formats["short"].pattern if date_locale else ""
    is_month_first = date_pattern.startswith("M") or language in _MONTH_FIRST_LANGUAGES
    return ValueLocale(
        language,
        region,
        load_lexicon(language),
        cldr,
        decimal_symbol=get_decimal_symbol(cldr) if cldr else None,
        accepts_decimal_comma=any(get_decimal_symbol(locale) == "," for locale in (generic, regional) if locale),
        date_order="day_first" if date_pattern.startswith("d") else "month_first" if is_month_first else None,
        has_dotted_dates=bool(re.match(r"d+\.", date_pattern)),
        currencies=tuple(get_territory_currencies(region)) if region else (),
    )


def _load_cldr(identifier: str) -> Locale | None:
    try:
        locale = Locale.parse(identifier)
    except UnknownLocaleError, ValueError:
        return None
    # Babel substitutes another region if it has no data for this one.
    return locale if identifier.partition("_")[2] in ("", locale.territory) else None
