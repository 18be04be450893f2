"""ember-bench, ember-ladder and the report as a user runs them. Nothing here judges a speed."""

import json
import os
import re
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from conftest import FORMAT_1, REPORT, run_bench, run_report

from ember_report.repository import PUBLISHED_RESULTS
from ember_report.results import load

NO_BASELINES = "--benchmark_filter=-baseline"
NARROW = ["--quick", "--rule", "RISE", "--kernel", "simd, example", "--grid", "640X64"]


def test_a_report_is_a_page_and_its_results(tmp_path):
    result = run_report(*NARROW, "--output", tmp_path)
    saved, page = map(Path, result.stdout.splitlines())
    assert result.returncode == 0
    assert "round 3 of 3" in result.stderr

    results = load(saved)
    verdicts = {(row.kernel, row.verdict) for row in results.select("step")}
    assert verdicts == {("simd", "identical"), ("example", "equivalent")}
    assert all(len(row.samples) == 3 for row in results.rows)
    for sample in results.best("step", kernel="simd").samples.values():
        assert sample.cells_per_second * sample.seconds == pytest.approx(640 * 63)
    assert f'"{socket.gethostname()}"' not in saved.read_text()

    # Offline: every resource is inside the page.
    assert set(re.findall(r'(?:src|href)="(\w+):', page.read_text())) == {"data"}
    assert run_report("--compare", saved, saved).stdout.count("no detectable") > len(results.rows)


def test_the_whole_suite_runs(tmp_path):
    saved = tmp_path / "all.json"
    not_the_largest = "--benchmark_filter=-32768x32768"
    result = run_bench("--no-verify", "--benchmark_dry_run", not_the_largest, "--save", saved)
    assert result.returncode == 0
    kinds = {row.kind for row in load(saved).rows if row.samples or "needs" in row.why_skipped}
    assert kinds == {row.kind for row in load(PUBLISHED_RESULTS).rows}


def test_the_published_page_has_every_chart(tmp_path):
    page = Path(run_report("--page", PUBLISHED_RESULTS, "--output", tmp_path).stdout.strip())
    assert page.read_text().count("<img") == 5


def test_nothing_is_overwritten(tmp_path):
    pages = {run_report("--page", FORMAT_1, "--output", tmp_path).stdout for _ in range(2)}
    assert len(pages) == 2

    precious = tmp_path / "precious.json"
    precious.write_text("mine")
    result = run_bench(*NARROW, "--save", precious)
    assert (result.returncode, precious.read_text()) == (1, "mine")
    assert "exists" in result.stderr


def test_ctrl_c_keeps_the_finished_rows(tmp_path):
    command = [*REPORT, *NARROW, "--no-verify", "--rounds=1000", NO_BASELINES, "--output", tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as report:
        assert any(line.startswith("round 2 ") for line in report.stderr)
        os.killpg(report.pid, signal.SIGINT)
        saved, page = map(Path, report.communicate()[0].splitlines())
    assert report.returncode == 130
    assert all(1 <= len(row.samples) < 1000 for row in load(saved).rows)
    assert "ended early" in page.read_text()


def test_a_grid_beyond_the_memory_is_skipped():
    result = run_bench(*NARROW, "--grid=1048576x1048576", "--no-verify", NO_BASELINES)
    assert result.returncode == 0
    assert re.search(r"1048576x1048576 +does not fit in memory", result.stdout)
    assert re.search(r"example +1 +640x64 +[\d.]+ +[\d.]+ +unchecked", result.stdout)


@pytest.mark.parametrize(("only_aggregates", "samples"), [("true", 1), ("false", 3)])
def test_repetitions_are_kept_or_their_median_is(tmp_path, only_aggregates, samples):
    flags = ["--benchmark_repetitions=3", f"--benchmark_report_aggregates_only={only_aggregates}"]
    run_bench(*NARROW, "--no-verify", NO_BASELINES, *flags, "--save", tmp_path / "saved.json")
    results = load(tmp_path / "saved.json")
    assert {len(row.samples) for row in results.rows} == {samples}
    for sample in results.best("step", kernel="simd").samples.values():
        assert sample.cells_per_second * sample.seconds == pytest.approx(640 * 63)


def test_google_benchmarks_own_format_works():
    result = run_bench(*NARROW, "--benchmark_filter=ceiling", "--benchmark_format=json")
    assert [entry["name"] for entry in json.loads(result.stdout)["benchmarks"]] == [
        "ceiling/threads:1/grid:640x64/manual_time"
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--rule", "lava"], "--rule: 'lava' is unknown; choose from blaze"),
        (["--kernel", "example", "--rule", "psx"], "no kernel of example covers psx"),
        (["--grid", "0x5"], "not a size"),
        (["--grid", "500x1"], "nothing to time"),
        (["--threads", "0"], "from 1 to 256"),
        (["--qiuck"], "'--qiuck' is unknown"),
        (["--benchmark_format=xml"], "bad value"),
        (["--benchmark_repetitions=0"], "nothing to time"),
        (["--save", "mine.json"], "--output chooses"),
        (["--compare", "a.json", "b.json"], "cannot read a.json"),
        (["--page", FORMAT_1, "--quick"], "--quick does not go with"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_nothing(tmp_path, flags, message):
    result = run_report(*flags, "--output", tmp_path)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert message in result.stderr


def test_the_ladder_shows_a_rung_with_its_gain():
    ladder = Path(os.environ["EMBER_BENCH"]).with_name("ember-ladder")
    shown = subprocess.run([ladder, "03"], capture_output=True, text=True, check=True).stdout
    assert re.search(r"3  no clamps +equivalent +2 +[\d.]+ +[\d.]+x +[\d.]+%", shown)

    refused = subprocess.run([ladder, "11"], capture_output=True, text=True)
    assert refused.returncode == 2
    assert "choose from 1, 2" in refused.stderr
