"""The report: one HTML page that needs no other file and runs no script."""

import base64
from dataclasses import dataclass

import jinja2
from matplotlib.figure import Figure

from . import charts, grids, tables, terminal, text
from .estimates import measure, ratio
from .goals import table_of_goals
from .plotting import as_svg
from .results import Results

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("ember_report"),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


@dataclass
class Headline:
    figure: str
    meaning: str


def data_address(figure: Figure | None) -> str:
    if figure is None:
        return ""
    return "data:image/svg+xml;base64," + base64.b64encode(as_svg(figure).encode()).decode()


def headlines(results: Results) -> list[Headline]:
    rated = [
        (rate, row) for row in results.select("step") if not row.failed and (rate := measure(row))
    ]
    if not rated:
        return []
    rate, row = max(rated, key=lambda pair: pair[0].value)
    lines = [
        Headline(
            text.billions(rate), f"billion cells a second: {row.kernel} on {row.rule}, {row.grid}"
        ),
        Headline(text.times(ratio(row, results.baseline("rand"))), "the loop with rand()"),
    ]
    for frame in results.select("frame", grid=grids.SCREEN):
        time = text.milliseconds(measure(frame, "seconds"))
        lines.append(Headline(f"{time} ms", f"for a whole {frame.rule} frame of {frame.grid}"))
    return [line for line in lines if line.figure]


def render(results: Results) -> str:
    rounds_begun = {number for row in results.rows for number, _ in row.samples}
    sample_counts = {len(row.samples) for row in results.rows if row.samples}
    return TEMPLATES.get_template("report.html").render(
        results=results,
        header=text.header_of(results.machine),
        headlines=headlines(results),
        failures=sorted(
            {
                f"{row.kernel} on {row.rule}" if row.kernel else row.name
                for row in results.rows
                if row.failed
            }
        ),
        is_partial=len(rounds_begun) < results.machine.rounds or len(sample_counts) > 1,
        goals=table_of_goals(results),
        tables=tables,
        terminal=terminal,
        charts=charts,
        data_address=data_address,
    )
