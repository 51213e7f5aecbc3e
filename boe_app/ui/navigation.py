"""The layout that all pages share: navigation and the domain selector."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from boe_app.resources import ASSETS_DIRECTORY
from boe_app.ui import auth, editor, resources, state, widgets
from boe_app.ui.pages import annotate, design, evaluate, monitor, overview, results, review, start, train
from boe_app.workspace import Domain, User
from boe_app.workspace.access import Permission


class _PageSpec(NamedTuple):
    title: str
    icon: str
    permission: Permission
    render: Callable[[Domain], None]


_PAGE_SPECS = (
    _PageSpec("Design", "category", "design", design.render_page),
    _PageSpec("Annotate", "ink_highlighter", "annotate", annotate.render_page),
    _PageSpec("Review", "rule", "review", review.render_page),
    _PageSpec("Train", "model_training", "measure", train.render_page),
    _PageSpec("Results", "monitoring", "measure", results.render_page),
    _PageSpec("Evaluate", "difference", "measure", evaluate.render_page),
    _PageSpec("Monitor", "monitor_heart", "measure", monitor.render_page),
    _PageSpec("Overview", "table_rows", "measure", overview.render_page),
)


def render_app() -> None:
    st.set_page_config("boe", ASSETS_DIRECTORY / "web" / "icon.svg", layout="wide")
    st.html(ASSETS_DIRECTORY / "web" / "app.css")
    st.logo(str(ASSETS_DIRECTORY / "web" / "icon.svg"), size="large")
    with widgets.display_errors():
        access = state.get_workspace().access
        domain = _select_domain()
        pages = {
            spec.title: _create_page(spec, domain) for spec in _PAGE_SPECS if access.has_permission(spec.permission)
        }
        st.session_state.pages = pages
        current_page = st.navigation(list(pages.values()))
        with st.sidebar:
            can_create = domain is not None and access.has_permission("design")
            if can_create and st.button("New domain", icon=":material/add:", width="stretch"):
                st.session_state.is_creating_domain = True
                st.switch_page(pages["Design"])
            if auth.is_login_required(st.context.headers):
                _render_login_status(access.user)
        editor.render_outbox_banner()
        current_page.run()
        state.render_load_beacon()
        resources.start_preloading(domain.language if domain else "en")


def _render_login_status(user: User | None) -> None:
    widgets.render_text(f"Logged in as {f'{user.name} ({user.role})' if user else 'the owner'}.", "note")
    st.html('<form method="post" action="/logout"><button class="boe-logout">Log out</button></form>')


def _create_page(spec: _PageSpec, domain: Domain | None) -> st.Page:
    def render_page() -> None:
        if domain is None or (spec.title == "Design" and st.session_state.get("is_creating_domain")):
            start.render_page(is_first=domain is None)
            return
        st.session_state.is_creating_domain = False
        if spec.title == "Overview":
            st.html('<h1 class="boe-title">Overview</h1>')
        else:
            widgets.render_heading(spec.title, domain)
        widgets.render_flash_message()
        spec.render(domain)

    return st.Page(render_page, title=spec.title, icon=f":material/{spec.icon}:", url_path=spec.title.lower())


def _select_domain() -> Domain | None:
    domains = {domain.name: domain for domain in state.get_workspace().domains()}
    if not domains:
        return None
    names = list(domains)
    selected_name = state.get_preference("domain", names[-1])
    st.session_state.domain = selected_name if selected_name in domains else names[-1]
    st.sidebar.selectbox(
        "Domain", names, key="domain", on_change=lambda: state.open_domain(domains[st.session_state.domain])
    )
    return domains[st.session_state.domain]
