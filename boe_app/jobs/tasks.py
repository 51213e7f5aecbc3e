"""The operation that each kind of job runs."""

from contextlib import suppress
from typing import Any

from boe_app.errors import BoeError
from boe_app.jobs.queue import Job, JobService
from boe_app.progress import Progress
from boe_app.utils.serialization import parse_record
from boe_app.workspace import Domain, PointPlan, Run


def run_job(job: Job, domain: Domain, job_service: JobService, progress: Progress) -> Any:
    """Run `job`, and return its result if the workspace does not store that elsewhere."""
    match job.kind:
        case "train":
            run = domain.models.train(job.options["model"], job.options["seed"], progress)
            job_service.delete_stopped_jobs(domain, "retrain")
            _start_follow_up_jobs(run, domain, job_service)
        case "retrain" if domain.models.is_retraining_due():  # A manual run may have made it unnecessary.
            domain.models.retrain(progress)
            job_service.delete_stopped_jobs(domain, "train")
            job_service.start_job(domain, "rank")
        case "fine_tune" if domain.models.is_fine_tuning_due():
            if (run := domain.models.try_fine_tuning(progress)).is_current:
                _start_follow_up_jobs(run, domain, job_service)
        case "rank":
            domain.models.rank_queue(progress)
        case "point":
            plan_record = {key: value for key, value in job.options.items() if key != "model"}
            domain.results.measure_point(parse_record(PointPlan, plan_record), progress)
        case "audit":
            return domain.review.audit(progress)
        case "experts":
            domain.experts.weigh(progress)
        case "publish":
            domain.experts.publish(progress)
    return None


def _start_follow_up_jobs(run: Run, domain: Domain, job_service: JobService) -> None:
    job_service.start_job(domain, "rank")
    if run.evaluation and run.evaluation.has_f1:
        with suppress(BoeError):  # The run is saved, so the training has not failed. Results offers the curve.
            job_service.measure_curves(domain, [run.model])
