"""Queries on jobs. A job's row holds its state; the queue carries only its id."""

from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, delete, select, update

from boe_app.storage import rows
from boe_app.storage.tables import annotations, jobs, runs

JobKind = Literal["train", "retrain", "fine_tune", "rank", "point", "audit", "experts", "publish"]
JobState = Literal["queued", "running", "done", "failed", "cancelled"]
ACTIVE_STATES: tuple[JobState, ...] = ("queued", "running")


@dataclass(frozen=True, slots=True)
class Job:
    id: int
    domain_id: int
    kind: JobKind
    options: dict[str, Any]
    state: JobState
    step: str
    done: float
    error: str | None
    result: Any
    attempts: int
    heartbeat_count: int = field(compare=False)

    @property
    def is_active(self) -> bool:
        return self.state in ACTIVE_STATES


def _select_jobs(connection: Connection, *conditions: ColumnElement[bool]) -> list[Job]:
    columns = jobs.c[
        "id", "domain_id", "kind", "options", "state", "step", "done", "error", "result", "attempts", "heartbeat_count"
    ]
    query = select(*columns).where(*conditions).order_by(jobs.c.id)
    return [Job(*row) for row in connection.execute(query)]


def get_job(connection: Connection, job_id: int) -> Job | None:
    return next(iter(_select_jobs(connection, jobs.c.id == job_id)), None)


def get_jobs(connection: Connection, domain_id: int, kind: JobKind) -> list[Job]:
    return _select_jobs(connection, jobs.c.domain_id == domain_id, jobs.c.kind == kind)


def get_active_jobs(connection: Connection) -> list[Job]:
    return _select_jobs(connection, jobs.c.state.in_(ACTIVE_STATES))


def add_job(connection: Connection, domain_id: int, kind: JobKind, options: dict[str, Any]) -> int:
    return rows.insert_row(connection, jobs, domain_id=domain_id, kind=kind, options=options, state="queued")


def delete_jobs(connection: Connection, job_ids: list[int]) -> None:
    connection.execute(delete(jobs).where(jobs.c.id.in_(job_ids)))


def delete_active_jobs(connection: Connection, kind: JobKind) -> None:
    connection.execute(delete(jobs).filter_by(kind=kind).where(jobs.c.state.in_(ACTIVE_STATES)))


def get_activity_key(connection: Connection) -> tuple[int, ...]:
    """Return a value that changes with every new annotation, run or job in the workspace."""
    return tuple(rows.get_last_id(connection, table) for table in (annotations, runs, jobs))


def update_job(connection: Connection, job: Job, *expected_states: JobState, **values: Any) -> bool:
    """Update `job` if it is in one of `expected_states` and on the same attempt. Return whether it was updated."""
    statement = update(jobs).filter_by(id=job.id, attempts=job.attempts).where(jobs.c.state.in_(expected_states))
    return connection.execute(statement.values(heartbeat_count=jobs.c.heartbeat_count + 1, **values)).rowcount == 1


def claim_job(connection: Connection, job_id: int) -> Job | None:
    """Start the next attempt of a queued job and return it. Return None if the job is not queued."""
    job = get_job(connection, job_id)
    if job and update_job(connection, job, "queued", state="running", attempts=job.attempts + 1):
        return get_job(connection, job_id)
    return None


def cancel_jobs(connection: Connection, domain_id: int, kind: JobKind) -> None:
    statement = update(jobs).filter_by(domain_id=domain_id, kind=kind).where(jobs.c.state.in_(ACTIVE_STATES))
    connection.execute(statement.values(state="cancelled"))
