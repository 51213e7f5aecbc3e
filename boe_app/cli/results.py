"""Commands for curves, forecasts and reports."""

from dataclasses import asdict
from typing import Annotated

import typer

from boe_app import cli, reporting
from boe_app.cli.output import open_output, print_json_lines, print_message, print_table, show_progress
from boe_app.cli.shared import AsJson, DomainName, Output, open_domain
from boe_app.errors import BoeError
from boe_app.schema.model_specs import DEFAULT_MODEL, MODEL_SPECS

CurveModel = Annotated[
    str | None, typer.Option(help=f"One of {', '.join(MODEL_SPECS)}. By default that of the current run.")
]

app = typer.Typer()


@app.command("curve")
def measure_curve(
    name: DomainName,
    model: CurveModel = None,
    seed_count: Annotated[
        int | None, typer.Option("--seeds", min=1, max=20, help="By default 3, and 1 above 512 labels.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure F1 on the test set against the number of training labels, and their cost."""
    domain = open_domain(name)
    reporting.require_curve_support(domain)
    if model is None:
        run = domain.models.current()
        model = run.model if run else DEFAULT_MODEL
    with show_progress() as progress:
        points = domain.results.measure_curve(model, seed_count, progress)
    rows = cli.get_curve_records(domain, points)
    if as_json:
        print_json_lines(rows)
    else:
        print_table(list(rows[0]), (list(row.values()) for row in rows))
    results = reporting.DomainResults.load(domain, model)
    print_message(*reporting.describe_curve_coverage(results), reporting.describe_assumptions(results.cost))


@app.command("forecast")
def print_forecast(
    name: DomainName,
    labels: Annotated[int | None, typer.Option(help="Predict F1 at this total of training labels.")] = None,
    f1: Annotated[float | None, typer.Option(help="Predict the total of training labels for this F1.")] = None,
    model: CurveModel = None,
    as_json: AsJson = False,
) -> None:
    """Extrapolate the latest curve. `low` and `high` bound what was not given: the F1, or the labels."""
    if (labels is None) == (f1 is None):
        raise BoeError("give either --labels or --f1")
    domain = open_domain(name)
    reporting.require_curve_support(domain)
    results = reporting.DomainResults.load(domain, model)
    if not results.curve:
        reason = "is out of date" if results.is_curve_outdated else "has not been measured"
        raise BoeError(f"the {results.model.title} curve {reason}; run `boe curve --model {results.model.name}`")
    forecaster = domain.results.forecaster(results.model.name)
    target_f1 = results.target_f1 if f1 is None else f1
    forecast = forecaster.predict_labels(target_f1) if labels is None else forecaster.predict_f1(labels)
    if as_json:
        print_json_lines([{key: value and round(value, 1) for key, value in asdict(forecast).items()}])
        return
    print(*reporting.describe_status(results.run, target_f1))
    if labels is not None:
        print(*reporting.describe_forecast(results, labels))
    elif sentences := reporting.describe_target(results, target_f1):
        print(*sentences)
    print_message(*reporting.describe_coverage(results.run))


@app.command("report")
def write_report(
    name: DomainName,
    output: Output = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Write the curves as CSV, instead of the HTML page.")] = False,
) -> None:
    """Write the latest curves and the current model's scores as one HTML page that opens offline."""
    domain = open_domain(name)
    content = reporting.render_curve_csv(domain) if as_csv else reporting.render_report(domain)
    with open_output(output) as file:
        file.write(content.encode())
