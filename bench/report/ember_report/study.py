"""The figures of the case study. One that a run lacks is NaN, and is shown as n/a."""

import math

from . import grids, loops, text
from .estimates import Estimate, measure, ratio
from .results import Grid, Results, Row
from .text import Table

RUNG_NAMES = {
    "1": "two rand() calls a cell",
    "2": "a cheap generator",
    "3": "no clamps",
    "4": "the auto-vectoriser",
    "5": "xsimd and a vector xorshift",
    "6": "four random bits a cell",
    "7": "in place, on huge pages",
    "8": "prefetching",
    "9": "row bands on oneTBB",
    "10": "several steps a pass",
}
IDEA_NAMES = {"a": "non-temporal stores", "b": "bit planes", "c": "a table of noise"}
IDEAS_BUILD_ON = "7"
VECTOR_BYTES = {"sse2": 16, "avx2": 32, "avx512": 64, "neon": 16}


def value_of(estimate: Estimate | None) -> float:
    return estimate.value if estimate else math.nan


class Study:
    """Rates are in billions a second."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.isa = results.machine.best_isa
        self.lanes = VECTOR_BYTES.get(self.isa, math.nan)
        self.loops = loops.load().loops
        self.clock = self.probe("clock")

    def row(self, rung: int | str, grid: Grid = grids.STANDARD, isa: str = "") -> Row | None:
        tags = {"isa": isa} if isa else {}
        return self.results.best("rung", variant=str(rung), grid=grid, **tags)

    def rate(self, rung: int | str, grid: Grid = grids.STANDARD, isa: str = "") -> float:
        return value_of(measure(self.row(rung, grid, isa))) / 1e9

    def gain(self, rung: int | str, over: int | str, grid: Grid = grids.STANDARD) -> float:
        return value_of(ratio(self.row(rung, grid), self.row(over, grid)))

    def percent_of_ceiling(self, rung: int, grid: Grid) -> float:
        row = self.row(rung, grid)
        return 100 * value_of(ratio(row, self.results.ceiling_for(row)))

    def cycles_a_vector(self, rung: int | str) -> float:
        return self.clock / self.rate(rung) * self.lanes

    def probe(self, variant: str) -> float:
        row = self.results.best("probe", variant=variant)
        return value_of(measure(row, "operations_per_second")) / 1e9

    def memory_ceiling(self, grid: Grid, threads: int = 1) -> float:
        return value_of(measure(self.results.best("ceiling", grid=grid, threads=threads))) / 1e9

    def operations_a_vector(self, rung: int, isa: str = "") -> float:
        isa = isa or self.isa
        loop = self.loops.get(f"{rung}/{isa}")
        return loop.vector_operations / loop.cells * VECTOR_BYTES[isa] if loop else math.nan

    def instruction_ceiling(self, rung: int, isa: str = "") -> float:
        isa = isa or self.isa
        cells_an_operation = VECTOR_BYTES.get(isa, math.nan) / self.operations_a_vector(rung, isa)
        return self.probe(isa) * cells_an_operation

    def previous(self, rung: str) -> str:
        """The nearest lower one that was measured: a machine may have had to skip a rung."""
        if rung in IDEA_NAMES:
            return IDEAS_BUILD_ON
        return next((str(lower) for lower in range(int(rung) - 1, 0, -1) if self.row(lower)), "")

    def figures(self, rung: str, grid: Grid) -> list[str]:
        """Its rate, its gain and its share of the memory ceiling."""
        row = self.row(rung, grid)
        return [
            text.billions(measure(row)),
            text.times(ratio(row, self.row(self.previous(rung), grid))),
            text.percent(ratio(row, self.results.ceiling_for(row))),
        ]

    def result_table(self, rung: int | str) -> Table:
        rung = str(rung)
        rows = [self.row(rung, grid) for grid in (grids.STANDARD, grids.HUGE)]
        lines = [
            [str(row.grid), row.verdict, *self.figures(rung, row.grid)]
            for row in rows
            if row and row.grid
        ]
        gain = "Gain" if rung == "1" else f"Over rung {self.previous(rung)}"
        return Table(["Grid", "verify", "Gcells/s", gain, "Of the memory ceiling"], lines, 2)

    def ladder_table(self) -> Table:
        lines = [
            [rung, name, *self.figures(rung, grids.STANDARD), *self.figures(rung, grids.HUGE)]
            for rung, name in RUNG_NAMES.items()
        ]
        header = [
            "Rung",
            "Change",
            "In cache",
            "gain",
            "of ceiling",
            "In memory",
            "gain",
            "of ceiling",
        ]
        return Table(header, lines, first_figure=2)

    def loop_table(self) -> Table:
        """Rung 6 on each instruction set."""
        isas = ("avx512", "avx2", "neon")
        each = [self.loops[f"6/{isa}"] for isa in isas]
        lines = [["Cells an iteration", *(str(loop.cells) for loop in each)]]
        for role in (loops.GENERATOR, loops.DIGITS, loops.RULE):
            lines.append([f"Operations for the {role}", *(str(loop.count(role)) for loop in each)])
        per_cell = [text.number(loop.cells / loop.vector_operations) for loop in each]
        lines.append(["Cells an operation", *per_cell])
        for name, figures in (
            ("Operations a second here, billions", [self.probe(isa) for isa in isas]),
            ("Instruction ceiling, Gcells/s", [self.instruction_ceiling(6, isa) for isa in isas]),
            ("Rung 6, measured", [self.rate(6, isa=isa) for isa in isas]),
            ("Rung 8, measured", [self.rate(8, isa=isa) for isa in isas]),
        ):
            lines.append([name, *map(text.number, figures)])
        return Table(["", "AVX-512", "AVX2", "NEON"], lines)
