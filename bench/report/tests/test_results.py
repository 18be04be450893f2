import json

import pytest
from conftest import FORMAT_1, document
from hypothesis import given
from hypothesis import strategies as st

from ember_report import compare, page
from ember_report.results import Grid, ReportError, load


def test_format_1_opens_whole():
    results = load(FORMAT_1)
    entries = document()["benchmarks"]
    assert sum(len(row.samples) for row in results.rows) == len(entries)
    assert results.machine.rounds == 3

    row = results.best("step", rule="rise", kernel="parallel", grid=Grid(2048, 1024))
    assert (row.isa, row.threads, row.verdict) == ("avx512", 2, "identical")
    entry = next(entry for entry in entries if entry["name"].startswith(row.name + "/"))
    assert row.samples[0, 0].seconds == pytest.approx(entry["real_time"] / 1000)
    assert row.samples[0, 0].cells_per_second == entry["cells_per_second"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(loaded, encoding):
    content = FORMAT_1.read_text().replace("\n", "\r\n").encode(encoding)
    assert loaded(content) == load(FORMAT_1)


@given(st.integers(0, FORMAT_1.stat().st_size - 2))
def test_a_file_cut_anywhere_is_refused(loaded, length):
    with pytest.raises(ReportError, match="cut short"):
        loaded(FORMAT_1.read_bytes()[:length])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x89PNG\r\n", "not JSON"),
        (b"[" * 200_000, "not JSON"),
        ([1, 2], "not a result file"),
        ({"context": {"date": "today"}, "benchmarks": []}, "not a result file"),
        ({"context": {"ember_format": "2"}}, "has format '2'"),
        (document() | {"benchmarks": [{"run_name": "step"}]}, "damaged at benchmarks.0.run_type"),
    ],
    ids=["picture", "nested", "list", "other benchmark", "newer", "damaged"],
)
def test_a_foreign_file_is_refused(loaded, content, message):
    with pytest.raises(ReportError, match=message):
        loaded(content)


@given(
    index=st.integers(0, 40),
    field=st.sampled_from(["run_name", "real_time", "round", "cells_per_second", "label"]),
    value=st.none() | st.floats() | st.integers() | st.text(),
)
def test_any_edit_is_refused_or_compared(loaded, index, field, value):
    edited = document()
    edited["benchmarks"][index][field] = value
    try:
        results = loaded(edited)
    except ReportError as error:
        assert f"benchmarks.{index}" in str(error)
        assert field in str(error)
    else:
        assert compare.render(results, load(FORMAT_1)).replace("\n", "").isprintable()


def test_names_from_a_file_stay_text(loaded):
    hostile = '<script>"$x^{$\x1b[2J'
    content = FORMAT_1.read_text().replace("rule:rise", "rule:" + json.dumps(hostile)[1:-1])
    edited = json.loads(content.replace("rule:blaze", "rule:<img src=x>"))
    edited["context"]["cpu"] = "</title><script>"
    results = loaded(edited)

    html = page.render(results)
    assert "&lt;script&gt;" in html
    assert "<script" not in html
    assert "<img src=x" not in html
    assert "\x1b" not in compare.render(results, load(FORMAT_1))
