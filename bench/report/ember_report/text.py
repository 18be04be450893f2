"""Figures and tables as text."""

import math
from dataclasses import dataclass

from .estimates import Estimate
from .results import Machine

NOISE_MARK = "~"


@dataclass
class Table:
    header: list[str]
    rows: list[list[str]]
    # The columns from this one on hold figures, and are aligned to the right.
    first_figure: int = 1

    def as_markdown(self) -> str:
        rule = ["---" if i < self.first_figure else "--:" for i in range(len(self.header))]
        lines = [self.header, rule, *self.rows]
        return "\n".join("| " + " | ".join(line) + " |" for line in lines)

    def as_plain_text(self) -> str:
        lines = [[printable(cell) for cell in line] for line in [self.header, *self.rows]]
        widths = [max(len(cell) for cell in column) for column in zip(*lines, strict=True)]

        def aligned(column: int, cell: str) -> str:
            align = str.ljust if column < self.first_figure else str.rjust
            return align(cell, widths[column])

        return "\n".join(
            "  ".join(aligned(column, cell) for column, cell in enumerate(line)).rstrip()
            for line in lines
        )


def printable(text: str) -> str:
    """Escapes what would control a terminal, or break a chart's XML."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def number(value: float) -> str:
    """Three significant digits, and never an exponent."""
    if not math.isfinite(value):
        return "n/a"
    rounded = float(f"{value:.3g}")
    decimals = 2 - int(f"{rounded:e}".partition("e")[2])
    return f"{rounded:,.{max(decimals, 0)}f}"


def figure(estimate: Estimate | None, scale: float = 1, unit: str = "") -> str:
    if estimate is None:
        return ""
    return (NOISE_MARK if estimate.noisy else "") + number(estimate.value * scale) + unit


def billions(estimate: Estimate | None) -> str:
    return figure(estimate, 1e-9)


def milliseconds(estimate: Estimate | None) -> str:
    return figure(estimate, 1e3)


def times(estimate: Estimate | None) -> str:
    return figure(estimate, 1, "×")


def percent(estimate: Estimate | None) -> str:
    return figure(estimate, 100, "%")


def margin(estimate: Estimate | None) -> str:
    if estimate is None or estimate.margin is None:
        return ""
    return f"±{estimate.margin:.1%}" if estimate.margin < 1 else "over ±100%"


def binary_size(size: int) -> str:
    return f"{size / 2**20:g} MiB" if size >= 2**20 else f"{size / 2**10:g} KiB"


def facts_of(machine: Machine) -> dict[str, str]:
    """What two runs must share to be comparable."""
    caches = [f"L{cache.level} {binary_size(cache.size)}" for cache in machine.data_caches()]
    return {
        "CPU": f"{machine.cpu}, {machine.num_cpus} cores, {machine.best_isa}",
        "Caches": ", ".join(caches),
        "System": machine.system,
        "Compiler": machine.compiler,
        "Flags": machine.flags,
        "Threads": str(machine.threads),
    }


def header_of(machine: Machine) -> dict[str, str]:
    run = {"Commit": machine.commit, "Date": machine.date[:10], "Rounds": str(machine.rounds)}
    return facts_of(machine) | run
