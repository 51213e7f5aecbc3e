"""`boe_app.evaluate`: scoring a model on labelled utterances, and comparing it with a baseline."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import boe_app
from boe_app import formats, runtime
from boe_app.errors import BoeError
from boe_app.evaluation.gate import GateOptions, GateResult, ModelOutput, run_gate, select_labelled_rows
from boe_app.formats.dataset import Dataset
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.text.spans import Split, Utterance
from boe_app.text.validation import check_name, check_slot_names, check_split, validate_utterances
from boe_app.utils.arguments import require_type, to_bool, to_float, to_path
from boe_app.utils.spool import Spool
from boe_app.workspace.domain import Domain
from boe_app.workspace.evaluation_service import LoadedModel

type ModelSource = Path | str | Domain | LoadedModel | runtime.Predictor
type LabelSource = Path | str | Dataset | Iterable[Utterance]


def evaluate(
    model: ModelSource,
    labels: LabelSource | None = None,
    *,
    against: ModelSource | None = None,
    max_drop: float | None = None,
    max_intent_drop: float | None = None,
    slots: Iterable[str] | None = None,
    split: Split | None = None,
    out_of_scope: str | None = None,
    skip_trained: bool = False,
    skip_broken: bool = False,
    format: str | None = None,
    column: str | None = None,
    progress: Progress = ignore_progress,
) -> GateResult:
    """Score `model` on `labels`, a file or utterances. The keyword arguments are the options of `boe evaluate`.

    With no `labels`, the test set of the domain of `model`, or else of `against`, is used.
    """
    options = GateOptions(
        _check_max_drop(max_drop, "max_drop", against),
        _check_max_drop(max_intent_drop, "max_intent_drop", against),
        None if slots is None else frozenset(check_slot_names(slots, "slots")),
        None if out_of_scope is None else check_name(out_of_scope, "intent"),
        to_bool(skip_trained, "skip_trained") or labels is None,
    )
    initial_progress = scale_progress(progress, 0, 0)
    rows: list[Utterance] = []
    broken_row_count = 0
    if labels is not None:  # Read first: a faulty file should not wait for the models to load.
        dataset = _read_dataset(labels, format, column, initial_progress)
        rows = _select_split(dataset, check_split(split), to_bool(skip_broken, "skip_broken"))
        broken_row_count = len(dataset.row_errors)
    models = [_load_model(source, initial_progress) for source in ([model] if against is None else [model, against])]
    domain_model = next((item for item in models if item.service), models[0])
    if labels is None:
        if not domain_model.service:
            raise BoeError("a model file has no test set; give a labelled file")
        rows = domain_model.service.get_test_rows()
    elif options.skip_trained and not domain_model.service:
        raise BoeError(
            "a model file does not record its training texts, so they cannot be skipped; evaluate its domain"
        )
    aliases = domain_model.slot_aliases
    labelled_rows = [_rename_slots(row, aliases) for row in select_labelled_rows(rows)]
    if options.slots:
        options = replace(options, slots=frozenset(aliases.get(name, name) for name in options.slots))
    output, *baselines = (
        _predict(item, labelled_rows, aliases, scale_progress(progress, index / len(models), (index + 1) / len(models)))
        for index, item in enumerate(models)
    )
    result = run_gate(labelled_rows, output, next(iter(baselines), None), options, len(rows) - len(labelled_rows))
    return replace(result, broken_row_count=broken_row_count)


def _check_max_drop(value: float | None, name: str, against: ModelSource | None) -> float | None:
    if value is None:
        return None
    if against is None:
        raise BoeError(f"{name} needs `against`, the model to compare with")
    if not 0 <= to_float(value, name) < math.inf:
        raise BoeError(f"{name} must be a finite number of points >= 0, got {value}")
    return float(value)


def _read_dataset(labels: LabelSource, format: str | None, column: str | None, progress: Progress) -> Dataset:
    if isinstance(labels, Dataset):
        return labels
    if not isinstance(labels, str | os.PathLike):
        return Dataset("the list", "jsonl", Spool(validate_utterances(labels)))
    for name, value in (("format", format), ("column", column)):
        if value is not None:
            require_type(value, str, name)
    return formats.read_file(labels, format=format, column=column, progress=progress)


def _select_split(dataset: Dataset, split: Split | None, skip_broken: bool) -> list[Utterance]:
    """Return the rows of `split`, each with its number among the dataset's rows as its `id`."""
    valid_rows = dataset.rows if skip_broken else dataset.get_valid_rows()
    rows = [replace(row, id=number) for number, row in enumerate(valid_rows, start=1) if split in (None, row.split)]
    if not select_labelled_rows(rows):
        raise BoeError(f"{dataset.name} holds no labelled utterances{f' whose split is {split!r}' if split else ''}")
    return rows


def _load_model(source: ModelSource, progress: Progress) -> LoadedModel:
    if isinstance(source, LoadedModel):
        return source
    if isinstance(source, Domain):
        return source.evaluation.load_model(progress=progress)
    if isinstance(source, runtime.Predictor):
        return LoadedModel(source.card.domain, source.tagger)
    path = to_path(source, "a model that is not a domain")
    progress("Loading the model", 0)
    return LoadedModel(str(path), boe_app.load(path).tagger)


def _rename_slots(row: Utterance, aliases: Mapping[str, str]) -> Utterance:
    if not aliases:
        return row
    return replace(
        row,
        spans=row.spans and tuple(span.relabel(aliases.get(span.label, span.label)) for span in row.spans),
        requested=tuple(aliases.get(name, name) for name in row.requested),
        known_slots=row.known_slots and frozenset(aliases.get(name, name) for name in row.known_slots),
    )


def _predict(
    model: LoadedModel, rows: Sequence[Utterance], aliases: Mapping[str, str], progress: Progress
) -> ModelOutput:
    """`rows` and the result use the domain's current slot names, although a model file keeps its old ones."""
    tagger = model.tagger
    current_names = {slot.name: aliases.get(slot.name, slot.name) for slot in tagger.slots}
    model_names = {current: name for name, current in current_names.items()}
    inputs = [
        Utterance(row.text, requested=tuple(model_names.get(name, name) for name in row.requested)) for row in rows
    ]
    predictions = [
        replace(prediction, spans=tuple(span.relabel(current_names[span.label]) for span in prediction.spans))
        for prediction in tagger.tag(inputs, scale_progress(progress, 0, 1, "Tagging"))
    ]
    intents = tagger.model.intents.intents if tagger.model.intents else ()
    return ModelOutput(model.name, predictions, list(model_names), intents, model.trained_hashes)
