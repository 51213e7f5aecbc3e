"""Printing results to stdout, and messages and progress to stderr."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tqdm import tqdm

from boe_app import cli
from boe_app.progress import Progress

_LOG_INTERVAL_SECONDS = 10


def print_message(*lines: str) -> None:
    for line in lines:
        print(_escape_unprintable(line), file=sys.stderr)


@contextmanager
def show_progress() -> Iterator[Progress]:
    """Show a progress bar on a terminal, and otherwise print one line every `_LOG_INTERVAL_SECONDS`."""
    is_terminal = sys.stderr.isatty()
    last_log_time = time.monotonic()
    bar_format = "{desc} {percentage:3.0f}% |{bar:30}| {elapsed}"
    with tqdm(total=1, bar_format=bar_format, leave=False, delay=0.3, miniters=0, disable=not is_terminal) as bar:

        def report_progress(step: str, fraction: float) -> None:
            nonlocal last_log_time
            if is_terminal:
                bar.set_description_str(step, refresh=False)
                bar.update(fraction - bar.n)
            elif time.monotonic() - last_log_time > _LOG_INTERVAL_SECONDS:
                last_log_time = time.monotonic()
                print_message(f"{step}: {fraction:.0%}")

        yield report_progress


@contextmanager
def open_output(path: Path | None) -> Iterator[BinaryIO]:
    """Open stdout, or a file that replaces `path` once it is completely written."""
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        with cli.open_output_file(path) as file:
            yield file


def print_json_lines(records: Iterable[object]) -> None:
    for record in records:
        print(json.dumps(record))


def print_table(header: list[str], rows: Iterable[Iterable[object]]) -> None:
    lines = [header, *([_format_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    with open_output(None) as output:
        for cells in lines:
            line = "  ".join(map(str.ljust, cells, widths, strict=True))
            output.write(f"{line.rstrip()}\n".encode())


def print_lines(*lines: str) -> None:
    with open_output(None) as output:
        output.writelines(f"{_escape_unprintable(line)}\n".encode() for line in lines)


def print_section(title: str, rows: Sequence[Mapping[str, object]], limit: int | None = None) -> None:
    """Print the first `limit` of `rows` as a table under `title`, or nothing if there are none."""
    if rows[:limit]:
        print_section_title(title, len(rows), limit)
        print_table(list(rows[0]), (row.values() for row in rows[:limit]))


def print_section_title(title: str, row_count: int, limit: int | None) -> None:
    is_truncated = limit is not None and row_count > limit
    print_lines("", f"{title} (the first {limit:,} of {row_count:,}; --limit shows more)" if is_truncated else title)


def _format_cell(value: object) -> str:
    if value is None:
        return "-"
    return f"{round(value, 2):g}" if isinstance(value, float) else _escape_unprintable(str(value))


def _escape_unprintable(text: str) -> str:
    """Escape control characters: names come from files, and must not move the cursor or start a line."""
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
