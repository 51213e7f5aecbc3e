"""Zip files, whose members are streamed."""

import io
import weakref
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any, BinaryIO

from boe_app.errors import BoeError

MAX_UNPACKED_MB = 200
ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_BLOCK_BYTES = 2**18


class Archive:
    def __init__(self, file: BinaryIO) -> None:
        """Take ownership of `file`."""
        weakref.finalize(self, file.close)
        with wrap_unpacking_errors("zip file"):
            self._zip_file = zipfile.ZipFile(file)
        members = self._zip_file.infolist()
        # zipfile never inflates a member past its declared size, but it sets no such bound for bzip2 and LZMA.
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise BoeError("this zip uses a compression method other than deflate; unpack it and import its files")
        check_unpacked_size(sum(member.file_size for member in members))
        self.sizes = {
            member.filename: member.file_size
            for member in members
            if not member.filename.endswith("/") and not PurePath(member.filename).name.startswith(".")
        }
        """The unpacked size by path, without directories and the hidden files that macOS adds."""

    def open_member(self, name: str) -> BinaryIO:
        member: Any = self._zip_file.open(name)
        return io.BufferedReader(member, _BLOCK_BYTES)

    def verify_member(self, name: str) -> None:
        """Check the CRC, so that readers need not handle decompression errors."""
        with wrap_unpacking_errors("zip file"), self._zip_file.open(name) as member:
            while member.read(_BLOCK_BYTES):
                pass


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_MB * 2**20:
        raise BoeError(f"the file unpacks to more than {MAX_UNPACKED_MB} MB; split it into smaller files")


@contextmanager
def wrap_unpacking_errors(file_type: str) -> Iterator[None]:
    """Convert any exception to BoeError: parsers of binary formats raise arbitrary types on a corrupt file."""
    try:
        yield
    except BoeError:
        raise
    except Exception as error:
        raise BoeError(f"this is not a valid {file_type}, or it is damaged or encrypted; export it again") from error
