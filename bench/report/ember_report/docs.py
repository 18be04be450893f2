from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def write(a: Path, b: Path) -> None: ...
