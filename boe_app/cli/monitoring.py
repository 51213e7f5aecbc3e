"""The command that summarizes the logs of `boe serve`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from boe_app import reporting
from boe_app.cli.output import print_json_lines, print_lines, print_message, print_section, show_progress
from boe_app.cli.shared import AsJson, DomainName, RowLimit, open_domain

app = typer.Typer()


@app.command("monitor")
def monitor_logs(
    name: DomainName,
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...", help="Files of `boe serve --log`, plain or gzipped.")],
    since: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="Skip the days before this one.")] = None,
    queue: Annotated[
        bool, typer.Option("--queue", help="Queue up to 200 utterances that were declined or have a new value.")
    ] = False,
    limit: RowLimit = 20,
    as_json: AsJson = False,
) -> None:
    """Show a served model's volume, fallback rate, confidence, slot rates and new values, against its training data."""
    monitoring = open_domain(name).monitoring
    with show_progress() as progress:
        report = monitoring.read_logs(logs, since, progress)
    queued_count = monitoring.queue_new_utterances(report) if queue else 0
    if as_json:
        print_json_lines([reporting.to_drift_record(report) | {"queued": queued_count}])
    else:
        print_lines(reporting.describe_volume(report), *reporting.describe_novelties(report))
        if report.days:
            print_section("Days", reporting.build_day_rows(report), limit)
            print_section("Utterances with each slot", reporting.build_slot_rate_rows(report), limit)
            print_section("Utterances with each intent", reporting.build_intent_rate_rows(report), limit)
            print_section("New values", reporting.build_novelty_rows(report.new_values), limit)
            print_section("Declined utterances", reporting.build_novelty_rows(report.declined), limit)
    print_message(*reporting.describe_log_coverage(report))
    if queue:
        print_message(reporting.describe_queueing(queued_count))
