"""Streaming the entries of prediction logs, in constant memory."""

import codecs
import gzip
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from io import BufferedIOBase, BufferedReader
from typing import Annotated

from pydantic import Field, TypeAdapter

from boe_app.errors import BoeError
from boe_app.progress import Progress
from boe_app.text.spans import Span, Utterance

_GZIP_SIGNATURE = b"\x1f\x8b"
_MAX_LINE_BYTES = 2**21
_PROGRESS_INTERVAL = 5000

type _Probability = Annotated[float, Field(ge=0, le=1)]


@dataclass(slots=True)
class LoggedSpan:
    start: int
    end: int
    label: str
    confidence: _Probability | None = None


@dataclass(slots=True)
class LogEntry:
    """One line of a log. The first release wrote neither `intent_confidence` nor `time`."""

    text: str
    spans: list[LoggedSpan]
    intent: str | None = None
    requested: tuple[str, ...] = ()
    intent_confidence: _Probability | None = None
    time: datetime | None = None

    def __post_init__(self) -> None:
        if not all(0 <= span.start < span.end <= len(self.text) for span in self.spans):
            raise ValueError("a span lies outside the text")

    @property
    def day(self) -> date | None:
        """The date in the time zone of the server that wrote the entry."""
        return self.time.date() if self.time else None

    def to_utterance(self) -> Utterance:
        spans = tuple(Span(span.start, span.end, span.label, confidence=span.confidence) for span in self.spans)
        return Utterance(self.text, spans, self.requested, self.intent)


_ENTRY_ADAPTER = TypeAdapter(LogEntry)


@dataclass
class LogReader:
    """Skips invalid lines and counts them: a log that is being written, or whose server was killed, has some."""

    broken_line_count: int = 0
    first_broken_line: tuple[str, int] | None = None
    """The name of its file, and its line number."""
    truncated_names: list[str] = field(default_factory=list)
    """The gzip files that could not be decompressed to their end."""

    def iter_entries(self, file: BufferedReader, name: str, size: int, progress: Progress) -> Iterator[LogEntry]:
        """`file` may be compressed with gzip. `size` is 0 for a pipe."""
        has_entries = has_foreign_lines = False
        for line_number, line in enumerate(self._iter_lines(file, name), start=1):
            if size and line_number % _PROGRESS_INTERVAL == 0:
                progress("Reading the log", min(file.tell() / size, 1))
            try:
                entry = _ENTRY_ADAPTER.validate_json(line.removeprefix(codecs.BOM_UTF8))
            except ValueError:
                if line.strip():
                    self.broken_line_count += 1
                    self.first_broken_line = self.first_broken_line or (name, line_number)
                    has_foreign_lines |= line.endswith(b"\n") or not line.startswith(b"{")
            else:
                has_entries = True
                yield entry
        if has_foreign_lines and not has_entries:
            raise BoeError(f"{name} is not a log of `boe serve --log`: no line is a JSON object with text and spans")

    def _iter_lines(self, file: BufferedReader, name: str) -> Iterator[bytes]:
        stream: BufferedIOBase = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(_GZIP_SIGNATURE) else file
        try:
            yield from iter(partial(stream.readline, _MAX_LINE_BYTES), b"")
        except EOFError, gzip.BadGzipFile, zlib.error:
            self.truncated_names.append(name)
