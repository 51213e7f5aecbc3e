"""Validating the language and the region of a domain."""

import re

from babel.core import get_global

from boe_app import text
from boe_app.errors import BoeError
from boe_app.utils.arguments import require_type

ENGLISH = "en"


def check_language(language: str) -> str:
    """Return the spaCy code of `language`, an IETF tag such as `de` or `pt-BR`."""
    code = require_type(language, str, "language").lower().replace("_", "-").partition("-")[0]
    if spacy_code := code if code == ENGLISH else text.get_spacy_language(code):
        return spacy_code
    raise BoeError(f"{language!r} is not a language code that spaCy knows, such as en or de")


def get_region(language: str) -> str:
    """Return the region of the IETF tag `language`, such as "BR" for `pt-BR`, or "" if it names no known one."""
    return next(filter(None, map(_find_region, re.split("[-_]", language)[1:3])), "")


def check_region(region: str) -> str:
    """Return `region` as an upper-case code. It may be empty."""
    if (code := _find_region(region.strip())) or not region.strip():
        return code
    raise BoeError(f"{region!r} is not a region code, such as US, GB or CH")


def _find_region(code: str) -> str:
    code = "GB" if code.upper() == "UK" else code.upper()
    return code if code == "419" or (code and code in get_global("territory_currencies")) else ""  # 419: Latin America.
