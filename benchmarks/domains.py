"""Creating, training and querying domains in a temporary workspace."""

import atexit
import io
import os
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Sequence
from contextlib import redirect_stderr
from functools import cache

from benchmarks.corpora import TARGET_CORPORA, load_train_rows
from benchmarks.tagging import Predictions
from benchmarks.timing import Timing, measure_time
from boe_app import Domain, Slot, Utterance, Workspace
from boe_app.cli.main import app

_WARMUP_SIZE = 16


@cache
def get_workspace() -> Workspace:
    """Return this process's workspace, which is deleted at exit."""
    home = tempfile.mkdtemp(prefix="boe-benchmark-")
    os.environ["BOE_HOME"] = home
    os.environ.pop("BOE_DATABASE_URL", None)
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    return Workspace()


def create_domain(rows: Sequence[Utterance] = (), slots: Iterable[str | Slot] = (), language: str = "en") -> Domain:
    """Create a domain with `slots` and the slots of `rows`. Test rows are never imported, so none is deduplicated."""
    domain = get_workspace().create_domain(uuid.uuid4().hex, slots, language)
    if rows:
        get_workspace().import_utterances(domain.name, rows)
    return domain


def train_domain(domain: Domain, seed: int, *options: str) -> Timing:
    """Run `boe train` in this process, and return the timing of the whole command."""
    with measure_time() as timing, redirect_stderr(io.StringIO()):
        app(["train", domain.name, "--seed", str(seed), *options], standalone_mode=False)
    return timing


def create_trained_domain(
    rows: Sequence[Utterance], seed: int = 0, slots: Iterable[str | Slot] = (), language: str = "en"
) -> Domain:
    domain = create_domain(rows, slots, language)
    train_domain(domain, seed)
    return domain


@cache
def warm_up_training() -> None:
    """Train once, so that no timed run includes imports or loading the encoder."""
    create_trained_domain(load_train_rows(TARGET_CORPORA[0], _WARMUP_SIZE))


def predict_spans(domain: Domain, rows: Sequence[Utterance]) -> Predictions:
    unlabelled_rows = [Utterance(row.text, requested=row.requested) for row in rows]
    return [row.spans or () for row in domain.tag(unlabelled_rows)]
