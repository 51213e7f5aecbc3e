"""The `boe` command. Each subcommand is a thin wrapper on the workspace."""

import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from boe_app import ui
from boe_app.cli import administration, data, domains, gate, models, monitoring, results, slots, universal
from boe_app.cli.output import print_message
from boe_app.errors import BoeError, describe_os_error

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (universal, domains, slots, data, models, gate, monitoring, results, administration):
    app.add_typer(module.app)


def main() -> None:
    try:
        try:
            app()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except BoeError as error:
        print_message(f"boe: {error}")
        sys.exit(1)
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print_message(f"boe: {f'{error.filename}: ' if error.filename else ''}{describe_os_error(error)}")
        sys.stdout = None  # Python would flush it again at exit, and report the same error.
        sys.exit(1)


@app.callback(invoke_without_command=True)
def start_app(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="On any other address, users must log in.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, the first free port from 8501.")
    ] = None,
    require_login: Annotated[
        bool, typer.Option("--login", help="Require a login even before the workspace has a user.")
    ] = False,
    open_browser: Annotated[bool, typer.Option("--browser/--no-browser", help="Open the app in a browser.")] = True,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Start a slot-filling domain with few labels. With no command, start the app."""
    if show_version:
        print(version("boe-app"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        if require_login:
            os.environ["BOE_LOGIN"] = "1"
        ui.serve(host, port, open_browser)
