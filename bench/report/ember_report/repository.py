"""Where things are in the repository."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PUBLISHED_RESULTS = ROOT / "bench/results/results.json"
PUBLISHED_LOOPS = ROOT / "bench/results/loops.json"


def digest_of(files: Iterable[Path]) -> str:
    """A generated file carries this, so that a check can tell when its sources have changed."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
