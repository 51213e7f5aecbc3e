"""The command that scores a model, and fails if it is worse than a baseline."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import boe_app
from boe_app import cli, reporting
from boe_app.cli.output import print_json_lines, print_message, show_progress
from boe_app.cli.shared import AsJson, Column, ReadFormat, RowLimit
from boe_app.errors import BoeError

GATE_FAILED_STATUS = 3  # 1 is an error, and 2 is a usage error.

app = typer.Typer()


@app.command("evaluate")
def evaluate_model(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A model file, DOMAIN or DOMAIN@RUN.")],
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Labelled utterances. By default, the domain's test set.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="OLD", help="Compare with this model file, DOMAIN or DOMAIN@RUN.")
    ] = None,
    max_drop: Annotated[
        float | None,
        typer.Option(metavar="N", help="Fail if F1 or, with no spans, intent accuracy falls by more than N points."),
    ] = None,
    max_intent_drop: Annotated[
        float | None, typer.Option(metavar="N", help="Fail if intent accuracy falls by more than N points.")
    ] = None,
    slots: Annotated[str | None, typer.Option(help="Score only these comma-separated slots.")] = None,
    split: Annotated[Literal["train", "test"] | None, typer.Option(help="Only the file's rows of this split.")] = None,
    out_of_scope: Annotated[
        str | None, typer.Option(metavar="INTENT", help="The intent of the rows that the model should decline.")
    ] = None,
    skip_trained: Annotated[
        bool, typer.Option("--skip-trained", help="Skip the rows that a domain's model was trained on.")
    ] = False,
    skip_broken: Annotated[bool, typer.Option("--skip-broken", help="Skip invalid rows.")] = False,
    file_format: ReadFormat = None,
    column: Column = None,
    limit: RowLimit = 20,
    as_json: AsJson = False,
) -> None:
    """Score a model on labelled utterances. The exit status is 3 if the gate fails, and 1 or 2 after an error."""
    if against is None and (max_drop, max_intent_drop) != (None, None):
        raise BoeError("--max-drop and --max-intent-drop need --against, the model to compare with")
    with show_progress() as progress:
        result = boe_app.evaluate(
            cli.resolve_model(model),
            file,
            against=None if against is None else cli.resolve_model(against),
            max_drop=max_drop,
            max_intent_drop=max_intent_drop,
            slots=None if slots is None else [name.strip() for name in slots.split(",")],
            split=split,
            out_of_scope=out_of_scope,
            skip_trained=skip_trained,
            skip_broken=skip_broken,
            format=file_format,
            column=column,
            progress=progress,
        )
    if as_json:
        print_json_lines([reporting.to_gate_record(result)])
    else:
        cli.print_gate_result(result, limit)
    print_message(*reporting.describe_gate_coverage(result), *reporting.describe_verdict(result))
    if not result.passed:
        raise typer.Exit(GATE_FAILED_STATUS)
