"""Commands on a domain's slots."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import typer

from boe_app import cli
from boe_app.cli.output import print_message, print_table
from boe_app.cli.shared import (
    REPEATABLE_HELP,
    SLOTS_HELP,
    DomainName,
    SynonymLines,
    open_domain,
    parse_slots,
    print_broken_links,
    print_slots,
)
from boe_app.errors import BoeError

app = typer.Typer(name="slot", help="Change a domain's slots. No annotation is lost.", no_args_is_help=True)


@app.command("add")
def add_slots(name: DomainName, slots: Annotated[str, typer.Argument(help=SLOTS_HELP)]) -> None:
    """Add slots."""
    domain = open_domain(name)
    new_slots = domain.design.add_slots(parse_slots(slots))
    print_slots(new_slots)
    if new_slots and (test_count := domain.counts().test):
        print_message(f"Test labels that come first in the queue, for another look: {test_count:,}.")


@app.command("list")
def list_slots(name: DomainName) -> None:
    """List a domain's slots."""
    domain = open_domain(name)
    rows = ([slot.name, slot.universal, slot.description] for slot in domain.slots())
    print_table(["slot", "universal", "description"], rows)
    print_broken_links(domain)


@app.command("describe")
def describe_slot(
    name: DomainName,
    slot: str,
    universal: Annotated[str | None, typer.Option(help="The universal slot to start from; '' for none.")] = None,
    description: str | None = None,
    examples: Annotated[list[str] | None, typer.Option("--example", help=REPEATABLE_HELP)] = None,
    words: Annotated[list[str] | None, typer.Option("--word", help=REPEATABLE_HELP)] = None,
    patterns: Annotated[list[str] | None, typer.Option("--pattern", help=REPEATABLE_HELP)] = None,
    cues: Annotated[list[str] | None, typer.Option("--cue", help=REPEATABLE_HELP)] = None,
    synonyms: SynonymLines = None,
    tense: Annotated[
        Literal["past", "future", "auto"] | None,
        typer.Option(help="Whether 'Monday' is the last or the next one. With auto, the sentence decides."),
    ] = None,
) -> None:
    """Describe a slot's values. Each option replaces that field of the slot."""
    domain = open_domain(name)
    current_slot = next((candidate for candidate in domain.slots() if candidate.name == slot), None)
    if current_slot is None:
        raise BoeError(f"the domain has no slot {slot!r}; `boe slot add` adds it")
    list_fields = {"examples": examples, "words": words, "patterns": patterns, "cues": cues}
    changes: dict[str, Any] = {field: tuple(filter(None, values)) for field, values in list_fields.items() if values}
    if universal is not None:
        changes["universal"] = universal or None
    if description is not None:
        changes["description"] = description
    if synonyms:
        changes["synonyms"] = cli.parse_synonyms(synonyms)
    if tense:
        changes["tense"] = None if tense == "auto" else tense
    domain.design.redefine(replace(current_slot, **changes), current_slot)


@app.command("rename")
def rename_slot(name: DomainName, slot: str, new_name: str) -> None:
    """Rename a slot. Its annotations and the trained models use the new name."""
    open_domain(name).design.rename(slot, new_name)


@app.command("merge")
def merge_slots(name: DomainName, slot: str, into: str) -> None:
    """Read one slot's spans as another's from now on."""
    open_domain(name).design.merge(slot, into)


@app.command("retire")
def retire_slot(name: DomainName, slot: str) -> None:
    """Exclude a slot and its spans from annotation, training and export."""
    open_domain(name).design.retire(slot)


@app.command("restore")
def restore_slot(name: DomainName, slot: str) -> None:
    """Undo a merge or a retirement."""
    open_domain(name).design.restore(slot)


@app.command("revisit")
def queue_revisits(name: DomainName) -> None:
    """Requeue the training labels that predate a slot. Test labels are requeued when the slot is added."""
    queued_count = open_domain(name).design.queue_revisits()
    print_message(f"Queued for another look: {queued_count:,}. Test labels are queued automatically, and come first.")
