"""Commands that train, apply, save and serve models."""

import os
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

import boe_app
from boe_app import formats, reporting, server
from boe_app.cli.output import open_output, print_message, print_table, show_progress
from boe_app.cli.shared import (
    REPEATABLE_HELP,
    Column,
    DomainName,
    Encoding,
    File,
    HeaderRow,
    Model,
    ReadFormat,
    Seed,
    Sheet,
    open_domain,
)
from boe_app.errors import BoeError
from boe_app.schema.model_specs import DEFAULT_MODEL

app = typer.Typer()


@app.command("train")
def train_model(
    name: DomainName,
    model: Model = DEFAULT_MODEL,
    seed: Seed = 0,
    fine_tune: Annotated[
        bool,
        typer.Option("--fine-tune", help="Also tune the encoder and learn from the waiting utterances. Takes minutes."),
    ] = False,
) -> None:
    """Train on the domain's training labels, and make the model current."""
    domain = open_domain(name)
    with show_progress() as progress:
        run = domain.models.train(model, seed, progress, fine_tune=fine_tune)
    print_message(f"Trained {run.model} on {run.labels:,} labels in {run.seconds:.1f} s.")
    if run.evaluation:
        print_message(*reporting.describe_status(run, domain.options().target_f1), *reporting.describe_coverage(run))
    elif domain.counts().test:
        print_message(reporting.describe_score(run))


@app.command("tag")
def tag_file(
    name: DomainName,
    file: File,
    file_format: ReadFormat = None,
    column: Column = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
    now: Annotated[
        datetime | None,
        typer.Option(parser=datetime.fromisoformat, metavar="TIME", help="The origin of relative dates, in ISO 8601."),
    ] = None,
) -> None:
    """Print each row with the current model's spans and their values, as native JSONL."""
    domain = open_domain(name)
    with show_progress() as progress, open_output(None) as output:
        # An invalid row stops the command before any output.
        dataset = formats.read_file(
            file,
            format=file_format,
            column=column,
            sheet=sheet,
            header_row=header_row,
            encoding=encoding,
            spans=False,
            progress=progress,
        )
        rows = dataset.get_valid_rows()
        for row, tagged_spans in domain.resolve_values(domain.tag(rows, progress), now):
            record = formats.to_record(row)
            for span_record, span in zip(record["spans"], tagged_spans, strict=True):
                span_record.update(value=span.value, resolved=span.resolved)
            output.write(f"{formats.to_json(record)}\n".encode())


@app.command("runs")
def list_runs(
    name: DomainName,
    run_id: Annotated[int | None, typer.Option("--use", metavar="RUN", help="Make this run current.")] = None,
    deleted_id: Annotated[
        int | None, typer.Option("--delete", metavar="RUN", help="Delete this run and its weights permanently.")
    ] = None,
) -> None:
    """List a domain's runs, scored on the current slots and test labels."""
    if run_id is not None and deleted_id is not None:
        raise BoeError("give either --use or --delete")
    models = open_domain(name).models
    if run_id is not None:
        models.make_current(run_id)
    if deleted_id is not None:
        models.delete_run(deleted_id)
        print_message(f"Deleted run {deleted_id}.")
    runs = models.runs()
    rows = (
        [
            run.id,
            run.model,
            run.labels,
            reporting.format_f1(run.evaluation),
            run.seconds,
            reporting.format_run_note(run),
        ]
        for run in runs
    )
    print_table(["run", "model", "labels", "F1", "seconds", ""], rows)
    if current_run := next((run for run in runs if run.is_current), None):
        print_message(*reporting.describe_coverage(current_run))
    elif deleted_id is not None:
        print_message("No run is current, so the universal tagger makes the suggestions.")


@app.command("experts")
def list_experts(
    name: DomainName,
    enable: Annotated[list[str] | None, typer.Option("--on", metavar="EXPERT", help=REPEATABLE_HELP)] = None,
    disable: Annotated[list[str] | None, typer.Option("--off", metavar="EXPERT", help=REPEATABLE_HELP)] = None,
    measure_gains: Annotated[
        bool, typer.Option("--weigh", help="Measure each expert's F1 gain, on held-out training rows.")
    ] = False,
) -> None:
    """List the experts, and enable or disable them for the next run."""
    domain = open_domain(name)
    enabled_names = set(enable or ())
    disabled_names = set(disable or ())
    if unknown_names := (enabled_names | disabled_names) - domain.experts.switches().keys():
        raise BoeError(f"there is no expert {min(unknown_names)!r}; `boe experts` lists them")
    if enabled_names or disabled_names:
        domain.set_options(experts_off=sorted({*domain.options().experts_off, *disabled_names} - enabled_names))
    if measure_gains:
        with show_progress() as progress:
            domain.experts.weigh(progress)
    gains = domain.experts.get_gains()
    gain_cells = {row.pop("Expert"): row.values() for row in reporting.build_gain_rows(gains)}
    rows = (
        [expert, "on" if is_enabled else "off", *gain_cells.get(expert, [None] * 3)]
        for expert, is_enabled in domain.experts.switches().items()
    )
    print_table(["expert", "state", "F1 gained", "95% interval", "effect"], rows)
    if gains:
        print_message(reporting.describe_gains(gains))


@app.command("publish")
def publish_domain(
    name: DomainName, withdraw: Annotated[bool, typer.Option("--withdraw", help="Withdraw the publication.")] = False
) -> None:
    """Add a domain's custom slots to this workspace's universal schema, and its model to the experts."""
    workspace = boe_app.Workspace()
    experts = workspace.domain(name).experts
    if withdraw:
        experts.withdraw()
        print_message(f"Withdrew {name!r}.")
    else:
        with show_progress() as progress:
            new_slots = experts.publish(progress)
        slot_names = ", ".join(slot.name for slot in new_slots) or "none"
        print_message(f"Published {name!r} as an expert. New universal slots: {slot_names}.")
    print_message(*reporting.describe_broken_links(workspace.domains()))


@app.command("save")
def save_model(
    name: DomainName,
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    with_encoder: Annotated[
        bool, typer.Option("--with-encoder", help="Include the base encoder, for offline use.")
    ] = False,
) -> None:
    """Save the current model, or the virtual domain, as one file that needs no workspace."""
    domain = open_domain(name)
    with show_progress() as progress, open_output(file) as output:
        domain.models.save(output, with_encoder=with_encoder, progress=progress)


@app.command("serve")
def serve_model(
    model: Annotated[str, typer.Argument(metavar="FILE|DOMAIN", help="A saved model, or a domain's current model.")],
    host: Annotated[str, typer.Option(help="Any other address needs a token, in BOE_TOKEN.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 5005,
    log_path: Annotated[
        Path | None, typer.Option("--log", metavar="FILE", help="Append each prediction, as JSONL.")
    ] = None,
) -> None:
    """Answer Rasa's POST /model/parse over HTTP."""
    token = os.environ.get("BOE_TOKEN")
    server.check_address(host, port, token)
    is_file = Path(model).is_file() or model.endswith(".boe")
    predictor = boe_app.load(model) if is_file else open_domain(model).models.get_predictor()
    server.serve(predictor, host, port, token, log_path)
