"""./ember report: measures this machine and writes a page, or works on saved results."""

import argparse
import itertools
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from . import compare, docs, page
from .repository import ROOT
from .results import ReportError, load
from .text import printable

ROUNDS = 9
QUICK_ROUNDS = 3
MEASURE_FIRST = Path()


def parse_flags() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="./ember report",
        description="Measures this machine, and writes the results and a page that shows them.",
        epilog="Other flags go to ember-bench: see ./ember bench --help.",
        allow_abbrev=False,
    )
    run = parser.add_argument_group("measuring")
    run.add_argument("--quick", action="store_true", help="take under a minute, not about seven")
    for flag, placeholder in (("rule", "NAME,..."), ("kernel", "NAME,..."), ("grid", "WxH,...")):
        run.add_argument(
            f"--{flag}",
            action="append",
            default=[],
            metavar=placeholder,
            help=f"only these {flag}s",
        )
    run.add_argument("--threads", metavar="N", help="at most this many threads")
    parser.add_argument(
        "--output", type=Path, metavar="FOLDER", help="where to write (default: under build/)"
    )

    saved = parser.add_argument_group("saved results").add_mutually_exclusive_group()
    saved.add_argument(
        "--compare", nargs=2, type=Path, metavar=("OLD", "NEW"), help="say what changed"
    )
    saved.add_argument("--page", type=Path, metavar="FILE", help="make the page again")
    saved.add_argument(
        "--docs",
        nargs="?",
        const=MEASURE_FIRST,
        type=Path,
        metavar="FILE",
        help="make the case study and the benchmarks page; without FILE, measure first",
    )
    parser.add_argument(
        "--update", action="store_true", help="with --docs: replace those in the repository"
    )

    flags, bench_flags = parser.parse_known_args()
    for flag in ("rule", "kernel", "grid"):
        bench_flags += [f"--{flag}={value}" for value in getattr(flags, flag)]
    bench_flags += [f"--threads={flags.threads}"] if flags.threads is not None else []
    bench_flags += ["--quick"] if flags.quick else []

    if bench_flags and (flags.compare or flags.page or flags.docs):
        parser.error(printable(f"{bench_flags[0]} does not go with --compare, --page or --docs"))
    if any(flag.lower().startswith("--save") for flag in bench_flags):
        parser.error("a report names its own files; --output chooses their folder")
    if flags.output and flags.output.exists() and not flags.output.is_dir():
        parser.error(printable(f"--output needs a folder, and {flags.output} is a file"))
    if flags.update and (flags.output or not flags.docs):
        parser.error("--update needs --docs, and no --output")
    return flags, bench_flags


def unused_stem(folder: Path, stem: str, suffixes: tuple[str, ...]) -> Path:
    """`stem`, or `stem-2` and so on, such that no file has that name with any of the suffixes."""
    folder.mkdir(parents=True, exist_ok=True)
    names: Iterator[str] = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
    return next(
        folder / name
        for name in names
        if not any(os.path.lexists(folder / (name + suffix)) for suffix in suffixes)
    )


def write_page(saved: Path, stem: Path) -> None:
    html = page.render(load(saved))
    target = Path(f"{stem}.html")
    with target.open("x", encoding="utf-8") as file:
        file.write(html)
    print(printable(str(target)))


def measure(folder: Path, rounds: int, bench_flags: list[str]) -> tuple[int, Path]:
    """Returns the exit status, and the results."""
    stem = unused_stem(folder, f"{datetime.now():%Y-%m-%d-%H%M%S}", (".json", ".html"))
    saved = Path(f"{stem}.json")
    program = os.environ.get("EMBER_BENCH", str(ROOT / "build/release/bin/ember-bench"))
    with subprocess.Popen(
        [program, f"--rounds={rounds}", *bench_flags, f"--save={saved}"]
    ) as bench:
        # On a signal ember-bench saves what it has, and that deserves its page too.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda received, _: bench.send_signal(received))
    if saved.exists():
        print(printable(str(saved)))
        write_page(saved, stem)
    return (bench.returncode if bench.returncode >= 0 else 128 - bench.returncode), saved


def run(flags: argparse.Namespace, bench_flags: list[str]) -> int:
    reports = flags.output or ROOT / "build/reports"
    if flags.compare:
        print(compare.render(*(load(path) for path in flags.compare)))
    elif flags.page:
        write_page(flags.page, unused_stem(reports, flags.page.stem, (".html",)))
    elif flags.docs:
        status, saved = 0, flags.docs
        if saved is MEASURE_FIRST:
            status, saved = measure(reports, ROUNDS, [])
        if status == 0:
            folder = ROOT if flags.update else flags.output or ROOT / "build/docs"
            docs.write(saved, folder)
            print(printable(str(folder / "docs/case-study/README.md")))
        return status
    else:
        return measure(reports, QUICK_ROUNDS if flags.quick else ROUNDS, bench_flags)[0]
    return 0


def main() -> int:
    try:
        return run(*parse_flags())
    except (ReportError, OSError) as error:
        print(printable(f"ember report: {error}"), file=sys.stderr)
        return 2 if isinstance(error, ReportError) else 1
