"""Commands for users, workers and backups."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import boe_app
from boe_app import cli, jobs
from boe_app.cli.output import print_message, print_table, show_progress
from boe_app.utils.login_links import format_login_link

app = typer.Typer()
user_app = typer.Typer(help="Issue and revoke personal links, for a team on one server.", no_args_is_help=True)
app.add_typer(user_app, name="user")

AppUrl = Annotated[str, typer.Option(envvar="BOE_URL", help="The app's public URL.")]
_DEFAULT_URL = "http://127.0.0.1:8501"
_OWNER_LINK_HINT = "`boe user owner-link` prints the owner's link."


@user_app.command("add")
def add_user(
    name: str,
    role: Annotated[Literal["designer", "annotator", "lead"], typer.Option()],
    url: AppUrl = _DEFAULT_URL,
) -> None:
    """Print a personal link. It is shown only once, and replaces the user's previous link."""
    team = boe_app.Workspace().team
    is_first_user = not team.requires_login()
    print(format_login_link(url, team.add(name, role)))
    if is_first_user:
        print_message(f"From now on everyone must log in, on 127.0.0.1 too. {_OWNER_LINK_HINT}")


@user_app.command("owner-link")
def print_owner_link(url: AppUrl = _DEFAULT_URL) -> None:
    """Print a link with every permission. It replaces the owner's previous link, and their logins stay valid."""
    print(format_login_link(url, cli.open_existing_workspace().team.issue_owner_link()))


@user_app.command("list")
def list_users() -> None:
    """List the users."""
    print_table(["user", "role"], ([user.name, user.role] for user in boe_app.Workspace().team.users()))


@user_app.command("revoke")
def revoke_user(name: str) -> None:
    """Revoke a user's link and logins. Their annotations are kept."""
    team = boe_app.Workspace().team
    team.revoke(name)
    if not team.has_users():
        print_message(f"No user is left, and the app still requires a login. {_OWNER_LINK_HINT}")


@app.command("worker")
def run_worker() -> None:
    """Run the app's jobs, on this machine or, through PostgreSQL and Redis, on another."""
    workspace = boe_app.Workspace()
    _ = jobs.JobService(workspace).queue  # An invalid BOE_QUEUE_URL fails before any other output.
    worker = jobs.Worker(workspace)
    print_message("Waiting for jobs.")
    worker.run()


@app.command("backup")
def back_up_workspace(
    file: Annotated[Path | None, typer.Argument(help="By default, a timestamped file in the workspace.")] = None,
) -> None:
    """Write the whole workspace to one file, and verify it. The app may be running."""
    with show_progress() as progress:
        backup_path = cli.open_existing_workspace().keeping.back_up(file, progress)
    print(backup_path)


@app.command("restore")
def restore_workspace(file: Path) -> None:
    """Replace the workspace's data with a backup, even if the workspace is corrupt. The app may be running."""
    with show_progress() as progress:
        previous_path = cli.restore_workspace(file, progress)
    print_message(f"Restored. The workspace's previous contents are in {previous_path}.")
    if users := boe_app.Workspace().team.users():
        user_names = ", ".join(user.name for user in users)
        print_message(f"Users: {user_names}. `boe user add` issues a new link, and `boe user revoke` ends one.")


@app.command("copy")
def copy_workspace(
    url: Annotated[str, typer.Argument(metavar="URL", help="postgresql://USER:PASSWORD@HOST/DATABASE")],
) -> None:
    """Copy the whole SQLite workspace into an empty PostgreSQL database."""
    with show_progress() as progress:
        cli.open_existing_workspace(sqlite_only=True).keeping.copy_to(url, progress)
    print_message("Copied. Set BOE_DATABASE_URL to use it.")
