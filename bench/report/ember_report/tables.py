"""The report's tables. Each has no rows if the run did not measure its subject."""

from collections import Counter

from . import grids, text
from .estimates import measure, ratio
from .goals import shape_ratio
from .results import Grid, Results, Row
from .text import Table

STAGES = ("field", "step", "viewport", "encode")


def in_reading_order(results: Results, rows: list[Row]) -> list[Row]:
    """By rule and size, and then from the plainest kernel to the fastest."""
    rules = list(
        dict.fromkeys(row.rule for row in results.select("step", kernel="reference") + rows)
    )
    ranks = {"reference": -1, "simd": 1, "parallel": 2}

    def place(row: Row) -> tuple[int, int, int, str, int]:
        cells = row.grid.cells if row.grid else 0
        return rules.index(row.rule), cells, ranks.get(row.kernel, 0), row.kernel, row.threads

    return sorted(rows, key=place)


def main_grid(results: Results) -> Grid | None:
    """The standard grid, or the one that a narrowed run has the most steps on."""
    counts = Counter(row.grid for row in results.select("step"))
    return (
        grids.STANDARD
        if grids.STANDARD in counts
        else max(counts, key=counts.__getitem__, default=None)
    )


def kernel_table(results: Results, rows: list[Row]) -> Table:
    lines = []
    for row in rows:
        rate = measure(row)
        lines.append(
            [
                row.rule or "rise",
                row.kernel or f"{row.variant} baseline",
                row.isa,
                row.verdict,
                str(row.grid),
                str(row.threads),
                text.billions(rate),
                text.margin(rate),
                text.times(ratio(row, results.baseline("rand"))),
                text.times(ratio(row, results.baseline("xorshift"))),
                text.percent(ratio(row, results.ceiling_for(row))),
            ]
        )
    header = ["Rule", "Kernel", "ISA", "verify", "Grid", "Threads", "Gcells/s", "Interval"]
    return Table([*header, "Over rand()", "Over xorshift", "Of ceiling"], lines, first_figure=4)


def kernels(results: Results) -> Table:
    steps = results.select("step", grid=main_grid(results))
    return kernel_table(results, results.select("baseline") + in_reading_order(results, steps))


def other_sizes(results: Results) -> Table:
    main = main_grid(results)
    steps = [row for row in results.select("step") if row.grid != main]
    return kernel_table(results, in_reading_order(results, steps))


def overview(results: Results) -> Table:
    """Billions of cells a second, with a column for each rule."""
    steps = results.select("step", kernel="reference") + results.select("step", kernel="simd")
    steps += results.select("step", kernel="parallel", isa=results.machine.best_isa)
    rules = list(dict.fromkeys(row.rule for row in steps))
    lines = []
    for grid in (grids.STANDARD, grids.HUGE):
        for kernel, isa in dict.fromkeys((r.kernel, r.isa) for r in steps if r.grid == grid):
            rows = [results.best("step", rule=r, kernel=kernel, isa=isa, grid=grid) for r in rules]
            lines.append([str(grid), kernel, isa, *(text.billions(measure(row)) for row in rows)])
    return Table(["Grid", "Kernel", "ISA", *rules], lines, first_figure=3)


def passes(results: Results) -> Table:
    lines = []
    for row in in_reading_order(results, results.select("pass")):
        steps = results.best("step", rule=row.rule, kernel=row.kernel, grid=row.grid)
        rates = [text.billions(measure(steps)), text.billions(measure(row))]
        lines.append([row.rule, row.kernel, str(row.grid), *rates, text.times(ratio(row, steps))])
    header = ["Rule", "Kernel", "Grid", "Single steps", "16 a pass", "Gain"]
    return Table(header, lines, first_figure=2)


def frames(results: Results) -> Table:
    lines = []
    for row in results.select("frame"):
        metrics = [*(f"{stage}_seconds" for stage in STAGES), "seconds"]
        stages = [text.milliseconds(measure(row, metric)) for metric in metrics]
        ceiling_passes = text.figure(ratio(row, results.ceiling_for(row), "seconds"))
        lines.append([str(row.grid), *stages, ceiling_passes])
    header = ["Grid", *(stage.capitalize() for stage in STAGES), "Frame", "Ceiling passes"]
    return Table(header, lines)


def encodings(results: Results) -> Table:
    rows = results.select("encode")
    variants = list(dict.fromkeys(row.variant for row in rows))
    lines = []
    for rule in dict.fromkeys(row.rule for row in rows):
        each = [results.best("encode", rule=rule, variant=variant) for variant in variants]
        lines.append([rule, *(text.figure(measure(row, "bytes"), 1e-3) for row in each)])
    return Table(["Rule", *variants], lines)


def recordings(results: Results) -> Table:
    lines = []
    for row in results.select("record"):
        time, size = measure(row, "seconds"), measure(row, "bytes")
        lines.append([str(row.grid), row.variant, text.milliseconds(time), text.figure(size, 1e-3)])
    return Table(["Size", "Format", "ms a frame", "kB a frame"], lines, first_figure=2)


def skipping(results: Results) -> Table:
    lines = []
    for row in in_reading_order(results, results.select("skipping")):
        lit = results.best("step", rule=row.rule, kernel=row.kernel, grid=row.grid)
        rate, seconds = measure(row), measure(row, "seconds")
        if not (rate and seconds and row.grid):
            continue
        computed = rate.value * seconds.value / row.grid.cells
        lines.append(
            [
                row.rule,
                str(row.grid),
                text.number(100 * computed) + "%",
                text.milliseconds(measure(lit, "seconds")),
                text.milliseconds(seconds),
                text.times(ratio(lit, row, "seconds")),
            ]
        )
    return Table(["Rule", "Grid", "Cells computed", "Every row", "Skipping", "Gain"], lines)


def shapes(results: Results) -> Table:
    lines = []
    for row in in_reading_order(results, results.select("shape")):
        if row.grid in grids.FRIENDLY_SHAPE_FOR:
            friendly = grids.FRIENDLY_SHAPE_FOR[row.grid]
            figures = [text.billions(measure(row)), text.percent(shape_ratio(results, row))]
            lines.append([row.rule, str(row.grid), str(friendly), *figures])
    return Table(["Rule", "Grid", "Friendly shape", "Gcells/s", "Of friendly"], lines)


def skipped(results: Results) -> Table:
    lines = [[row.name, row.why_skipped] for row in results.rows if not row.samples]
    return Table(["Row", "Reason"], lines, first_figure=2)
