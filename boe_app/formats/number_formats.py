"""Display a number as a spreadsheet does with the cell's number format, such as `0%` or `"£"#,##0.00`."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

_SECTION = re.compile(r'(?:"[^"]*"|\\.|[^;])+')
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<code>.)'
)
_UNSUPPORTED_CODES = frozenset("Ee/@G")  # Scientific notation, fractions, text and General.
_DIGIT_CODES = frozenset("0#?")
_CONTEXT = Context(prec=400, rounding=ROUND_HALF_UP)


def format_number(value: float, number_format: str) -> str:
    general = str(value) if isinstance(value, int) else f"{value:.15g}"
    if number_format == "General":
        return general
    sections = _SECTION.findall(number_format) or [""]
    has_own_sign = value < 0 and len(sections) > 1
    tokens = list(_TOKEN.finditer(sections[has_own_sign]))
    codes = [token["code"] or "" for token in tokens]
    digit_indices = [index for index, code in enumerate(codes) if code in _DIGIT_CODES]
    if (
        not digit_indices
        or not _UNSUPPORTED_CODES.isdisjoint(codes)
        or re.search(r"\[[<>=]|[0#],+(?![0#,])", number_format)
    ):
        return general
    point_index = codes.index(".") if "." in codes else len(codes)
    integer_indices = [index for index in digit_indices if index < point_index]
    decimal_codes = [codes[index] for index in digit_indices if index > point_index]
    number = _CONTEXT.multiply(abs(Decimal(general)), 100 ** codes.count("%"))
    number = number.quantize(Decimal(1).scaleb(-len(decimal_codes)), context=_CONTEXT)
    integer, _, decimals = f"{number:f}".partition(".")
    integer = integer.lstrip("0").zfill(sum(codes[index] == "0" for index in integer_indices))
    decimals = decimals.rstrip("0").ljust(decimal_codes.count("0"), "0")
    parts = [token["quoted"] or token["escaped"] or token["currency"] or token["code"] or "" for token in tokens]
    for index, code in enumerate(codes):
        if code in _DIGIT_CODES or code == ",":
            parts[index] = ""
    if "," in codes and integer:
        integer = f"{int(integer):,}"
    else:  # Digits fill the placeholders from the right, around literals such as the dashes of a phone number.
        for index in reversed(integer_indices[1:]):
            integer, parts[index] = integer[:-1], integer[-1:]
    if point_index < len(codes):
        parts[point_index] = f".{decimals}" if decimals else ""
    first_index = min(digit_indices[0], point_index)
    parts[first_index] = integer + parts[first_index]
    return ("-" if value < 0 and not has_own_sign else "") + ("".join(parts).strip() or "0")
