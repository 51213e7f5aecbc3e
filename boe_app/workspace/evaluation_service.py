"""A domain's side of the release gate: its runs as models to evaluate, and its test set."""

from __future__ import annotations  # `dataclass` would otherwise evaluate `runtime.Tagger`, and import torch.

from collections.abc import Mapping
from dataclasses import dataclass, field

from boe_app import runtime
from boe_app.errors import BoeError
from boe_app.evaluation.gate import GateOptions, GateResult, ModelOutput, run_gate
from boe_app.progress import Progress, ignore_progress
from boe_app.storage import runs, utterances
from boe_app.storage.runs import Run
from boe_app.storage.slot_index import SlotIndex
from boe_app.storage.utterances import Filter
from boe_app.text.spans import Utterance
from boe_app.utils.arguments import to_int
from boe_app.workspace.access import DomainService
from boe_app.workspace.run_scores import RunScorer
from boe_app.workspace.test_set import TestSet


@dataclass(frozen=True)
class LoadedModel:
    """A model that `boe_app.evaluate` can score."""

    name: str
    tagger: runtime.Tagger
    trained_hashes: frozenset[int] | None = None
    slot_aliases: Mapping[str, str] = field(default_factory=dict)
    """The current name of each renamed or merged slot of its domain."""
    service: EvaluationService | None = None
    """That of its domain; None for a model file."""


class EvaluationService(DomainService):
    def load_model(self, run_id: int | None = None, progress: Progress = ignore_progress) -> LoadedModel:
        """Return a run's model. By default it is the current one or, with no run, the virtual domain."""
        self._access.require_permission("measure")
        if run_id is None:
            tagger, run_id = self._taggers.require_tagger(self._domain, progress)
        else:
            run_id = self._get_run(run_id).id
            progress("Loading the model", 0)
            tagger = self._taggers.get_run_tagger(run_id, self._get_slots())
        with self._begin_read("measure") as connection:
            trained_hashes = frozenset[int]() if run_id is None else runs.get_seen_hashes(connection, run_id)
            aliases = SlotIndex(connection, self._domain_id).get_aliases()
        return LoadedModel(self._format_name(run_id), tagger, trained_hashes, aliases, self)

    def get_test_rows(self) -> list[Utterance]:
        with self._begin_read("measure") as connection:
            rows = list(utterances.iter_utterances(connection, self._domain_id, Filter("labelled", "test")))
        return self._require_test_rows(rows)

    def evaluate_run(self, run_id: int, against: int | None = None) -> GateResult:
        """Score a run on the test set and compare it with the run `against`, from their stored predictions."""
        with self._begin_read("measure") as connection:
            test_set = TestSet.load(connection, self._domain_id)
        rows = self._require_test_rows(test_set.rows)
        baseline = None if against is None else self._get_output(against, test_set)
        return run_gate(rows, self._get_output(run_id, test_set), baseline, GateOptions(skip_trained=True))

    def _get_output(self, run_id: int, test_set: TestSet) -> ModelOutput:
        scorer = RunScorer(self._access, self._domain)
        (run,) = scorer.refresh_runs([self._get_run(run_id)])  # Stores the predictions of an outdated run.
        by_id = scorer.predict(run.id, test_set)
        with self._begin_read("measure") as connection:
            trained_hashes = runs.get_seen_hashes(connection, run.id)
        return ModelOutput(
            self._format_name(run.id),
            [by_id[row.id or 0] for row in test_set.rows],
            [slot.name for slot in test_set.slots],
            trained_hashes=trained_hashes,
        )

    def _get_run(self, run_id: int) -> Run:
        with self._begin_read("measure") as connection:
            stored_runs = runs.get_runs(connection, self._domain_id, id=to_int(run_id, "run_id"))
        if not any(run.has_model for run in stored_runs):
            raise BoeError(f"the domain has no run {run_id} that still has its model; `boe runs` lists them")
        return stored_runs[0]

    def _format_name(self, run_id: int | None) -> str:
        return self._domain.name if run_id is None else f"{self._domain.name}@{run_id}"

    def _require_test_rows(self, rows: list[Utterance]) -> list[Utterance]:
        if not rows:
            raise BoeError(f"the domain {self._domain.name!r} has no test labels; give a labelled file")
        return rows
