"""Commands on the universal schema and tagger."""

from pathlib import Path
from typing import Annotated

import typer

import boe_app
from boe_app import cli, formats
from boe_app.cli.output import print_json_lines, print_message, print_table, show_progress
from boe_app.cli.shared import (
    AsJson,
    Column,
    Encoding,
    File,
    HeaderRow,
    Language,
    ReadFormat,
    Seed,
    Sheet,
    print_layout,
    prompt_question,
)

app = typer.Typer()
universal_app = typer.Typer(help="Build or choose the universal tagger.", no_args_is_help=True)
app.add_typer(universal_app, name="universal")


@app.command("slots")
def list_universal_slots(
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]")] = None,
    by_meaning: Annotated[bool, typer.Option("--meaning", help="Also find semantically similar slots.")] = False,
    language: Language = "en",
    as_json: AsJson = False,
) -> None:
    """List or search the universal schema."""
    slots = boe_app.Workspace().catalogue(language).slots(" ".join(words or ()), by_meaning=by_meaning)
    if as_json:
        print_json_lines(map(cli.to_universal_slot_record, slots))
    elif not slots:
        print_message("No universal slot mentions that. Try --meaning, or add it as a slot of your own.")
    else:
        rows = ([slot.name, slot.family, slot.f1, f"{slot.description} ({', '.join(slot.examples)})"] for slot in slots)
        print_table(["slot", "family", "F1", "meaning"], rows)


@app.command("recommend")
def recommend_slots(
    file: File,
    file_format: ReadFormat = None,
    column: Column = None,
    sheet: Sheet = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
    language: Language = "en",
) -> None:
    """Show the universal slots predicted in a file's first few hundred utterances."""
    catalogue = boe_app.Workspace().catalogue(language)
    with show_progress() as progress:
        dataset = formats.read_file(
            file,
            format=file_format,
            column=column,
            sheet=sheet,
            header_row=header_row,
            encoding=encoding,
            spans=False,
            max_rows=catalogue.sample_size,
            ask=prompt_question,
            progress=progress,
        )
        utterances = dataset.get_valid_rows()
        catalogue.load_encoder(progress)
        progress("Looking for slots", 1)
        recommendation = catalogue.recommend_slots(utterances)
    rows = ([match.slot.name, f"{match.fraction:.0%}", ", ".join(match.values)] for match in recommendation.slots)
    print_table(["slot", "share", "words"], rows)
    print_layout(dataset.layout)
    print_message(f"The experts cover {recommendation.covered_fraction:.0%} of the utterances.")


@universal_app.command("build")
def build_universal(
    corpora_directory: Annotated[
        Path, typer.Argument(metavar="DIR", help="Contains CORPUS/train.jsonl and CORPUS/test.jsonl.")
    ],
    output_directory: Annotated[
        Path | None, typer.Option("--out", help="Write it here, and leave the workspace unchanged.")
    ] = None,
    encoder: Annotated[str | None, typer.Option(help="A BERT encoder's hub name or directory.")] = None,
    example_count: Annotated[
        int | None, typer.Option("--examples", min=100, help="The number of training examples.")
    ] = None,
    layer_count: Annotated[
        int | None, typer.Option("--layers", min=1, help="Tune only this many layers, from the top.")
    ] = None,
    held_out: Annotated[
        list[str] | None,
        typer.Option("--hold-out", help="Score the domains that match CORPUS/DOMAIN, and do not train on them."),
    ] = None,
    language: Language = "en",
    seed: Seed = 0,
) -> None:
    """Build the universal tagger, its schema and the experts from corpora. Repeat the command to resume."""
    catalogue = boe_app.Workspace().catalogue(language)
    with show_progress() as progress:
        manifest = catalogue.build_universal(
            corpora_directory,
            out=output_directory,
            encoder=encoder,
            examples=example_count,
            layers=layer_count,
            seed=seed,
            held_out=held_out or (),
            progress=progress,
        )
    destination = f"in {output_directory}" if output_directory else "for this workspace"
    print_message(f"Built {manifest.version} with {len(manifest.slots)} slots, {destination}.")


@universal_app.command("use")
def use_universal(
    directory: Annotated[
        Path | None, typer.Argument(metavar="folder", help="Omit it to use the shipped tagger.")
    ] = None,
    language: Language = "en",
) -> None:
    """Start this workspace's new runs from the universal tagger in a directory."""
    manifest = boe_app.Workspace().catalogue(language).use_universal(directory)
    print_message(f"This workspace now uses {manifest.version}.")
