"""Commands on whole domains."""

from dataclasses import asdict, replace
from typing import Annotated

import typer

import boe_app
from boe_app import cli
from boe_app.cli.output import open_output, print_message, print_table
from boe_app.cli.shared import (
    SLOTS_HELP,
    DomainName,
    Language,
    Output,
    SynonymLines,
    open_domain,
    parse_slots,
    print_broken_links,
    print_slots,
)
from boe_app.errors import BoeError

app = typer.Typer(name="domain", help="Create, list, save and delete domains.", no_args_is_help=True)


@app.command("create")
def create_domain(
    name: str, slots: Annotated[str, typer.Option(help=SLOTS_HELP, show_default=False)] = "", language: Language = "en"
) -> None:
    """Create a domain. Its slots are tagged without training."""
    domain = boe_app.Workspace().create_domain(name, parse_slots(slots), language)
    print_message(f"Created the domain {name!r}.")
    print_slots(domain.slots())


@app.command("list")
def list_domains() -> None:
    """List the domains, with their slot and utterance counts."""
    domains = boe_app.Workspace().domains()
    rows = ([domain.name, len(domain.slots()), *asdict(domain.counts()).values()] for domain in domains)
    print_table(["domain", "slots", "train", "test", "waiting", "skipped"], rows)


@app.command("set")
def set_options(
    name: DomainName,
    region: Annotated[
        str | None, typer.Option(help="A code such as GB, for currency, decimals and the order of dates; '' for none.")
    ] = None,
    synonyms: SynonymLines = None,
) -> None:
    """Set the region, or replace the synonyms that apply to every slot."""
    changes = {"region": region, "synonyms": cli.parse_synonyms(synonyms) if synonyms else None}
    if all(value is None for value in changes.values()):
        raise BoeError("give --region or --synonym")
    open_domain(name).set_options(**{key: value for key, value in changes.items() if value is not None})


@app.command("save")
def save_definition(name: DomainName, output: Output = None) -> None:
    """Print a domain's slots and settings as YAML."""
    definition = open_domain(name).design.definition()
    with open_output(output) as file:
        file.write(definition.to_yaml().encode())


@app.command("load")
def load_definition(
    file: Annotated[typer.FileBinaryRead, typer.Argument(metavar="FILE")],
    name: Annotated[str | None, typer.Option(help="Overrides the name in the file.")] = None,
) -> None:
    """Create a domain from a YAML definition."""
    definition = cli.read_definition(file)
    domain = boe_app.Workspace().define_domain(replace(definition, name=name or definition.name))
    print_message(f"Created the domain {domain.name!r}.")
    print_slots(domain.slots())


@app.command("delete")
def delete_domain(name: DomainName) -> None:
    """Delete a domain. `restore` undoes it."""
    workspace = boe_app.Workspace()
    is_published = workspace.domain(name).experts.get_published_slots() is not None
    workspace.delete_domain(name)
    print_message(f"Deleted {name!r}. `boe domain restore` undoes this; `boe domain purge` makes it permanent.")
    if is_published:
        for domain in workspace.domains():
            print_broken_links(domain)


@app.command("restore")
def restore_domain(
    name: DomainName, new_name: Annotated[str | None, typer.Option("--as", metavar="NAME")] = None
) -> None:
    """Restore a deleted domain. If its name is in use again, it becomes "NAME (restored)"."""
    domain = boe_app.Workspace().restore_domain(name, new_name)
    print_message(f"Restored {name!r}." if domain.name == name else f"Restored {name!r} as {domain.name!r}.")


@app.command("purge")
def purge_domain(name: DomainName) -> None:
    """Remove a deleted domain permanently."""
    boe_app.Workspace().purge_domain(name)
