"""Downloads, which are generated on request with the permissions of the request's user."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from html import escape
from typing import BinaryIO

import streamlit as st
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from boe_app import reporting
from boe_app.errors import BoeError, describe_os_error
from boe_app.formats.registry import WRITE_FORMATS
from boe_app.ui.auth import authenticate_request
from boe_app.workspace import Domain

type _Writer = Callable[[Domain, BinaryIO], object]

_CHUNK_BYTES = 2**20
_WRITERS: dict[str, _Writer] = {
    "domain.yaml": lambda domain, file: file.write(domain.design.definition().to_yaml().encode()),
    "report.html": lambda domain, file: file.write(reporting.render_report(domain).encode()),
    "curves.csv": lambda domain, file: file.write(reporting.render_curve_csv(domain).encode()),
    "model.boe": lambda domain, file: domain.models.save(file),
    "model-offline.boe": lambda domain, file: domain.models.save(file, with_encoder=True),
}


def render_download_link(label: str, domain: Domain, filename: str) -> None:
    _render_link(label, f"/download/{domain.id}/{filename}")


def render_export_link(label: str, domain: Domain, format_name: str) -> None:
    _render_link(label, f"/download/{domain.id}/utterances/{format_name}")


def _render_link(label: str, path: str) -> None:
    st.html(f'<a class="boe-download" href="{escape(path)}" download>{escape(label)}</a>', width="content")


class _AttachmentResponse(StreamingResponse):
    """Streams `file`, whose position is at its end, and closes it even if the client disconnects."""

    def __init__(self, file: BinaryIO, filename: str) -> None:
        headers = {
            "Content-Disposition": f'attachment; filename="{filename}"',
            "Content-Length": str(file.tell()),
            "Cache-Control": "no-store",
        }
        file.seek(0)
        super().__init__(iter(partial(file.read, _CHUNK_BYTES), b""), 200, headers, "application/octet-stream")
        self._file = file

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._file:
            await super().__call__(scope, receive, send)


def _build_response(request: Request, filename: str, write_content: _Writer) -> Response:
    workspace = authenticate_request(request.headers, request.cookies)
    domain = workspace.get_domain_by_id(request.path_params["domain_id"])
    with ExitStack() as stack:
        try:
            # An anonymous file leaves nothing on disk. Writing it first keeps a slow client from holding a transaction.
            file = stack.enter_context(tempfile.TemporaryFile(dir=workspace.home))
            write_content(domain, file)
            response = _AttachmentResponse(file, filename)
        except OSError as error:
            raise BoeError(f"{filename} cannot be written: {describe_os_error(error)}") from None
        stack.pop_all()
    return response


def _handle_download(request: Request) -> Response:
    filename = request.path_params["filename"]
    if filename not in _WRITERS:
        return PlainTextResponse(f"Unknown file name; choose from {', '.join(_WRITERS)}.", 404)
    return _build_response(request, filename, _WRITERS[filename])


def _handle_export(request: Request) -> Response:
    format_name = request.path_params["format_name"]
    if format_name not in WRITE_FORMATS:
        return PlainTextResponse(f"Unknown format; choose from {', '.join(WRITE_FORMATS)}.", 404)
    filename = f"utterances{WRITE_FORMATS[format_name]}"
    return _build_response(request, filename, lambda domain, file: domain.export(file, format_name))


ROUTES = [
    Route("/download/{domain_id:int}/{filename}", _handle_download),
    Route("/download/{domain_id:int}/utterances/{format_name}", _handle_export),
]
