import json
import math
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from ember_report.results import load

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40)
settings.load_profile("seeded")

# Saved by the release that introduced format 1. It never changes.
FORMAT_1 = Path(__file__).with_name("format-1.json")
REPORT = [sys.executable, "-m", "ember_report"]


def document():
    return json.loads(FORMAT_1.read_text())


def made_up(milliseconds_by_name, noise=0.0, seed=0, rounds=9):
    """A result file whose rows take these times, with log-normal noise."""
    chance = random.Random(seed)
    entries = [
        {
            "run_name": name,
            "run_type": "iteration",
            "round": number,
            "real_time": milliseconds * math.exp(chance.gauss(0, noise)),
            "time_unit": "ms",
        }
        for number in range(rounds)
        for name, milliseconds in milliseconds_by_name.items()
    ]
    return document() | {"benchmarks": entries}


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """Writes a document to a new file."""

    def save(content):
        path = tmp_path_factory.mktemp("saved") / "results.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


@pytest.fixture(scope="session")
def loaded(saved):
    return lambda content: load(saved(content))


def run_report(*flags):
    return subprocess.run([*REPORT, *map(str, flags)], capture_output=True, text=True)


def run_bench(*flags, **options):
    command = [os.environ["EMBER_BENCH"], *map(str, flags)]
    return subprocess.run(command, capture_output=True, text=True, **options)
