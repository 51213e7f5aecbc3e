"""Offsets from tools that count UTF-16 code units, in which an emoji has length 2."""

from collections.abc import Sequence
from contextlib import suppress

from boe_app.errors import BoeError
from boe_app.text.tokenization import split_words


def convert_utf16_offsets(text: str, start: int, end: int) -> tuple[int, int]:
    """Convert `start` and `end` from UTF-16 code units to code points."""
    encoded = text.encode("utf-16-le", "surrogatepass")
    if not 0 <= start <= end <= len(encoded) // 2:
        raise BoeError(f"the span {start}-{end} lies outside the text ({len(encoded) // 2} UTF-16 units)")
    try:
        return len(encoded[: 2 * start].decode("utf-16-le")), len(encoded[: 2 * end].decode("utf-16-le"))
    except UnicodeDecodeError:
        raise BoeError(f"the span {start}-{end} splits a UTF-16 surrogate pair") from None


def to_utf16_offset(text: str, offset: int) -> int:
    return len(text[:offset].encode("utf-16-le")) // 2


def resolve_by_words(text: str, ranges: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Convert `ranges` from UTF-16 code units, unless only their reading as code points aligns with the words.

    Scripts write other tools' formats too, and Python counts code points.
    """
    if text.isascii() or max(text) <= "\uffff":
        return list(ranges)
    words = split_words(text)
    boundaries = {0, len(text), *(offset for word in words for offset in (word.start, word.end))}

    def is_aligned(candidate_ranges: Sequence[tuple[int, int]]) -> bool:
        return all(start in boundaries and end in boundaries for start, end in candidate_ranges)

    with suppress(BoeError):
        converted_ranges = [convert_utf16_offsets(text, start, end) for start, end in ranges]
        if is_aligned(converted_ranges) or not is_aligned(ranges):
            return converted_ranges
    return list(ranges)


def resolve_by_text(text: str, start: int, end: int, span_text: str | None) -> tuple[int, int]:
    """Return code point offsets. `span_text`, which the file repeats, distinguishes them from UTF-16 offsets."""
    expected = _remove_whitespace(span_text or "")
    if not expected or _remove_whitespace(text[start:end]) == expected:
        return start, end
    with suppress(BoeError):
        converted_start, converted_end = convert_utf16_offsets(text, start, end)
        if _remove_whitespace(text[converted_start:converted_end]) == expected:
            return converted_start, converted_end
    raise BoeError(f"the span {start}-{end} covers {text[start:end][:40]!r}, but its 'text' is {expected[:40]!r}")


def _remove_whitespace(text: str) -> str:
    # Label Studio drops spaces from a region's text, and escapes a line break as backslash-n.
    return "".join(text.split()).replace("\\n", "")
