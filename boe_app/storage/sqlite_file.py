"""Connecting to a SQLite file safely, and checking its integrity."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psutil

from boe_app.errors import BoeError, describe_os_error

BUSY_TIMEOUT_SECONDS = 60
_NETWORK_FILE_SYSTEMS = (
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "afs", "davfs", "webdav"),
    *("beegfs", "ceph", "ceph-fuse", "glusterfs", "gpfs", "lustre"),  # Cluster file systems.
    *("gcsfuse", "macfuse", "rclone", "s3fs", "sshfs"),  # Remote storage through FUSE.
    *("9p", "drvfs", "vboxsf", "virtiofs", "vmhgfs-fuse"),  # A virtual machine's shared directories.
)
_PRAGMAS = (
    "foreign_keys=ON",
    "synchronous=FULL",  # An acknowledged answer survives a power failure.
    "secure_delete=ON",  # An erased text is overwritten.
    "cache_size=-32000",
    # Each batch of a large import touches every page of the indexes, which should not be checkpointed each time.
    "wal_autocheckpoint=25000",
    "journal_size_limit=4000000",
)


class SqliteFile:
    """A database file, identified by its inode: SQLite would keep writing to a file that has been deleted."""

    def __init__(self, path: Path) -> None:
        """Create the file if it does not exist."""
        self.path = path
        try:
            if not path.exists():
                path.touch(mode=0o600)  # SQLite gives its journal files the same permissions.
        except OSError as error:
            raise BoeError(f"{path}: {describe_os_error(error)}") from None
        self._file_id = _get_file_id(path)
        # WAL needs memory that all connections share, which a network file system cannot provide.
        self._journal_mode = "TRUNCATE" if is_on_network_file_system(path) else "WAL"

    def connect(self) -> SqliteConnection:
        self.check_unchanged()
        connection = sqlite3.connect(
            f"{self.path.resolve().as_uri()}?mode=rw",
            uri=True,
            timeout=BUSY_TIMEOUT_SECONDS,
            isolation_level=None,  # `Database` begins transactions explicitly.
            check_same_thread=False,
            factory=SqliteConnection,
        )
        try:
            for pragma in (f"journal_mode={self._journal_mode}", *_PRAGMAS):
                connection.execute(f"PRAGMA {pragma}")
            connection.execute("PRAGMA schema_version").fetchall()  # The first read opens the WAL file.
        except sqlite3.Error:
            connection.close()
            raise
        connection.wal_file_id = self._get_wal_file_id()
        return connection

    def check_unchanged(self, connection: SqliteConnection | None = None) -> None:
        """Raise `BoeError` if the file, or the WAL file that `connection` has open, was deleted or replaced."""
        if _get_file_id(self.path) != self._file_id or (
            connection and connection.wal_file_id != self._get_wal_file_id()
        ):
            raise BoeError(f"{self.path} was deleted or replaced while in use, so nothing can be saved; restart boe")

    def _get_wal_file_id(self) -> tuple[int, int] | None:
        return _get_file_id(Path(f"{self.path}-wal"))


class SqliteConnection(sqlite3.Connection):
    wal_file_id: tuple[int, int] | None


def is_on_network_file_system(path: Path) -> bool:
    path = path.resolve()
    mounts = [mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)]
    if not mounts:
        return path.drive.startswith("\\\\")  # A Windows UNC path.
    # Of two mounts on one directory, the later one is visible.
    mount = max(reversed(mounts), key=lambda mount: len(mount.mountpoint))
    return mount.fstype.removeprefix("fuse.") in _NETWORK_FILE_SYSTEMS or "remote" in mount.opts.split(",")


def copy_sqlite_file(source_path: Path, target_path: Path, *, is_immutable: bool = False) -> None:
    """Copy a snapshot page by page. With `is_immutable`, take no lock and create no file beside `source_path`."""
    source_uri = f"{source_path.resolve().as_uri()}?mode=ro&immutable={is_immutable:d}"
    target_path.touch(mode=0o600)
    with (
        closing(sqlite3.connect(source_uri, timeout=BUSY_TIMEOUT_SECONDS, uri=True)) as source,
        closing(sqlite3.connect(target_path)) as target,
    ):
        source.backup(target)


def find_corruption(path: Path) -> str | None:
    """Return the first problem that SQLite's integrity check finds in the file, or None if it is intact."""
    uri = f"{path.resolve().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(uri, timeout=BUSY_TIMEOUT_SECONDS, uri=True)) as connection:
            connection.text_factory = lambda data: data.decode(errors="replace")
            (result,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        if is_corruption_error(error):
            return str(error)
        raise BoeError(f"{path} cannot be checked: {error}") from None
    except UnicodeDecodeError:  # SQLite's error message quotes the corrupt schema.
        return "malformed database schema"
    return None if result == "ok" else str(result).splitlines()[-1]


def is_corruption_error(error: BaseException | None) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _get_file_id(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
