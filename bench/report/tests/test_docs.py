import re

import pytest
from conftest import FORMAT_1, run_report

from ember_report import docs, loops
from ember_report.repository import PUBLISHED_RESULTS, ROOT
from ember_report.results import load
from ember_report.study import IDEA_NAMES, RUNG_NAMES

UPDATE = "stale: run ./ember report --docs bench/results/results.json --update"


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def broken_links(pages):
    def anchors_of(page):
        headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in pages:
        for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose_of(page)):
            path, _, anchor = link.replace("%20", " ").partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                yield f"{page}: {link}"


def test_the_generated_pages_are_current():
    for name, content in docs.pages(load(PUBLISHED_RESULTS)).items():
        assert (ROOT / name).read_text() == content, UPDATE


@pytest.mark.parametrize("name", docs.CHARTS)
def test_the_charts_are_current(name):
    assert docs.charts_digest(PUBLISHED_RESULTS) in (ROOT / name).read_text(), UPDATE


def test_the_assembly_listings_are_current():
    assert loops.load().sources_digest == loops.sources_digest(), "stale: run ./ember loops"


def test_the_published_run_has_every_rung_and_no_failure():
    results = load(PUBLISHED_RESULTS)
    assert {row.variant for row in results.select("rung")} == {*RUNG_NAMES, *IDEA_NAMES}
    assert [row.name for row in results.rows if row.failed or row.verdict == "unchecked"] == []


def test_no_link_is_broken():
    assert list(broken_links([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])) == []


def test_a_broken_link_would_be_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`\n[right](#a-b) [wrong](#c) [gone](gone.md) [far](https://example.org)")
    assert list(broken_links([page])) == [f"{page}: #c", f"{page}: gone.md"]


def test_a_reader_on_another_cpu_gets_working_docs(saved, tmp_path):
    lines = PUBLISHED_RESULTS.read_text().splitlines()
    on_arm = [line for line in lines if not re.search("isa:(sse2|avx2)|variant:(sse2|avx2)", line)]
    content = "\n".join(on_arm).replace("avx512", "neon")
    assert run_report("--docs", saved(content.encode()), "--output", tmp_path).returncode == 0
    assert "| n/a |" in (tmp_path / "docs/case-study/3-ceilings.md").read_text()
    assert list(broken_links(tmp_path.glob("**/*.md"))) == []


def test_the_docs_refuse_a_narrowed_run(tmp_path):
    result = run_report("--docs", FORMAT_1, "--output", tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "lacks the ladder" in result.stderr
