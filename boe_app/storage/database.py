"""The database, on SQLite or PostgreSQL, with its transactions and locks."""

import errno
import secrets
import sqlite3
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import cast

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, QueuePool, create_engine, func, inspect, make_url, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from boe_app.errors import BoeError
from boe_app.storage import overwriting, settings
from boe_app.storage.sqlite_file import (
    BUSY_TIMEOUT_SECONDS,
    SqliteConnection,
    SqliteFile,
    copy_sqlite_file,
    is_corruption_error,
)
from boe_app.storage.sqlite_pages import has_stale_copy
from boe_app.utils.temporary_directories import TemporaryDirectories

FORMAT_VERSION = "2"
_ADVISORY_LOCKS = {"write": 0xB0E1, "design": 0xB0E2, "opening": 0xB0E3}
_LOCK_POLL_SECONDS = 0.005
_OVERWRITE_WAIT_SECONDS = 0.5
_OVERWRITE_RETRY_SECONDS = 1


class StaleGenerationError(BoeError):
    """A restore has replaced the data that an operation read."""


class Database:
    def __init__(self, location: Path | str, home: Path | None = None, description: str | None = None) -> None:
        """`location` is a PostgreSQL URL, or the path of a SQLite file, which is created if it does not exist.

        `home` is the workspace's directory on this machine. `description` is the database's name in error messages.
        """
        self._file: SqliteFile | None = None
        if isinstance(location, Path):
            self._file = SqliteFile(location)
            self.name = str(location)
            self._engine = create_engine(
                "sqlite://", creator=self._connect_sqlite, poolclass=QueuePool, hide_parameters=True, max_overflow=60
            )
        else:
            url = _parse_postgresql_url(location)
            self.name = url.set(query={}).render_as_string(hide_password=True)
            self._engine = create_engine(
                url, connect_args={"connect_timeout": 10}, hide_parameters=True, max_overflow=60, pool_pre_ping=True
            )
        self.description = description or f"the workspace {self.name}"
        self.home = home
        self._thread_write_lock = threading.Lock()
        self._closed_event = threading.Event()
        self._required_generation: ContextVar[str | None] = ContextVar("required_generation", default=None)

    @property
    def path(self) -> Path | None:
        """The SQLite file, or None on PostgreSQL."""
        return self._file.path if self._file else None

    def begin_read(self) -> AbstractContextManager[Connection]:
        """Begin a transaction that reads one snapshot."""
        return self._begin_transaction("BEGIN" if self._file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    @contextmanager
    def begin_write(self) -> Iterator[Connection]:
        """Begin a transaction that holds the only write lock, so that what it reads stays valid until it ends."""
        with self._begin_sqlite_write() if self._file else self._begin_postgresql_write() as connection:
            generation = self._required_generation.get()
            if generation is not None and generation != self.get_generation(connection):
                raise StaleGenerationError(
                    "the workspace was restored from a backup during this operation; run it again"
                )
            yield connection

    @contextmanager
    def hold_lock(self, name: str) -> Iterator[None]:
        """Hold a lock across processes and transactions. It is released if the process dies."""
        if self._file:
            with self._hold_file_lock(name):
                yield
        else:
            with self._begin_transaction("SELECT 1") as connection:
                connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCKS[name])))
                yield

    @staticmethod
    def get_generation(connection: Connection) -> str:
        """Return a value that every restore replaces with a random one. It is empty until the first restore."""
        return settings.get_setting(connection, "generation") or ""

    @staticmethod
    def renew_generation(connection: Connection) -> None:
        settings.set_setting(connection, "generation", secrets.token_hex(16))

    @contextmanager
    def require_generation(self, generation: str) -> Iterator[None]:
        """Make each write in this context raise `StaleGenerationError` once a restore has replaced `generation`."""
        with self._required_generation.set(generation):
            yield

    @contextmanager
    def replace_file(self) -> Iterator[None]:
        """Block writers while the caller replaces the SQLite file, and then use the new file."""
        assert self._file
        with self._hold_sqlite_write_lock():
            self._engine.dispose()
            yield
            self._file = SqliteFile(self._file.path)

    def get_format_version(self) -> str | None:
        """Return the Alembic revision, or None for an empty database."""
        with self.begin_read() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return None
            return str(connection.scalar(text("SELECT version_num FROM alembic_version")))

    def overwrite_deleted_data(self, texts: Collection[str] | None = None) -> None:
        """Remove what deleted rows have left in the database's files, and any abandoned temporary directory.

        If a long read still needs the deleted rows, return and finish in the background. The request is stored, so
        that a worker or the next process to open the database finishes it if this process exits first.

        Writers wait while the tables are rewritten. Given all deleted `texts`, SQLite's are rewritten only if its
        file still has a copy of one, which is rare.
        """
        self.remove_abandoned_directories()
        if self._file and texts is not None:
            self._request_overwrite([overwriting.FINAL_STEP])
            if texts and self._may_have_stale_copy(self._file.path, texts):
                self._request_overwrite(overwriting.get_all_steps())
        else:
            self._request_overwrite(overwriting.get_all_steps())
        deadline = time.monotonic() + _OVERWRITE_WAIT_SECONDS
        while not self.resume_overwrite():
            if time.monotonic() > deadline:
                threading.Thread(target=self._retry_overwrite, daemon=True).start()
                return
            time.sleep(_OVERWRITE_WAIT_SECONDS / 10)

    def resume_overwrite(self) -> bool:
        """Continue a pending `overwrite_deleted_data` without waiting for readers. Return whether none remains."""
        while True:
            with self.begin_read() as connection:
                request = settings.get_setting(connection, overwriting.PENDING_SETTING)
            if request is None:
                return True
            request_id, *steps = request.split()
            remaining_steps = self._run_overwrite_steps(steps)
            if remaining_steps == steps:
                return False
            with self.begin_write() as connection:
                if settings.get_setting(connection, overwriting.PENDING_SETTING) == request:  # No newer request.
                    remaining_request = " ".join([request_id, *remaining_steps]) if remaining_steps else None
                    settings.set_setting(connection, overwriting.PENDING_SETTING, remaining_request)

    def remove_abandoned_directories(self) -> None:
        if self.home:
            TemporaryDirectories(self.home).remove_abandoned()

    def close(self) -> None:
        self._closed_event.set()
        self._engine.dispose()

    def _request_overwrite(self, steps: list[str]) -> None:
        with self.begin_write() as connection:
            pending_steps = (settings.get_setting(connection, overwriting.PENDING_SETTING) or "").split()[1:]
            merged_steps = [step for step in overwriting.get_all_steps() if step in (*steps, *pending_steps)]
            request = " ".join([secrets.token_hex(8), *merged_steps])
            settings.set_setting(connection, overwriting.PENDING_SETTING, request)

    def _may_have_stale_copy(self, path: Path, texts: Collection[str]) -> bool:
        """Search a snapshot of the SQLite file, which blocks no writer."""
        try:
            with TemporaryDirectories(path.parent).create_directory(path.parent) as directory:
                copy_sqlite_file(path, directory / "snapshot.db")
                return has_stale_copy(directory / "snapshot.db", texts)
        except OSError, sqlite3.Error:
            return True

    def _run_overwrite_steps(self, steps: list[str]) -> list[str]:
        with self._connect_with_autocommit() as connection:
            if not self._file:
                return overwriting.run_postgresql_steps(connection, steps)
            with self._hold_sqlite_write_lock():
                return overwriting.run_sqlite_steps(connection, steps)

    def _retry_overwrite(self) -> None:
        while not self._closed_event.wait(_OVERWRITE_RETRY_SECONDS):
            with suppress(BoeError):  # The database is temporarily unreachable.
                if self.resume_overwrite():
                    return

    def _connect_sqlite(self) -> SqliteConnection:
        assert self._file
        return self._file.connect()

    def _begin_postgresql_write(self) -> AbstractContextManager[Connection]:
        return self._begin_transaction(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCKS['write']})")

    @contextmanager
    def _begin_sqlite_write(self) -> Iterator[Connection]:
        assert self._file
        with self._hold_sqlite_write_lock():
            with self._begin_transaction("BEGIN IMMEDIATE") as connection:
                sqlite_connection = cast(SqliteConnection, connection.connection.driver_connection)
                self._file.check_unchanged(sqlite_connection)
                yield connection
            self._file.check_unchanged(sqlite_connection)  # Only a commit to the current files is acknowledged.

    @contextmanager
    def _hold_sqlite_write_lock(self) -> Iterator[None]:
        """Serialize all commits and checkpoints, including the automatic checkpoint that follows a commit.

        SQLite's own write lock does not cover checkpoints. Before version 3.51.3, one that overlaps another
        connection's commit can corrupt the file (the "WAL-reset bug").
        """
        # Threads queue on the first lock, which is fairer and faster than polling the second.
        with self._thread_write_lock, self._hold_file_lock("write", BUSY_TIMEOUT_SECONDS):
            yield

    @contextmanager
    def _hold_file_lock(self, name: str, timeout: float = -1) -> Iterator[None]:
        assert self._file
        self._file.check_unchanged()  # FileLock would recreate a deleted directory.
        lock = FileLock(self._file.path.with_suffix(f".{name}.lock"), mode=0o600)
        with ExitStack() as stack:
            try:
                stack.enter_context(lock.acquire(timeout, _LOCK_POLL_SECONDS))
            except Timeout:
                raise BoeError(f"{self.description} has been locked for {timeout} seconds; try again later") from None
            except OSError as error:
                raise BoeError(f"{self.description} cannot be used: {error.strerror}{_get_remedy(error)}") from None
            yield

    @contextmanager
    def _connect_with_autocommit(self) -> Iterator[Connection]:
        with self._translate_errors(), self._engine.connect() as connection:
            yield connection if self._file else connection.execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def _begin_transaction(self, begin_statement: str) -> Iterator[Connection]:
        with self._translate_errors(), self._engine.begin() as connection:
            connection.exec_driver_sql(begin_statement)
            yield connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise BoeError(f"{self.description} cannot be used: {cause}{_get_remedy(error.orig)}") from error


def _get_remedy(error: BaseException | None) -> str:
    os_code, sqlite_code = getattr(error, "errno", 0), getattr(error, "sqlite_errorcode", 0) & 0xFF
    if is_corruption_error(error):
        return "; `boe restore FILE` replaces it with a backup"
    if os_code in (errno.EACCES, errno.EROFS) or sqlite_code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return "; make its directory and files writable, or set BOE_HOME to a writable copy"
    if os_code in (errno.ENOSPC, errno.EDQUOT) or sqlite_code == sqlite3.SQLITE_FULL:
        return "; free some space on its disk"
    return ""


def _parse_postgresql_url(address: str) -> URL:
    try:
        url = make_url(address)
    except ArgumentError, ValueError:
        url = URL.create("unknown")
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BoeError("a database URL has the form postgresql://USER:PASSWORD@HOST/DATABASE")
    return url.set(drivername="postgresql+psycopg")
