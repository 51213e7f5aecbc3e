"""The parameters and helpers that several commands use."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import boe_app
from boe_app.cli.output import print_message
from boe_app.formats.options import Layout, Question
from boe_app.schema.model_specs import MODEL_SPECS

DomainName = Annotated[str, typer.Argument(metavar="DOMAIN", show_default=False)]
File = Annotated[Path, typer.Argument(metavar="FILE", help="Text, a table, JSONL or another tool's export.")]
ReadFormat = Annotated[str | None, typer.Option("--format", help="By default it is detected from the content.")]
Column = Annotated[str | None, typer.Option(help="The name or number of a table's column of utterances.")]
Sheet = Annotated[str | None, typer.Option(help="The name or number of a workbook's sheet.")]
HeaderRow = Annotated[int | None, typer.Option(min=0, help="The number of a table's header row, or 0 for none.")]
Encoding = Annotated[str | None, typer.Option(help="Such as utf-8 or windows-1252. By default it is detected.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Instead of stdout.")]
Model = Annotated[str, typer.Option(help=f"One of {', '.join(MODEL_SPECS)}.")]
Seed = Annotated[int, typer.Option(help="The same seed and labels give the same model.")]
Language = Annotated[str, typer.Option(help="A language code, such as de, or with a region en-GB.")]
SynonymLines = Annotated[
    list[str] | None,
    typer.Option("--synonym", metavar="'VALUE = SYNONYM, ...'", help="Can be repeated; '' for none."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
RowLimit = Annotated[int, typer.Option("--limit", min=0, help="The most rows to print in each long list.")]
SLOTS_HELP = "Comma-separated names. NAME=UNIVERSAL gives a universal slot a custom name."
REPEATABLE_HELP = "May be repeated."


def open_domain(name: str) -> boe_app.Domain:
    return boe_app.Workspace().domain(name)


def parse_slots(names: str) -> list[str | boe_app.Slot]:
    entries = (entry.partition("=") for entry in names.split(",") if entry.strip())
    return [
        boe_app.Slot(name.strip(), universal.strip()) if universal else name.strip() for name, _, universal in entries
    ]


def prompt_question(question: Question) -> Any:
    """Ask on a terminal. Elsewhere return None, so that a script never waits for input."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return None
    values = {str(number): value for number, value in enumerate(question.choices, start=1)}
    print_message("", question.text, *(f"  {number}. {question.choices[value]}" for number, value in values.items()))
    while (number := typer.prompt("Number", err=True).strip()) not in values:
        print_message(f"Enter a number from 1 to {len(values)}.")
    return values[number]


def print_layout(layout: Layout) -> None:
    """Print the options that a file was read with, where detection could have been wrong."""
    options: dict[str, object] = {}
    if layout.encoding and not layout.encoding.lower().startswith(("ascii", "utf")):
        options["encoding"] = layout.encoding
    if len(layout.sheets) > 1 and len(layout.selected_sheets) == 1:
        options["sheet"] = layout.selected_sheets[0]
    if layout.columns or layout.header_row:
        options["header-row"] = layout.header_row
    if len(layout.columns) > 1:
        options["column"] = layout.column
    options["unmarked"] = layout.unmarked
    if arguments := [f"--{name} {shlex.quote(str(value))}" for name, value in options.items() if value is not None]:
        print_message(f"Read with {' '.join(arguments)}. If that is wrong, give other values.")


def print_broken_links(domain: boe_app.Domain) -> None:
    for slot in domain.design.get_broken_links():
        print_message(
            f"The slot {slot.name!r} of {domain.name!r} has lost its link: the universal schema no longer has "
            f"{slot.universal!r}. `boe slot describe --universal` changes the link."
        )


def print_slots(slots: list[boe_app.Slot]) -> None:
    linked_names = [
        slot.name if slot.universal == slot.name else f"{slot.name} ({slot.universal})"
        for slot in slots
        if slot.universal
    ]
    if linked_names:
        print_message(f"Slots that start from the universal tagger: {', '.join(linked_names)}.")
    if custom_names := [slot.name for slot in slots if not slot.universal]:
        print_message(f"Slots of your own, tagged from their names and examples: {', '.join(custom_names)}.")
