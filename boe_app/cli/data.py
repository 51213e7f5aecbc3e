"""Commands that import, export, find and erase utterances, and check their labels."""

from typing import Annotated, Literal

import typer

import boe_app
from boe_app import cli
from boe_app.cli.output import open_output, print_json_lines, print_message, print_table, show_progress
from boe_app.cli.shared import (
    Column,
    DomainName,
    Encoding,
    File,
    HeaderRow,
    Output,
    ReadFormat,
    Sheet,
    open_domain,
    print_layout,
    print_slots,
    prompt_question,
)
from boe_app.formats.registry import WRITE_FORMATS

app = typer.Typer()
ExportFormat = Literal[*WRITE_FORMATS]  # type: ignore[valid-type]


@app.command("import")
def import_file(
    name: DomainName,
    file: File,
    test: Annotated[bool, typer.Option("--test", help="Put the rows in the test set.")] = False,
    file_format: ReadFormat = None,
    column: Column = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
    unmarked: Annotated[
        Literal["waiting", "labelled"] | None,
        typer.Option(help="What doccano's rows without spans are: not annotated yet, or labelled with no slot."),
    ] = None,
    suggestions: Annotated[
        bool, typer.Option("--suggestions", help="Treat the labels as a model's suggestions.")
    ] = False,
    skip_broken: Annotated[bool, typer.Option("--skip-broken", help="Skip invalid rows.")] = False,
    link: Annotated[
        bool, typer.Option("--link", help="Start new slots from the universal slots that match their values.")
    ] = False,
    intents_only: Annotated[
        bool, typer.Option("--intents-only", help="Treat a row with an intent and no spans as labelled.")
    ] = False,
    preview: Annotated[bool, typer.Option("--preview", help="Report what would be imported.")] = False,
) -> None:
    """Import utterances, creating the domain and its slots as needed."""
    with show_progress() as progress:
        report = boe_app.Workspace().import_file(
            name,
            file,
            test=test,
            format=file_format,
            column=column,
            sheet=sheet,
            header_row=header_row,
            encoding=encoding,
            unmarked=unmarked,
            suggestions=suggestions,
            skip_broken=skip_broken,
            link=link,
            intents_only=intents_only,
            preview=preview,
            ask=prompt_question,
            progress=progress,
        )
    print_message(*(f"Row {error.row}: {error.message}" for error in report.row_errors))
    print_message(*report.format_notes())
    print_layout(report.layout)
    print_slots(report.new_slots)
    if report.waiting and not (preview or intents_only or suggestions) and open_domain(name).has_only_intents():
        print_message("Rows with no spans wait for annotation. To train on their intents, import with --intents-only.")
    if preview:
        print_message(f"The file was read as {report.format}. Nothing was imported.")


@app.command("export")
def export_domain(
    name: DomainName,
    file_format: Annotated[ExportFormat, typer.Option("--format")] = "jsonl",
    output: Output = None,
    split: Annotated[Literal["train", "test"] | None, typer.Option(help="Only this split.")] = None,
) -> None:
    """Export every utterance with its resolved annotation. Waiting utterances have no spans."""
    domain = open_domain(name)
    with show_progress() as progress, open_output(output) as file:
        notes = domain.export(file, file_format, split, progress)
    print_message(*notes)


@app.command("split")
def draw_test_set(name: DomainName) -> None:
    """Move a random fifth of the imported training labels to the test set, permanently."""
    domain = open_domain(name)
    moved_count = domain.results.draw_test_set()
    counts = domain.counts()
    if moved_count:
        advice = "Train again to get a score."
    elif not counts.train:
        advice = "The domain has no training labels. Import or annotate some first."
    else:
        advice = (
            "The draw always picks the same fifth of all texts, and skips labels made with a suggestion in view. "
            f"It picks none of the training labels ({counts.train:,}; the test set has {counts.test:,}). "
            "Add more labels, or import a test set with --test."
        )
    print_message(f"Labels moved to the test set: {moved_count:,}. {advice}")


@app.command("sample")
def add_sample() -> None:
    """Add the sample domain."""
    print_message(f"Added the domain {boe_app.Workspace().add_sample().name!r}.")


@app.command("conflicts")
def print_conflicts(name: DomainName) -> None:
    """Print the utterances that need review, with their conflicting answers."""
    print_json_lines(map(cli.to_case_record, open_domain(name).review.disagreements()))


@app.command("mistakes")
def print_mistakes(name: DomainName) -> None:
    """Print the training labels that cross-validated models dispute, the likeliest mistakes first."""
    review = open_domain(name).review
    with show_progress() as progress:
        review.audit(progress)
    print_json_lines(map(cli.to_case_record, review.disputes()))


@app.command("find")
def find_utterances(name: DomainName, text: str, limit: Annotated[int, typer.Option(min=1)] = 50) -> None:
    """List the utterances that contain a text, with their ids."""
    utterances = open_domain(name).review.find(boe_app.Filter(text=text), limit)
    print_table(["id", "text"], ([utterance.id, utterance.text] for utterance in utterances))


@app.command("erase")
def erase_utterance(
    name: DomainName, utterance_id: Annotated[int, typer.Argument(metavar="ID", max=2**31 - 1, min=1)]
) -> None:
    """Remove an utterance's text and annotations permanently. `boe find` prints its id."""
    open_domain(name).review.erase(utterance_id)
    print_message(
        "Erased. The models that learned from it are deleted, except the current model and a published expert, "
        "which are deleted when you train again.",
        "Earlier backups, exports and saved model files still hold it, "
        "but importing or restoring them does not bring it back.",
    )
