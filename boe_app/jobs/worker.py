"""The worker, which runs jobs and requeues those whose worker has died."""

import contextlib
import logging
import threading
import time
from typing import Any, NamedTuple

from huey.consumer import Consumer

from boe_app import runtime
from boe_app.errors import BoeError
from boe_app.jobs import tasks
from boe_app.jobs.idle import IdleDetector
from boe_app.jobs.progress import JobStoppedError, ProgressReporter
from boe_app.jobs.queue import Job, JobService
from boe_app.jobs.transport import Queue
from boe_app.storage import jobs
from boe_app.storage.database import StaleGenerationError
from boe_app.workspace import Workspace

_MAX_ATTEMPTS = 3
_PRELOAD_LABEL_COUNT = 8
_HEARTBEAT_INTERVAL_SECONDS = 2
_HEARTBEAT_TIMEOUT_SECONDS = 12
_logger = logging.getLogger(__name__)


class _Heartbeat(NamedTuple):
    heartbeat_count: int
    first_seen_at: float
    """By this process's clock, so that the machines' clocks need not agree."""


class _Subscription(NamedTuple):
    queue: Queue
    consumer: Consumer


class Worker:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._database = workspace.access.database
        self._job_service = JobService(workspace)
        self._running_job: Job | None = None
        self._heartbeats: dict[int, _Heartbeat] = {}
        self._idle_detector = IdleDetector()
        self._subscription: _Subscription | None = None

    def run(self) -> None:
        """Run jobs until the process is interrupted."""
        queue = self._job_service.queue
        threading.Thread(target=self._monitor_jobs, daemon=True).start()
        threading.Thread(target=self._resume_overwrites, daemon=True).start()
        threading.Thread(target=self._preload_torch, daemon=True).start()
        while True:
            queue.handle_job = self.run_job
            consumer = queue.huey.create_consumer(periodic=False, initial_delay=0.05, max_delay=0.2)
            self._subscription = _Subscription(queue, consumer)
            consumer.run()
            if self._subscription is not None:  # Stopped by a signal, not by `_follow_queue`.
                return
            queue = self._job_service.queue

    def run_job(self, job_id: int) -> None:
        """Run the job and store its outcome, unless it is no longer queued."""
        with self._database.begin_write() as connection:
            job = self._running_job = jobs.claim_job(connection, job_id)
            generation = self._database.get_generation(connection)
        if job is None:
            return
        try:
            # After a restore every write of the job fails, including that of its outcome.
            with contextlib.suppress(StaleGenerationError), self._database.require_generation(generation):
                self._run_claimed_job(job)
        finally:
            self._running_job = None

    def _run_claimed_job(self, job: Job) -> None:
        try:
            domain = self._workspace.get_domain_by_id(job.domain_id)
            result = tasks.run_job(job, domain, self._job_service, ProgressReporter(self._database, job))
        except JobStoppedError, StaleGenerationError:
            pass
        except BoeError as error:
            self._update_job(job, "running", state="failed", error=str(error))
        except Exception as error:
            _logger.exception("Job %d failed", job.id)
            self._update_job(job, "running", state="failed", error=f"{type(error).__name__}: {error}")
        else:  # A cancellation after the last progress report is too late: the results are saved.
            self._update_job(job, "running", "cancelled", state="done", done=1, result=result)

    def _preload_torch(self) -> None:
        """Import torch once there is something to train on: it takes seconds, and hundreds of megabytes."""
        while True:
            with contextlib.suppress(BoeError):
                if any(domain.counts().train >= _PRELOAD_LABEL_COUNT for domain in self._workspace.domains()):
                    _ = runtime.Tagger
                    return
            time.sleep(_HEARTBEAT_INTERVAL_SECONDS)

    def _monitor_jobs(self) -> None:
        while True:
            with contextlib.suppress(BoeError):  # The database or the queue is temporarily unreachable.
                if running_job := self._running_job:
                    self._update_job(running_job, "running")
                self._follow_queue()
                self._requeue_lost_jobs()
                self._workspace.access.taggers.evict_erased_texts()
                self._fine_tune_when_idle()
            time.sleep(_HEARTBEAT_INTERVAL_SECONDS)

    def _fine_tune_when_idle(self) -> None:
        with self._database.begin_read() as connection:
            active_count = len(jobs.get_active_jobs(connection))
            activity = active_count, jobs.get_activity_key(connection)
        if self._idle_detector.has_become_idle(activity) and not active_count:
            self._job_service.start_due_fine_tuning()

    def _follow_queue(self) -> None:
        """Restart the consumer if a restore has changed the workspace's id, which names its queue."""
        subscription = self._subscription
        if subscription and not self._running_job and subscription.queue is not self._job_service.queue:
            self._subscription = None
            subscription.consumer.stop()

    def _resume_overwrites(self) -> None:
        """Finish other processes' erasures. Rewriting a large table must not delay heartbeats, hence the thread."""
        while True:
            with contextlib.suppress(BoeError):
                self._database.resume_overwrite()
            time.sleep(_HEARTBEAT_INTERVAL_SECONDS)

    def _requeue_lost_jobs(self) -> None:
        """Requeue the jobs whose worker has died, and those whose message the queue has lost."""
        with self._database.begin_read() as connection:
            active_jobs = jobs.get_active_jobs(connection)
        now = time.monotonic()
        self._heartbeats = {job.id: self._get_heartbeat(job, now) for job in active_jobs}
        queue = self._job_service.queue
        is_idle = not self._running_job and queue.is_empty()
        for job in active_jobs:
            if job.state == "queued":
                if is_idle:
                    queue.enqueue_job(job.id, job.kind)
            elif now - self._heartbeats[job.id].first_seen_at > _HEARTBEAT_TIMEOUT_SECONDS:
                if job.attempts >= _MAX_ATTEMPTS:
                    message = f"its worker died {job.attempts} times, perhaps for lack of memory"
                    self._update_job(job, "running", state="failed", error=message)
                elif self._update_job(job, "running", state="queued", step="", done=0):
                    queue.enqueue_job(job.id, job.kind)

    def _get_heartbeat(self, job: Job, now: float) -> _Heartbeat:
        previous = self._heartbeats.get(job.id)
        if previous and previous.heartbeat_count == job.heartbeat_count:
            return previous
        return _Heartbeat(job.heartbeat_count, now)

    def _update_job(self, job: Job, *expected_states: jobs.JobState, **values: Any) -> bool:
        with self._database.begin_write() as connection:
            return jobs.update_job(connection, job, *expected_states, **values)
