"""The downloadable report: a self-contained HTML file without scripts, and the curves as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date
from html import escape

import vl_convert

from boe_app.errors import BoeError
from boe_app.evaluation.curves import aggregate_points
from boe_app.reporting import charts, costs, forecasts, gate, markup, sentences, tables
from boe_app.reporting.domain_results import DomainResults, require_curve_support
from boe_app.reporting.formatting import format_run
from boe_app.resources import ASSETS_DIRECTORY
from boe_app.workspace import Domain, Run

_MAX_EXAMPLES = 15


def render_curve_csv(domain: Domain) -> str:
    """Return the curves as CSV. It contains no user text, so no cell can be a formula."""
    require_curve_support(domain)
    points = domain.results.curve()
    if not points:
        raise BoeError("the domain has no curve for its current slots, experts and test set; `boe curve` measures one")
    rows = [row.to_record() for row in aggregate_points(points, domain.results.spend())]
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue()


def render_report(domain: Domain) -> str:
    results = DomainResults.load(domain)
    if not (results.run or results.points):
        raise BoeError("the domain has no model and no curve to report; run `boe train` and `boe curve`")
    sections = [
        f"<h1><bdi>{escape(domain.name)}</bdi></h1><p class='boe-muted'>{date.today():%d %B %Y}</p>",
        "<h2>The current model</h2>",
        _render_paragraph(sentences.describe_status(results.run, results.target_f1), "boe-headline"),
        _render_paragraph(sentences.describe_coverage(results.run)),
        *(() if domain.has_only_intents() else _render_curve_section(results)),
        "<h2>Spend</h2>",
        _render_paragraph([costs.describe_total(results.cost), costs.describe_assumptions(results.cost)]),
        markup.render_table(tables.build_cost_rows(results.cost)),
        *_render_run_sections(domain, results.run),
        *_render_intent_sections(domain, results.run),
    ]
    style = (ASSETS_DIRECTORY / "web" / "app.css").read_text("utf-8")
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
        f"<title>{escape(domain.name)}</title><style>{style}</style>"
        f'<body class="boe-report">{"".join(sections)}</body></html>'
    )


def _render_curve_section(results: DomainResults) -> Iterator[str]:
    yield "<h2>Learning curve</h2>"
    yield _render_paragraph(
        [*forecasts.describe_target(results, results.target_f1), *forecasts.describe_missing_curves(results)]
    )
    if results.points:
        for axis in ("labels", "cost"):
            yield vl_convert.vegalite_to_svg(charts.build_curve_chart(results, axis) | {"width": 760})
        yield _render_paragraph(forecasts.describe_chart(results), "boe-note")
        yield _render_paragraph([forecasts.describe_savings(results)])


def _render_run_sections(domain: Domain, run: Run | None) -> Iterator[str]:
    if not (run and run.evaluation and run.evaluation.has_f1):
        return
    yield f"<h2>Slots of {format_run(run)}</h2>"
    yield _render_paragraph([sentences.describe_score(run), sentences.describe_weakest_slot(run.evaluation)])
    yield markup.render_table(tables.build_slot_rows(run.evaluation))
    if errors := domain.results.errors(run.id):
        yield "<h2>Confusions</h2>"
        yield markup.render_table(tables.build_confusion_rows(errors)[:_MAX_EXAMPLES])
        yield "<h2>Some wrong examples</h2>"
        yield markup.render_comparison(("Labelled", "Tagged"), errors[:_MAX_EXAMPLES], domain.slots())


def _render_intent_sections(domain: Domain, run: Run | None) -> Iterator[str]:
    if not (run and run.evaluation and run.evaluation.intent_accuracy is not None):
        return
    scorecard = domain.evaluation.evaluate_run(run.id).scorecard
    yield f"<h2>Intents of {format_run(run)}</h2>"
    yield _render_paragraph([gate.describe_metric(scorecard, "intent_accuracy"), *gate.describe_fallbacks(scorecard)])
    yield markup.render_table(tables.build_intent_rows(scorecard.intents))
    if confusions := scorecard.intent_confusions:
        yield "<h2>Confused intents</h2>"
        yield markup.render_table(tables.build_intent_confusion_rows(confusions[:_MAX_EXAMPLES]))


def _render_paragraph(parts: Iterable[str | None], css_class: str = "boe-plain") -> str:
    text = " ".join(filter(None, parts))
    return f'<p class="{css_class}">{escape(text)}</p>' if text else ""
