"""Makes the docs that hold figures, from the templates, the sources and one result file."""

import os
import re
import textwrap
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from matplotlib.figure import Figure

from . import charts, grids, study_charts, tables, terminal, text
from .estimates import measure, ratio
from .goals import table_of_goals
from .page import TEMPLATES
from .plotting import as_svg
from .repository import PUBLISHED_LOOPS, PUBLISHED_RESULTS, ROOT, digest_of
from .results import ReportError, Results, load
from .study import RUNG_NAMES, Study, value_of

CHARTS: dict[str, Callable[[Study], Figure | None]] = {
    "docs/images/ladder.svg": study_charts.ladder,
    "docs/images/ceilings.svg": study_charts.ceilings,
    "docs/images/instruction-sets.svg": study_charts.instruction_sets,
    "docs/images/bytes.svg": study_charts.byte_ladder,
    "docs/images/sizes.svg": lambda study: charts.sizes(study.results),
    "docs/images/frames.svg": lambda study: charts.frame_stages(study.results),
}
README_SECTION = re.compile(r"(?<=<!-- speed -->\n).*(?=<!-- /speed -->)", re.DOTALL)
LINK = re.compile(r"(?<=\]\()(?!\w+:|#)[^)#]+")
LINE_LENGTH = 100


def excerpt(file: str, first_line_has: str) -> str:
    """A block of C++, from the line with that text to its closing brace."""
    lines = (ROOT / file).read_text().splitlines()
    first = next(index for index, line in enumerate(lines) if first_line_has in line)
    depths = accumulate(line.count("{") - line.count("}") for line in lines[first:])
    last = next(i for i, depth in enumerate(depths, first) if depth == 0 and "}" in lines[i])
    if lines[first - 1].startswith("template") and lines[first - 1].endswith(">"):
        first -= 1
    code = textwrap.dedent("\n".join(lines[first : last + 1]))
    return f"```cpp\n// {file}\n{code}\n```"


def refilled(markdown: str) -> str:
    """Wraps the paragraphs again, since a figure is not as long as its place in the template."""

    def refill(paragraph: str) -> str:
        if paragraph.startswith(("|", "#", "!", "<", " ")):
            return paragraph
        items = re.split(r"\n(?=- |\d+\. )", paragraph)
        return "\n".join(map(fill, items))

    def fill(item: str) -> str:
        marker = re.match(r"(- |\d+\. )?", item)
        indent = " " * len(marker[0]) if marker else ""
        return textwrap.fill(
            " ".join(item.split()),
            LINE_LENGTH,
            subsequent_indent=indent,
            break_long_words=False,
            break_on_hyphens=False,
        )

    blocks = re.findall(r"```.*?```|[^\n].*?(?=\n\n|\n?\Z)", markdown, re.DOTALL)
    return "\n\n".join(b if b.startswith("```") else refill(b) for b in blocks) + "\n"


def pages(results: Results) -> dict[str, str]:
    """Markdown, by its path in the repository."""
    context = {
        "results": results,
        "header": text.header_of(results.machine),
        "study": Study(results),
        "goals": table_of_goals(results),
        "tables": tables,
        "terminal": terminal,
        "value": value_of,
        "grids": grids,
        "excerpt": excerpt,
        "n": text.number,
        "measured": lambda *arguments: value_of(measure(*arguments)),
        "ratio": lambda *arguments: value_of(ratio(*arguments)),
    }

    def render(name: str) -> str:
        return refilled(TEMPLATES.get_template(name).render(context))

    notice = "<!-- Generated from bench/report/ember_report/templates/{}. Edit that file. -->\n\n"
    names = TEMPLATES.list_templates(filter_func=lambda name: name.startswith("docs/"))
    made = {name.removesuffix(".jinja"): notice.format(name) + render(name) for name in names}
    readme = (ROOT / "README.md").read_text()
    return made | {"README.md": README_SECTION.sub(lambda _: render("speed.md.jinja"), readme)}


def charts_digest(saved: Path) -> str:
    """The bytes of a chart differ between versions of matplotlib, so checks go by this."""
    modules = ("estimates", "study", "terminal", "plotting", "charts", "study_charts")
    sources = [Path(__file__).with_name(f"{name}.py") for name in modules]
    return digest_of([saved, PUBLISHED_LOOPS, *sources])


def pointing_home(markdown: str, name: str, folder: Path, generated: set[Path]) -> str:
    """Makes the links to files that are not generated lead from `folder` to the repository."""

    def moved(link: re.Match[str]) -> str:
        target = (ROOT / name).parent.joinpath(link[0]).resolve()
        if target in generated:
            return link[0]
        return os.path.relpath(target, (folder / name).resolve().parent).replace(" ", "%20")

    return LINK.sub(moved, markdown)


def write(saved: Path, folder: Path) -> None:
    """Into `folder`, which stands for the repository's root and may be it."""
    results = load(saved)
    study = Study(results)
    if not study.row(len(RUNG_NAMES)):
        raise ReportError(
            f"{saved} lacks the ladder; the docs need a run that is not quick or narrowed"
        )

    files = pages(results)
    if folder == ROOT:
        PUBLISHED_RESULTS.write_bytes(saved.read_bytes())
    else:
        generated = {ROOT / name for name in [*files, *CHARTS]}
        files = {name: pointing_home(page, name, folder, generated) for name, page in files.items()}
    for name, draw in CHARTS.items():
        if figure := draw(study):
            files[name] = as_svg(figure, charts_digest(saved))
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
