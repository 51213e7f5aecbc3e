"""An input file, with the cached views that format detection and readers share. Lines are streamed."""

import io
import re
import string
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import islice
from pathlib import PurePath
from typing import Any, BinaryIO, Self, TextIO

import chardet
from pydantic_core import from_json

from boe_app.errors import BoeError
from boe_app.formats.archive import Archive
from boe_app.formats.json_array import StreamedArray
from boe_app.formats.validation import validate_as
from boe_app.progress import Progress, ignore_progress

MAX_LINES = 5_000_000
MAX_LINE_CHARACTERS = 10_000_000
MAX_DOCUMENT_MB = 50
JSONL_EXTENSIONS = (".jsonl", ".ndjson")
OBJECT_LINE = re.compile(r'^\{\s*".*\}\s*$', re.MULTILINE)
_HEAD_CHARACTERS = 200_000
_BLOCK_SIZE = 2**18
_SAMPLE_BYTES = 2**21
_SAMPLE_RECORD_COUNT = 5000
_LEADING_SAMPLE_LINES = 30
_NON_ASCII_SAMPLE_LINES = 20_000
_PRINTABLE_ASCII = string.printable.encode()
# Both are 7-bit encodings, so ASCII that contains "+" or "~{" can be misdetected as one of them.
_EXCLUDED_ENCODINGS = ("utf-7", "hz")
# In a short file, the code pages of DOS and other retired systems outscore Windows-1252 by chance.
_ENCODING_ERA = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC


class InputFile:
    def __init__(self, open_binary: Callable[[], BinaryIO], name: str, size: int) -> None:
        self.open_binary = open_binary
        self.extension = PurePath(name).suffix.lower()
        self.size = size
        self.progress: Progress = ignore_progress
        self.encoding: str | None = None
        """The user's choice, or else the detected encoding once text has been read."""
        self.is_sampled = False
        """Whether only the first lines or records are needed."""
        with open_binary() as file:
            self.signature = file.read(4)

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self:
        return cls(partial(io.BytesIO, data), name, len(data))

    @cached_property
    def head(self) -> str:
        """A prefix of the text, long enough to detect the format."""
        with self._open_text(newline="") as file:
            return file.read(_HEAD_CHARACTERS)

    def read_text(self) -> str:
        """Return the whole text, for formats whose parser needs all of it."""
        if self._exceeds_document_limit():
            raise BoeError(f"a document of this format can have at most {MAX_DOCUMENT_MB} MB; split it into several")
        with self._open_text(newline="") as file:
            return file.read()

    def iter_lines(self, *, keep_ends: bool = False) -> Iterator[str]:
        """Yield the lines. Unlike `str.splitlines`, this does not split at U+2028 or U+0085."""
        with self._open_text(newline="" if keep_ends else None) as file:
            while block := file.read(_BLOCK_SIZE):
                if len(line_end := file.readline(MAX_LINE_CHARACTERS)) == MAX_LINE_CHARACTERS:
                    raise BoeError(f"a line has more than {MAX_LINE_CHARACTERS:,} characters; write one row a line")
                block += line_end
                self.progress("Reading the file", file.buffer.tell() / self.size)
                yield from io.StringIO(block, newline="") if keep_ends else block.removesuffix("\n").split("\n")
                if self.is_sampled and file.buffer.tell() > _SAMPLE_BYTES:
                    return

    def iter_nonempty_lines(self) -> Iterator[tuple[int, str]]:
        return ((line_number, line) for line_number, line in enumerate(self.iter_lines(), start=1) if line.strip())

    @cached_property
    def document(self) -> Any:
        """The file as one JSON value, or None if it is JSONL. A large array is a `StreamedArray`."""
        lines = [line for line in self.head.replace("\r", "\n").split("\n") if line.strip()][:100]
        if len(lines) > 1 and isinstance(parse_json(lines[0]), dict | list):
            return None
        is_large = self._exceeds_document_limit() or (self.is_sampled and self.size > _SAMPLE_BYTES)
        if is_large and self.head.lstrip().startswith("["):
            return StreamedArray(partial(self._open_text, ""))
        has_object_lines = not lines or (lines[0].strip() not in ("[", "{") and any(map(OBJECT_LINE.match, lines)))
        may_be_jsonl = has_object_lines or self.extension in JSONL_EXTENSIONS
        if is_large and may_be_jsonl and len(lines) > 1:
            return None
        try:
            return from_json(self.read_text())
        except ValueError as error:
            if may_be_jsonl:
                return None
            raise BoeError(f"this is not valid JSON ({error})") from None

    @property
    def is_array(self) -> bool:
        return isinstance(self.document, list | StreamedArray)

    def iter_records(self) -> Iterator[tuple[int, Any]]:
        """Yield `(row_number, value)` for JSONL lines or JSON array items. An invalid line's value is a BoeError."""
        if self.document is None:
            return ((line_number, parse_json(line)) for line_number, line in self.iter_nonempty_lines())
        items = self.document if self.is_array else [self.document]
        return enumerate(islice(items, _SAMPLE_RECORD_COUNT if self.is_sampled else None), start=1)

    def iter_objects(self) -> Iterator[dict[str, Any]]:
        return (record for _, record in self.iter_records() if isinstance(record, dict))

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.open_binary())

    @cached_property
    def member_names(self) -> list[str]:
        return list(self.archive.sizes)

    def open_member(self, name: str) -> InputFile:
        self.archive.verify_member(name)
        member = InputFile(partial(self.archive.open_member, name), name, self.archive.sizes[name])
        member.encoding, member.is_sampled = self.encoding, self.is_sampled
        return member

    def load_member[T](self, name: str, schema: type[T]) -> T:
        """Return the JSON document of a zip member, validated as `schema`."""
        try:
            return validate_as(schema, self.open_member(name).document, "the file")
        except BoeError as error:
            raise BoeError(f"in {name!r}, {error}") from None

    def _exceeds_document_limit(self) -> bool:
        return self.size > MAX_DOCUMENT_MB * 2**20

    def _detect_encoding(self) -> str:
        # A few ASCII lines identify the language. More would outweigh the rare non-ASCII lines.
        sample = bytearray()
        for line in islice(self._iter_informative_lines(), _LEADING_SAMPLE_LINES + _NON_ASCII_SAMPLE_LINES):
            sample += line
            if len(sample) > 2 * _SAMPLE_BYTES:
                break
        detection = chardet.detect(
            sample, encoding_era=_ENCODING_ERA, max_bytes=2 * _SAMPLE_BYTES, exclude_encodings=_EXCLUDED_ENCODINGS
        )
        if detection["encoding"] is None:
            raise BoeError("this is not a text file; save it as plain text, CSV or JSONL")
        return detection["encoding"]

    def _iter_informative_lines(self) -> Iterator[bytes]:
        """Yield the first lines, and then those that are not printable ASCII."""
        for block_index, block in enumerate(self._iter_blocks()):
            lines = io.BytesIO(block)
            if block_index == 0:
                yield from islice(lines, _LEADING_SAMPLE_LINES)
            if block.translate(None, _PRINTABLE_ASCII):
                yield from (line for line in lines if line.translate(None, _PRINTABLE_ASCII))

    def _iter_blocks(self) -> Iterator[bytes]:
        with self.open_binary() as file:
            while block := file.read(_BLOCK_SIZE):
                yield block + file.readline(_BLOCK_SIZE)
                if self.is_sampled and file.tell() > 2 * _SAMPLE_BYTES:
                    return

    @cached_property
    def _has_too_many_lines(self) -> bool:
        line_counts = (max(block.count(b"\n"), block.count(b"\r")) for block in self._iter_blocks())
        return self.size > MAX_LINES and sum(line_counts) > MAX_LINES

    @contextmanager
    def _open_text(self, newline: str | None) -> Iterator[TextIO]:
        if self._has_too_many_lines:
            raise BoeError(f"the file has more than {MAX_LINES:,} lines; split it into smaller files")
        self.encoding = self.encoding or self._detect_encoding()
        try:
            with io.TextIOWrapper(self.open_binary(), self.encoding, newline=newline) as file:
                if file.read(1) != "\ufeff":  # Codecs such as utf-8 and utf-16-le keep a byte order mark.
                    file.seek(0)
                yield file
        except UnicodeError:
            raise BoeError(
                f"this is not valid {self.encoding} throughout; choose another encoding, or save it as UTF-8"
            ) from None


def parse_json(line: str) -> Any:
    """Return the parsed value, or a BoeError instance, so that an invalid line fails only its row."""
    try:
        return from_json(line)
    except ValueError as error:
        return BoeError(f"this is not one whole JSON object ({str(error).replace('line 1 ', '')})")
