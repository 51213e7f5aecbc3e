"""Writing a command's output file."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from boe_app.errors import BoeError, describe_os_error
from boe_app.utils.temporary_directories import TemporaryDirectories
from boe_app.workspace.workspace import get_default_home


@contextmanager
def open_output_file(path: Path) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` once it is completely written."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            with path.open("wb") as file:
                yield file
            return
        # An anonymous file leaves nothing on disk if the process is killed.
        with tempfile.TemporaryFile(dir=path.resolve().parent) as anonymous_file:
            yield anonymous_file
            anonymous_file.seek(0)
            _replace_file(path.resolve(), anonymous_file)
    except OSError as error:
        raise BoeError(f"{path}: {describe_os_error(error)}") from None


def _replace_file(path: Path, content: BinaryIO) -> None:
    with TemporaryDirectories(get_default_home().expanduser()).create_directory(path.parent) as directory:
        draft_path = directory / "draft"
        with draft_path.open("wb") as file:
            shutil.copyfileobj(content, file)
        if path.exists():
            shutil.copymode(path, draft_path)
        draft_path.replace(path)
