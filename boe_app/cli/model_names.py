"""Resolving a command's MODEL argument."""

from pathlib import Path

from boe_app.workspace import Domain, Workspace
from boe_app.workspace.evaluation_service import LoadedModel


def resolve_model(name: str) -> Path | Domain | LoadedModel:
    """Read `name` as a model file, else as a domain, else as DOMAIN@RUN. A file needs no workspace."""
    if Path(name).is_file() or name.endswith(".boe"):
        return Path(name)
    workspace = Workspace()
    domain_name, separator, run_id = name.rpartition("@")
    if separator and run_id.isdecimal() and all(domain.name != name for domain in workspace.domains()):
        return workspace.domain(domain_name).evaluation.load_model(int(run_id))
    return workspace.domain(name)
