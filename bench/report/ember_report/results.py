"""Reads the files that ember-bench saves. docs/report.md describes their format."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

FORMAT_VERSION = "1"
LARGEST_FILE_BYTES = 64_000_000
SECONDS_PER_UNIT = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}

# Wide enough for any machine, and narrow enough that no ratio overflows.
Amount = Annotated[float, Field(ge=0, le=1e18)]


class ReportError(Exception):
    """Bad input. The message names the cause."""


class Cache(BaseModel):
    type: str
    level: int
    size: Annotated[int, Field(gt=0, le=2**50)]


class Machine(BaseModel):
    date: str
    cpu: str
    num_cpus: int
    caches: list[Cache]
    system: str
    best_isa: str
    compiler: str
    flags: str
    commit: str
    threads: int
    rounds: int

    def data_caches(self) -> list[Cache]:
        return [cache for cache in self.caches if cache.type != "Instruction"]


class Sample(BaseModel):
    """One entry of Google Benchmark's list. Counters that do not apply to a row are 0."""

    run_name: str
    run_type: str
    round: int = 0
    repetition_index: int = 0
    real_time: Amount
    time_unit: Literal["ns", "us", "ms", "s"]
    label: str = ""
    skip_message: str = ""
    error_message: str = ""
    cells_per_second: Amount = 0
    operations_per_second: Amount = 0
    bytes: Amount = 0
    instructions: Amount = 0
    cpu_seconds: Amount = 0
    lag_seconds: Amount = 0
    field_seconds: Amount = 0
    step_seconds: Amount = 0
    viewport_seconds: Amount = 0
    encode_seconds: Amount = 0

    @property
    def seconds(self) -> float:
        return self.real_time * SECONDS_PER_UNIT[self.time_unit]

    @model_validator(mode="after")
    def took_time(self) -> Self:
        was_timed = self.run_type == "iteration" and not (self.skip_message or self.error_message)
        if was_timed and self.real_time == 0:
            raise ValueError("real_time is 0")
        return self


class ResultFile(BaseModel):
    context: Machine
    benchmarks: list[Sample]


class Grid(NamedTuple):
    width: int
    height: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


@dataclass
class Row:
    """Every sample of one benchmark. Tags that its name lacks are empty."""

    name: str
    kind: str
    variant: str
    rule: str
    kernel: str
    isa: str
    threads: int
    grid: Grid | None
    verdict: str = ""
    why_skipped: str = ""
    # By round and repetition, so that two rows' samples can be paired.
    samples: dict[tuple[int, int], Sample] = field(default_factory=dict)

    @classmethod
    def named(cls, name: str) -> "Row":
        kind, *parts = name.split("/")
        tags = dict(part.partition(":")[::2] for part in parts)
        sides = re.fullmatch(r"([1-9][0-9]{0,6})x([1-9][0-9]{0,6})", tags.get("grid", ""))
        threads = re.fullmatch(r"[1-9][0-9]{0,3}", tags.get("threads", ""))
        return cls(
            name=name,
            kind=kind,
            variant=tags.get("variant", ""),
            rule=tags.get("rule", ""),
            kernel=tags.get("kernel", ""),
            isa=tags.get("isa", ""),
            threads=int(threads[0]) if threads else 1,
            grid=Grid(int(sides[1]), int(sides[2])) if sides else None,
        )

    @property
    def failed(self) -> bool:
        return self.verdict == "FAILED"


@dataclass
class Results:
    machine: Machine
    rows: list[Row]

    def select(self, kind: str, **tags: object) -> list[Row]:
        """The rows of a kind that were measured and have these tags."""
        return [
            row
            for row in self.rows
            if row.kind == kind
            and row.samples
            and all(getattr(row, tag) == value for tag, value in tags.items())
        ]

    def best(self, kind: str, **tags: object) -> Row | None:
        """Of those, the right one on the best instruction set and the most threads."""
        candidates = [
            row
            for row in self.select(kind, **tags)
            if not row.failed and ("isa" in tags or row.isa in ("", self.machine.best_isa))
        ]
        return max(candidates, key=lambda row: row.threads, default=None)

    def baseline(self, variant: str) -> Row | None:
        return self.best("baseline", variant=variant)

    def ceiling_for(self, row: Row | None) -> Row | None:
        """On as many bytes and as many threads."""
        return self.best("ceiling", grid=row.grid, threads=row.threads) if row else None


def load(path: Path) -> Results:
    document = read_json(path)
    context = document.get("context") if isinstance(document, dict) else None
    version = context.get("ember_format") if isinstance(context, dict) else None
    if version is None:
        raise ReportError(f"{path} is not a result file of ember-bench")
    if version != FORMAT_VERSION:
        raise ReportError(
            f"{path} has format {version!r}, and this version of ember reads {FORMAT_VERSION!r}"
        )
    try:
        parsed = ResultFile.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        raise ReportError(f"{path} is damaged at {place}: {first['msg']}") from error
    return Results(parsed.context, rows_of(parsed.benchmarks))


def read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE_BYTES + 1)
    except OSError as error:
        raise ReportError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > LARGEST_FILE_BYTES:
        raise ReportError(f"{path} is over {LARGEST_FILE_BYTES // 10**6} MB, so not a result file")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise ReportError(f"{path} is cut short, or is not JSON: {error}") from error


def rows_of(samples: list[Sample]) -> list[Row]:
    rows: dict[str, Row] = {}
    for sample in samples:
        if sample.run_type != "iteration":
            continue
        name = sample.run_name.removesuffix("/manual_time")
        row = rows.setdefault(name, Row.named(name))
        if sample.skip_message or sample.error_message:
            row.why_skipped = sample.skip_message or sample.error_message
            row.verdict = "FAILED" if sample.error_message else row.verdict
        else:
            row.verdict = sample.label
            row.samples[sample.round, sample.repetition_index] = sample
    return list(rows.values())
