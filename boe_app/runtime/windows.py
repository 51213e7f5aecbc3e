"""Splitting a long row for the encoder. The tagger was trained on short rows, and its recall drops on long ones."""

from collections.abc import Iterator
from itertools import pairwise

from boe_app.text.tokenization import Words

MAX_UNSPLIT_WORDS = 40
_WINDOW_WORDS = 32
_CONTEXT_WORDS = 6
_MIN_SENTENCE_WORDS = 6
_MAX_ABBREVIATION_LENGTH = 3


def split_into_windows(row: Words, *, by_sentence: bool) -> Iterator[tuple[slice, slice]]:
    """Yield each window's input range, which includes context, and its output range."""
    starts = _find_sentence_starts(row) if by_sentence and len(row) > MAX_UNSPLIT_WORDS else [0]
    for first, last in pairwise([*starts, len(row)]):
        stride = MAX_UNSPLIT_WORDS if last - first <= MAX_UNSPLIT_WORDS else _WINDOW_WORDS - 2 * _CONTEXT_WORDS
        for start in range(first, last, stride):
            stop = min(start + stride, last)
            yield slice(max(start - _CONTEXT_WORDS, first), min(stop + _CONTEXT_WORDS, last)), slice(start, stop)


def _find_sentence_starts(row: Words) -> list[int]:
    starts = [0]
    for index in range(2, len(row) - _MIN_SENTENCE_WORDS + 1):
        word, mark, next_word = row[index - 2 : index + 1]
        is_end = mark in "?!" or (mark == "." and len(word) > _MAX_ABBREVIATION_LENGTH)
        if is_end and next_word.istitle() and index - starts[-1] >= _MIN_SENTENCE_WORDS:
            starts.append(index)
    return starts
