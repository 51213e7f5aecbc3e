"""Starting, listing and cancelling jobs."""

import os
from collections.abc import Collection, Sequence
from typing import Any

from boe_app import jobs
from boe_app.schema.model_specs import DEFAULT_MODEL, get_quick_model
from boe_app.storage import jobs as job_table
from boe_app.storage.jobs import Job, JobKind
from boe_app.utils.serialization import dump_record
from boe_app.workspace import Domain, PointPlan, Workspace
from boe_app.workspace.access import Permission

__all__ = ["Job", "JobKind", "JobService", "is_stopped"]

_REQUIRED_PERMISSIONS: dict[JobKind, Permission] = {
    "train": "measure",
    "retrain": "annotate",
    "fine_tune": "measure",
    "rank": "annotate",
    "point": "measure",
    "audit": "review",
    "experts": "measure",
    "publish": "design",
}
_RETRY_LABEL_COUNT = 10
"""The number of new labels after which a failed or cancelled automatic job is retried."""


def is_stopped(job: Job) -> bool:
    return job.state in ("failed", "cancelled")


class JobService:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._access = workspace.access

    @property
    def queue(self) -> jobs.Queue:
        """Open the queue on first use: most pages only list jobs, which needs only the database."""
        return jobs.open_queue(self._workspace.home, self._workspace.id, os.environ.get("BOE_QUEUE_URL"))

    def start_training(self, domain: Domain, model: str = DEFAULT_MODEL, seed: int = 0) -> None:
        """Train a model and then, if there is a test set, measure its curve."""
        self.start_job(domain, "train", model=model, seed=seed)

    def start_due_jobs(self, domain: Domain) -> None:
        """Start retraining or ranking if either is due. Call it after saving answers."""
        if domain.models.is_retraining_due():
            self._start_automatic_job(domain, "retrain")
        elif domain.models.needs_ranking() and all(job.state == "done" for job in self.get_jobs(domain, "rank")):
            self.start_job(domain, "rank")

    def start_due_fine_tuning(self) -> None:
        """Start fine-tuning one domain for which that is due. Call it when the workspace is idle."""
        for domain in self._workspace.domains():
            if domain.models.is_fine_tuning_due() and self._start_automatic_job(domain, "fine_tune"):
                return

    def replace_erased_models(self) -> None:
        """Start retraining each domain whose current model learned from erased text, unless its `retrain` is off."""
        for domain in self._workspace.domains():
            if domain.models.is_retraining_due() and (run := domain.models.current()) and run.has_erased_text:
                self.start_job(domain, "retrain", labels=domain.counts().train)

    def measure_curves(self, domain: Domain, models: Collection[str] = (DEFAULT_MODEL,)) -> None:
        """Start one job per point, so that several workers can share them. They replace these models' earlier jobs."""
        models = {get_quick_model(model): None for model in models}
        job_options = [
            dump_record(PointPlan, plan) | {"model": model}
            for model in models
            for plan in domain.results.plan_curve(model)
        ]
        self._enqueue_jobs(domain, "point", job_options, replaced_models=models)

    def start_job(self, domain: Domain, kind: JobKind, **options: Any) -> None:
        """Start a job, unless one of the same `kind` is active, as after a double click."""
        self._enqueue_jobs(domain, kind, [options])

    def get_jobs(self, domain: Domain, kind: JobKind) -> list[Job]:
        """Return the latest job of this `kind` or, for a curve, the jobs of all its points."""
        with self._access.begin_read("annotate") as connection:
            return job_table.get_jobs(connection, domain.id, kind)

    def cancel_jobs(self, domain: Domain, kind: JobKind) -> None:
        """Cancel the active jobs of this `kind`. A running job stops at its next progress report."""
        with self._access.begin_write(_REQUIRED_PERMISSIONS[kind]) as connection:
            job_table.cancel_jobs(connection, domain.id, kind)

    def delete_stopped_jobs(self, domain: Domain, kind: JobKind) -> None:
        """Delete the failed and cancelled jobs of this `kind`, so that pages no longer report them."""
        with self._access.begin_write(_REQUIRED_PERMISSIONS[kind]) as connection:
            existing_jobs = job_table.get_jobs(connection, domain.id, kind)
            job_table.delete_jobs(connection, [job.id for job in existing_jobs if is_stopped(job)])

    def _start_automatic_job(self, domain: Domain, kind: JobKind) -> bool:
        """Return False if such a job failed or was cancelled, and too few labels have arrived since."""
        label_count = domain.counts().train
        stopped_jobs = [job for job in self.get_jobs(domain, kind) if is_stopped(job)]
        if stopped_jobs and label_count < stopped_jobs[0].options["labels"] + _RETRY_LABEL_COUNT:
            return False
        self.start_job(domain, kind, labels=label_count)
        return True

    def _enqueue_jobs(
        self,
        domain: Domain,
        kind: JobKind,
        job_options: Sequence[dict[str, Any]],
        replaced_models: Collection[str] = (),
    ) -> None:
        """Without `replaced_models`, do nothing while a job of this `kind` is active."""
        queue = self.queue
        with self._access.begin_write(_REQUIRED_PERMISSIONS[kind]) as connection:
            existing_jobs = job_table.get_jobs(connection, domain.id, kind)
            if not replaced_models and any(job.is_active for job in existing_jobs):
                return
            # A running job stops when its row is deleted. Another model's curve continues.
            job_table.delete_jobs(
                connection,
                [job.id for job in existing_jobs if not job.is_active or job.options.get("model") in replaced_models],
            )
            # Automatic fine-tuning would occupy the worker for minutes. It starts again at the next pause.
            job_table.delete_active_jobs(connection, "fine_tune")
            job_ids = [job_table.add_job(connection, domain.id, kind, options) for options in job_options]
        for job_id in job_ids:
            queue.enqueue_job(job_id, kind)
