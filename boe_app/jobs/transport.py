"""The message queue that delivers job ids to workers."""

import logging
import os
import sqlite3
from collections.abc import Callable
from functools import cache
from pathlib import Path

from huey import Huey, PriorityRedisHuey, SqliteHuey
from huey.serializer import JSONSerializer
from redis import RedisError

from boe_app.errors import BoeError
from boe_app.storage.jobs import JobKind
from boe_app.storage.sqlite_file import is_corruption_error

# Higher runs first. Annotators wait for the first three; a curve has many points, and runs last.
_PRIORITIES: dict[JobKind, int] = {
    "train": 5,
    "retrain": 4,
    "rank": 3,
    "publish": 2,
    "audit": 1,
    "experts": 1,
    "point": 0,
    "fine_tune": 0,
}
_CONNECTION_ERRORS = (OSError, RedisError, sqlite3.Error)
_logger = logging.getLogger(__name__)


class Queue:
    """A queue in a SQLite file or, with `BOE_QUEUE_URL`, in Redis."""

    def __init__(self, home: Path, workspace_id: str, url: str | None) -> None:
        self.handle_job: Callable[[int], None] = lambda job_id: None
        self.huey: Huey
        self._path = None if url else home / "queue.db"
        self._is_reachable = True
        # huey's default serializer is pickle, which would let anyone who can write to the queue execute code.
        options = {"results": False, "serializer": JSONSerializer()}
        if url:
            try:
                self.huey = PriorityRedisHuey(f"boe_{workspace_id}", url=url, **options)
            except ValueError:  # Its message can quote a part of the password.
                raise BoeError("BOE_QUEUE_URL has the form redis://HOST:PORT/NUMBER, with a PORT up to 65535") from None
        else:
            # No WAL: it is unsafe on a network file system, and these transactions are too short to gain from it.
            self.huey = SqliteHuey(
                "boe", filename=str(self._path), timeout=30, journal_mode="truncate", create_tables=False, **options
            )
            self._call(self._create_file)
        self._task = self.huey.task(name="job")(lambda job_id: self.handle_job(job_id))

    def enqueue_job(self, job_id: int, kind: JobKind) -> None:
        self._call(lambda: self._task(job_id, priority=_PRIORITIES[kind]))

    def is_empty(self) -> bool:
        """An idle worker calls this every few seconds, so it logs the start and the end of an outage."""
        try:
            # Unlike the count, which an index answers, this reads the pages that a worker reads.
            is_empty = not self._call(lambda: self.huey.storage.enqueued_items(1))
        except BoeError as error:
            if self._is_reachable:
                _logger.warning("boe: %s", error)
            self._is_reachable = False
            raise
        if not self._is_reachable:
            _logger.warning("boe: the job queue can be reached again")
        self._is_reachable = True
        return is_empty

    def _call[Result](self, operation: Callable[[], Result]) -> Result:
        try:
            try:
                return operation()
            except sqlite3.DatabaseError as error:
                if not (is_corruption_error(error) or "no such table" in str(error)):
                    raise
                self._rebuild_file()
                return operation()
        except _CONNECTION_ERRORS as error:
            remedy = f"check that {self._path} is writable" if self._path else "check BOE_QUEUE_URL and the server"
            raise BoeError(f"the job queue cannot be reached ({error}); {remedy}. Jobs wait until it can") from error

    def _create_file(self) -> None:
        assert self._path
        self._path.touch(mode=0o600)
        self.huey.storage.initialize_schema()

    def _rebuild_file(self) -> None:
        """The queue holds only job ids, which workers enqueue again. Other processes keep their open file."""
        assert self._path
        self.huey.storage.close()
        os.truncate(self._path, 0)
        self._create_file()
        _logger.warning("boe: %s was corrupt, and has been rebuilt; no job is lost", self._path)


def _is_not_connection_error(record: logging.LogRecord) -> bool:
    is_poll = record.msg in ("Error reading from queue", "Error enqueueing scheduled tasks.")
    return not (is_poll and record.exc_info and isinstance(record.exc_info[1], _CONNECTION_ERRORS))


# huey logs a traceback for each failed poll, several times a second. `Queue.is_empty` reports the outage once.
for _process_name in ("Worker", "Scheduler"):
    logging.getLogger(f"huey.consumer.{_process_name}").addFilter(_is_not_connection_error)


@cache
def open_queue(home: Path, workspace_id: str, url: str | None) -> Queue:
    return Queue(home, workspace_id, url)
