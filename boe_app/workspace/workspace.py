"""The workspace: one database that holds every domain, annotation and model."""

import copy
import logging
import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from platformdirs import user_data_path

from boe_app import formats, ingestion
from boe_app.errors import BoeError
from boe_app.formats.dataset import Dataset
from boe_app.formats.options import Ask, Unmarked
from boe_app.ingestion.report import ImportReport
from boe_app.ingestion.request import ImportRequest
from boe_app.progress import Progress, ignore_progress, scale_progress
from boe_app.resources import ASSETS_DIRECTORY
from boe_app.schema.definition import Definition
from boe_app.schema.patterns import describe_unsupported_patterns
from boe_app.schema.slots import Slot
from boe_app.storage import domains, imports, settings, slots
from boe_app.storage.backups import open_database
from boe_app.storage.domains import DomainRow
from boe_app.storage.users import User
from boe_app.text.languages import ENGLISH, check_language, get_region
from boe_app.text.spans import Utterance
from boe_app.text.validation import check_name, validate_utterances
from boe_app.utils.arguments import require_type, to_bool, to_int, to_path, to_tuple
from boe_app.utils.spool import Spool
from boe_app.workspace.access import Access
from boe_app.workspace.backup_service import BackupService
from boe_app.workspace.catalogue import Catalogue
from boe_app.workspace.domain import Domain
from boe_app.workspace.intent_labels import mark_intents_as_labels
from boe_app.workspace.tagger_registry import TaggerRegistry
from boe_app.workspace.team import TeamService
from boe_app.workspace.universal_registry import UniversalRegistry

SAMPLE_DOMAIN = "Sample clinic"
_READ_FRACTION = 0.3  # Of the time of an import, the part that is spent reading the file.
_logger = logging.getLogger(__name__)


def get_default_home() -> Path:
    return Path(os.environ.get("BOE_HOME") or user_data_path("boe", False))


class Workspace:
    def __init__(self, home: Path | str | None = None, database_url: str | None = None) -> None:
        """Open or create the workspace in `home`, else in `BOE_HOME`, else in the platform's data directory.

        With `database_url` or, where no `home` is given, `BOE_DATABASE_URL`, its data is stored in PostgreSQL.
        """
        if home is not None and not isinstance(home, str):
            home = to_path(home, "home")
        if database_url is not None:
            require_type(database_url, str, "database_url")
        self.database_url = database_url or (None if home else os.environ.get("BOE_DATABASE_URL"))
        self.home = Path(home or get_default_home()).expanduser().resolve()
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BoeError(f"no workspace can be kept in {self.home}: {error.strerror}; set BOE_HOME") from None
        database = open_database(self.database_url or self.home / "workspace.db", self.home / "backups")
        universals = UniversalRegistry(database)
        self.access = Access(database, universals, TaggerRegistry(database, universals))

    def as_user(self, user: User) -> Workspace:
        """Return this workspace, restricted to the permissions of the user's role."""
        self.access.require_permission("administer")
        restricted = copy.copy(self)
        restricted.access = replace(self.access, user=user)
        return restricted

    def close(self) -> None:
        self.access.database.close()

    @property
    def id(self) -> str:
        with self.access.begin_read("annotate") as connection:
            return settings.get_setting(connection, "id") or ""

    @property
    def team(self) -> TeamService:
        return TeamService(self.access)

    @property
    def keeping(self) -> BackupService:
        return BackupService(self.access, self.home / "backups")

    def catalogue(self, language: str = "en") -> Catalogue:
        """Return the universal schema for domains in `language`."""
        return Catalogue(self.access, check_language(language), self.home)

    def domains(self) -> list[Domain]:
        with self.access.begin_read("annotate") as connection:
            return [Domain(self.access, row) for row in domains.get_domains(connection)]

    def domain(self, name: str) -> Domain:
        domains_by_name = {domain.name: domain for domain in self.domains()}
        if require_type(name, str, "the domain name") not in domains_by_name:
            hint = (
                f"it has {', '.join(map(repr, domains_by_name))}"
                if domains_by_name
                else "`boe domain create` makes one"
            )
            raise BoeError(f"the workspace has no domain {name!r}; {hint}")
        return domains_by_name[name]

    def get_domain_by_id(self, domain_id: int) -> Domain:
        if match := next((domain for domain in self.domains() if domain.id == domain_id), None):
            return match
        raise BoeError("the domain has been deleted; a designer can restore it")

    def create_domain(self, name: str, slots: Iterable[str | Slot] = (), language: str = "en") -> Domain:
        """A name in `slots` is linked to the universal slot of that name, if there is one."""
        return self.define_domain(Definition(name, language, to_tuple(slots, str | Slot, "slots")))

    def define_domain(self, definition: Definition) -> Domain:
        self.access.require_permission("design")
        require_type(definition, Definition, "definition")
        name, language = check_name(definition.name, "domain"), check_language(definition.language)
        resolved_slots = self.access.universals.get_manifest(language).resolve_slots(definition.slots)
        with imports.lock_schema(self.access.database), self.access.begin_write("design") as connection:
            if domains.find_domain(connection, name):
                raise BoeError(f"there is a domain {name!r} already; choose another name")
            options = replace(definition.settings, region=definition.settings.region or get_region(definition.language))
            row = domains.add_domain(connection, name, language, options)
            for slot in resolved_slots:
                slots.add_slot(connection, row.id, slot)
        # A saved definition can contain imported patterns that RE2 does not support, and it must still load.
        for slot in resolved_slots:
            for message in describe_unsupported_patterns(slot.name, slot.patterns):
                _logger.warning(message)
        return Domain(self.access, row)

    def delete_domain(self, name: str) -> None:
        """Hide a domain, and keep its data for `restore_domain`."""
        self.domain(name)
        with self.access.begin_write("design") as connection:
            if row := domains.find_domain(connection, name):
                domains.set_deleted(connection, row, True)

    def get_deleted_names(self) -> list[str]:
        with self.access.begin_read("design") as connection:
            return [row.name for row in domains.get_domains(connection, deleted=True)]

    def restore_domain(self, name: str, new_name: str | None = None) -> Domain:
        """If another domain now has `name`, the restored one is by default called "NAME (restored)"."""
        row = self._get_deleted_domain(name)
        with imports.lock_schema(self.access.database), self.access.begin_write("design") as connection:
            taken_names = {domain.name for domain in domains.get_domains(connection)}
            if new_name is not None and check_name(new_name, "domain") in taken_names:
                raise BoeError(f"there is a domain {new_name!r} already; choose another name")
            numbered_names = (f"{name} (restored {number})" for number in count(2))
            free_name = next(
                item for item in chain([name, f"{name} (restored)"], numbered_names) if item not in taken_names
            )
            row = replace(row, name=new_name or free_name)
            domains.set_deleted(connection, row, False)
        return Domain(self.access, row)

    def purge_domain(self, name: str) -> None:
        """Remove a deleted domain permanently."""
        row = self._get_deleted_domain(name)
        with self.access.begin_write("administer") as connection:
            domains.purge_domain(connection, row.id)
        self.access.database.overwrite_deleted_data()

    def import_file(
        self,
        domain: str,
        file: Path | str,
        *,
        test: bool = False,
        format: str | None = None,
        column: str | None = None,
        sheet: str | None = None,
        header_row: int | None = None,
        encoding: str | None = None,
        unmarked: Unmarked | None = None,
        suggestions: bool = False,
        skip_broken: bool = False,
        link: bool = False,
        intents_only: bool = False,
        preview: bool = False,
        ask: Ask | None = None,
        progress: Progress = ignore_progress,
    ) -> ImportReport:
        """Import a file in any supported format. The keyword arguments are the options of `boe import`.

        `ask` is called with each question that the file leaves open. Without it, the report names each assumption.
        """
        dataset = formats.read_file(
            to_path(file, "file"),
            format=format,
            column=column,
            sheet=sheet,
            header_row=None if header_row is None else to_int(header_row, "header_row"),
            encoding=encoding,
            unmarked=unmarked,
            ask=ask,
            progress=scale_progress(progress, 0, _READ_FRACTION),
        )
        request = ImportRequest(
            check_name(domain, "domain"),
            mark_intents_as_labels(dataset) if to_bool(intents_only, "intents_only") else dataset,
            to_bool(test, "test"),
            to_bool(suggestions, "suggestions"),
            to_bool(skip_broken, "skip_broken"),
        )
        if to_bool(link, "link"):
            language = next((known.language for known in self.domains() if known.name == domain), None)
            language = language or request.language or ENGLISH
            request = replace(request, links=self.catalogue(language).propose_links(dataset.rows))
        run = self.preview_import if to_bool(preview, "preview") else self.run_import
        return run(request, scale_progress(progress, _READ_FRACTION, 1))

    def import_utterances(
        self,
        domain: str,
        rows: Iterable[str | Utterance],
        *,
        test: bool = False,
        source: str | None = None,
        progress: Progress = ignore_progress,
    ) -> ImportReport:
        """The labels vote as a file named `source` would. With no `source`, each call is a source of its own."""
        dataset = Dataset(
            "" if source is None else check_name(source, "source"), "jsonl", Spool(validate_utterances(rows))
        )
        return self.run_import(ImportRequest(domain, dataset, to_bool(test, "test"), is_file=False), progress)

    def run_import(self, request: ImportRequest, progress: Progress = ignore_progress) -> ImportReport:
        """Import all of the rows or none, creating the domain and its slots as needed."""
        self.access.require_permission("design")
        return ingestion.apply_import(request, self.access.database, self.access.universals.get_manifest, progress)

    def preview_import(self, request: ImportRequest, progress: Progress = ignore_progress) -> ImportReport:
        """Return what `run_import` would report, and change nothing."""
        self.access.require_permission("design")
        return ingestion.preview_import(request, self.access.database, self.access.universals.get_manifest, progress)

    def add_sample(self) -> Domain:
        """Add a small domain with training labels, test labels and waiting utterances."""
        if all(domain.name != SAMPLE_DOMAIN for domain in self.domains()):
            self.define_domain(
                Definition.from_yaml((ASSETS_DIRECTORY / "sample" / "domain.yaml").read_bytes(), SAMPLE_DOMAIN)
            )
        for name, test in (("train.jsonl", False), ("test.jsonl", True)):
            self.import_file(SAMPLE_DOMAIN, ASSETS_DIRECTORY / "sample" / name, test=test)
        return self.domain(SAMPLE_DOMAIN)

    def _get_deleted_domain(self, name: str) -> DomainRow:
        with self.access.begin_read("design") as connection:
            if row := domains.find_domain(connection, require_type(name, str, "the domain name"), deleted=True):
                return row
        raise BoeError(f"there is no deleted domain {name!r}")
