"""Running the app server and its supervised worker."""

import os
import sys
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from streamlit import config as streamlit_config

from boe_app import jobs
from boe_app.errors import BoeError
from boe_app.jobs.supervisor import supervise_worker
from boe_app.ui import auth, downloads, editor_routes
from boe_app.ui.navigation import render_app
from boe_app.ui.resources import first_page_rendered, get_owner_workspace
from boe_app.utils.login_links import format_login_link
from boe_app.utils.network import find_free_port

_DEFAULT_PORT = 8501
_MAX_PORT_ATTEMPTS = 100
_LOOPBACK_BY_WILDCARD = {None: "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def build_app_options(*, open_browser: bool = False) -> dict[str, Any]:
    @asynccontextmanager
    async def run_lifespan(_app: st.App) -> AsyncIterator[None]:
        # Inference batches are small, and a second thread would contend with training for a core.
        os.environ.setdefault("OMP_NUM_THREADS", "1")
        with supervise_worker(get_owner_workspace()):
            os.environ.setdefault("BOE_CACHE_MB", "32")  # The worker keeps the large cache, for training.
            _publish_owner_link(open_browser)
            yield

    routes = [
        Route("/login", auth.handle_login),
        Route("/logout", auth.handle_logout, methods=["POST"]),
        Route("/api/rendered", _handle_page_rendered, methods=["POST"]),
        *downloads.ROUTES,
        *editor_routes.ROUTES,
    ]
    return {
        "lifespan": run_lifespan,
        "routes": routes,
        "middleware": [Middleware(auth.AuthMiddleware)],
        "exception_handlers": {BoeError: _handle_error},
    }


def serve(host: str, port: int | None, open_browser: bool) -> None:
    """Run the app until it is interrupted."""
    # A workspace or a queue URL that cannot be used raises a one-line error before the server starts.
    workspace = get_owner_workspace()
    if os.environ.get("BOE_QUEUE_URL"):
        _ = jobs.JobService(workspace).queue
    port = find_free_port(host, _DEFAULT_PORT, _MAX_PORT_ATTEMPTS) if port is None else find_free_port(host, port)
    config = _flatten_config(tomllib.loads((files("boe_app.ui.config") / "config.toml").read_text("utf-8")))
    config |= {"server.address": host, "browser.serverAddress": host, "server.port": port}
    config["server.baseUrlPath"] = ""  # The app's routes are absolute, whatever the environment says.
    # Streamlit has no option to ignore the files in the working and home directories, which belong to other apps.
    streamlit_config.get_config_files = lambda file_name: []
    st.App(render_app, **build_app_options(open_browser=open_browser)).run(config=config)


def _publish_owner_link(open_browser: bool) -> None:
    """Print the link even if no login is required yet, because the first user can be added while the app runs."""
    address = st.get_option("server.address")
    host = _LOOPBACK_BY_WILDCARD.get(address, address)
    local_url = f"http://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}"
    token = get_owner_workspace().team.issue_owner_link()
    link = format_login_link(os.environ.get("BOE_URL") or local_url, token)
    print(f"The owner's link, which has every permission: {link}", file=sys.stderr)
    if auth.is_login_required({}):
        print("Everyone else logs in with a personal link. `boe user add` makes one.", file=sys.stderr)
    if open_browser:
        browser_link = format_login_link(local_url, auth.issue_single_use_token(token))
        threading.Thread(target=webbrowser.open, args=[browser_link], daemon=True).start()


def _handle_error(_request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 409)


def _handle_page_rendered(_request: Request) -> Response:
    first_page_rendered.set()
    return Response(status_code=204)


def _flatten_config(tables: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    config: dict[str, Any] = {}
    for name, value in tables.items():
        config |= _flatten_config(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value}
    return config
