"""Read a file in any format and encoding. Errors name the file and the row."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Unpack

from boe_app.errors import BoeError
from boe_app.formats.dataset import Dataset
from boe_app.formats.dataset_builder import DatasetBuilder, RowLimitError
from boe_app.formats.detection import detect_format, unwrap_single_member
from boe_app.formats.input_file import InputFile
from boe_app.formats.options import Layout, ReadOptions
from boe_app.formats.registry import FORMATS, READ_FORMATS
from boe_app.progress import Progress, ignore_progress
from boe_app.utils.arguments import require_type
from boe_app.utils.garbage_collection import pause_garbage_collection

MAX_FILE_MB = 200
MAX_HEADER_ROW = 10_000


def read_file(path: Path | str, *, progress: Progress = ignore_progress, **options: Unpack[ReadOptions]) -> Dataset:
    """Read the file at `path`. An invalid file raises BoeError; an invalid row goes to `Dataset.row_errors`."""
    name = str(path)
    path = Path(path)
    try:
        if path.is_file():
            input_file = InputFile(lambda: path.open("rb"), name, path.stat().st_size)
        else:
            with path.open("rb") as pipe:  # A pipe can be read only once.
                input_file = InputFile.from_bytes(pipe.read(MAX_FILE_MB * 2**20 + 1), name)
        return _read_dataset(input_file, name, options, Layout(), progress)
    except OSError as error:
        raise BoeError(f"{name}: {error.strerror}") from None


def read_bytes(
    data: bytes,
    name: str,
    *,
    layout: Layout | None = None,
    progress: Progress = ignore_progress,
    **options: Unpack[ReadOptions],
) -> Dataset:
    """Read in-memory content, such as an upload. `layout` receives what was detected, even if reading then fails."""
    return _read_dataset(InputFile.from_bytes(data, name), name, options, layout or Layout(), progress)


def parse_lines[Row](data: bytes, name: str, parse: Callable[[str], Row]) -> Iterator[Row]:
    """Yield `parse(line)` for each nonempty line. Raise BoeError at the first invalid line."""
    with _prefix_errors(name):
        lines = list(InputFile.from_bytes(data, name).iter_nonempty_lines())
    for line_number, line in lines:
        try:
            yield parse(line)
        except BoeError as error:
            raise BoeError(f"{name}, row {line_number}: {error}") from None


def _read_dataset(
    input_file: InputFile, name: str, options: ReadOptions, layout: Layout, progress: Progress
) -> Dataset:
    _check_options(options)
    if input_file.size > MAX_FILE_MB * 2**20:
        raise BoeError(f"{name} is larger than {MAX_FILE_MB} MB: split it into smaller files")
    progress("Reading the file", 0)
    input_file.encoding, input_file.is_sampled = options.get("encoding"), bool(options.get("max_rows"))
    with _prefix_errors(name), pause_garbage_collection():
        try:
            input_file = unwrap_single_member(input_file)
            format = options.get("format") or detect_format(input_file, options)
            builder = DatasetBuilder(Dataset(name, format, layout=layout), options)
            input_file.progress = progress
            with suppress(RowLimitError):
                FORMATS[format].load_module().read_dataset(input_file, builder)
        finally:
            layout.encoding = input_file.encoding
        if options.get("sheet") is not None and not layout.sheets:
            raise BoeError(f"a sheet was chosen, but this file is read as {format}, which has no sheets")
        if options.get("header_row") and layout.header_row is None:
            raise BoeError(f"a header row was chosen, but this file is read as {format}, which has no header")
        return builder.build_dataset()


def _check_options(options: ReadOptions) -> None:
    for name in ("format", "encoding", "sheet", "column", "unmarked"):
        if (value := options.get(name)) is not None:
            require_type(value, str, name)
    if (ask := options.get("ask")) is not None and not callable(ask):
        raise BoeError(f"ask must be a function, got {type(ask).__name__}")
    if (format := options.get("format")) is not None and format not in READ_FORMATS:
        raise BoeError(f"cannot read the format {format!r}; choose from {', '.join(READ_FORMATS)}")
    if not 0 <= (header_row := options.get("header_row") or 0) <= MAX_HEADER_ROW:
        raise BoeError(f"header_row must be between 0 (no header) and {MAX_HEADER_ROW:,}, got {header_row}")
    if (unmarked := options.get("unmarked")) not in (None, "waiting", "labelled"):
        raise BoeError(f"unmarked must be 'waiting' or 'labelled', got {unmarked!r}")
    if (encoding := options.get("encoding")) is not None:
        try:
            "a".encode(encoding)
        except LookupError, ValueError:
            raise BoeError(f"the encoding {encoding!r} is unknown; use a name such as utf-8 or windows-1252") from None


@contextmanager
def _prefix_errors(file_name: str) -> Iterator[None]:
    try:
        yield
    except BoeError as error:
        error.args = (f"{file_name}: {error}",)
        raise
