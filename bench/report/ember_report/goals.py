"""The project's speed goals, and how a run measures up. Each is a ratio within that run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from . import grids, terminal, text
from .estimates import Estimate, measure, ratio
from .results import Results, Row

# The goals of one thread are set for AVX-512. Other instruction sets have none.
SHARE_OF_GOAL = {"avx512": 1.0, "avx2": 0.5}


@dataclass
class Goal:
    what: str
    measured: Estimate | None
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def cells(self) -> list[str]:
        assert self.measured is not None
        scale = 100 if self.unit == "%" else 1
        value = self.measured.value * scale
        if self.at_least is not None:
            goal, is_met = f"≥ {self.at_least:g}{self.unit}", value >= self.at_least
        elif self.at_most is not None:
            goal, is_met = f"≤ {self.at_most:g}{self.unit}", value <= self.at_most
        else:
            return [self.what, text.figure(self.measured, scale, self.unit), "", ""]
        shown = text.figure(self.measured, scale, self.unit)
        return [self.what, shown, goal, "met" if is_met else "missed"]


def lowest(
    what: str, cases: Iterable[tuple[str, Estimate | None]], unit: str, at_least: float | None
) -> Goal:
    """A goal that every case must meet."""
    measured = [(name, estimate) for name, estimate in cases if estimate]
    if not measured:
        return Goal(what, None, unit)
    name, worst = min(measured, key=lambda case: case[1].value)
    return Goal(f"{what} (lowest: {name})", worst, unit, at_least)


def one_thread_goals(results: Results) -> Iterator[Goal]:
    share = SHARE_OF_GOAL.get(results.machine.best_isa)
    rows = results.select("step", kernel="simd", isa=results.machine.best_isa, grid=grids.STANDARD)
    gains = {row.rule: ratio(row, results.baseline("xorshift")) for row in rows if not row.failed}
    yield Goal(
        f"simd over scalar xorshift, rise, {grids.STANDARD}",
        gains.pop("rise", None),
        "×",
        at_least=share and 45 * share,
    )
    yield lowest("The same for each other rule", gains.items(), "×", share and 25 * share)


def thread_goals(results: Results) -> Iterator[Goal]:
    def gain(row: Row) -> Estimate | None:
        return ratio(row, results.best("step", kernel="simd", rule=row.rule, grid=row.grid))

    machine = results.machine
    rows = results.select("step", kernel="parallel", isa=machine.best_isa)
    banded = [row for row in rows if row.threads == machine.threads > 1 and not row.failed]
    for grid in (grids.STANDARD, grids.HUGE):
        gains = [(row.rule, gain(row)) for row in banded if row.grid == grid]
        goal = 1.8 if machine.threads == 2 else None
        yield lowest(f"parallel over simd, banded rules, {grid}", gains, "×", goal)
    gains = [(f"{row.rule}, {row.grid}", gain(row)) for row in rows if not row.failed]
    yield lowest("parallel over simd, any size", gains, "×", 0.95)

    huge = results.best("step", kernel="parallel", rule="rise", grid=grids.HUGE)
    share = ratio(huge, results.ceiling_for(huge))
    yield Goal(f"One step of rise against the ceiling, {grids.HUGE}", share, "%", at_least=80)


def pass_goals(results: Results) -> Iterator[Goal]:
    in_cache: list[tuple[str, Estimate | None]] = []
    single: list[tuple[str, Estimate | None]] = []
    for rule in ("rise", "blaze"):
        passes = results.best("pass", kernel="parallel", rule=rule, grid=grids.HUGE)
        for gains, grid in ((in_cache, grids.STANDARD), (single, grids.HUGE)):
            steps = results.best("step", kernel="parallel", rule=rule, grid=grid)
            gains.append((rule, ratio(passes, steps)))
    what = f"16 steps a pass at {grids.HUGE}"
    yield lowest(f"{what}, against single steps in the cache", in_cache, "%", 90)
    yield lowest("The same against single steps at that size", single, "%", 100)


def frame_goals(results: Results) -> Iterator[Goal]:
    frame = results.best("frame", rule="blaze", grid=grids.SCREEN)
    passes = ratio(frame, results.ceiling_for(frame), "seconds")
    yield Goal(f"A blaze frame at {grids.SCREEN}, in ceiling passes", passes, "", at_most=3)
    slowdown = ratio(frame, results.best("frame", rule="blaze", grid=grids.GIGABYTE))
    yield Goal(f"Time a cell at {grids.GIGABYTE}, against that", slowdown, "%", at_most=115)


def window_goal(results: Results) -> Goal:
    frame, copy = (results.best("window", variant=variant) for variant in ("frame", "memcpy"))
    what = f"A window's frame at {grids.STANDARD}, in copies of its pixels"
    return Goal(what, ratio(frame, copy, "seconds"), "", at_most=3)


def terminal_goals(results: Results) -> Iterator[Goal]:
    def savings(*scenes: terminal.Scene) -> list[tuple[str, Estimate | None]]:
        return [(scene.name, terminal.saving(results, scene, "blocks")) for scene in scenes]

    def scaled(estimate: Estimate | None, factor: float) -> Estimate | None:
        return estimate and estimate.scaled(factor)

    truecolor = savings(terminal.PSX, terminal.UNSCALED_PSX)
    yield lowest("Fewer bytes than a full repaint, truecolor", truecolor, "×", 1.7)
    indexed = savings(terminal.PSX_256, terminal.UNSCALED_PSX_256)
    yield lowest("The same in 256 colours", indexed, "×", 2.2)
    blaze = measure(results.best("encode", rule="blaze", variant="truecolor-half"), "bytes")
    yield Goal("A default frame in truecolor", scaled(blaze, 1e-3), " kB", at_most=140)

    for variant, grid in (("unpaced", "default grid"), ("unpaced-unscaled", "1:1")):
        gain = terminal.gain_over_peer(results, variant)
        yield Goal(f"Frames into a pty over DOOM-fire-zig, psx, {grid}", gain, "×", at_least=2)
        # A fifth of DOOM-fire-zig's.
        count = scaled(terminal.instructions(results, variant), 1e-3)
        yield Goal(f"Instructions a frame, psx, {grid}", count, " k", at_most=428)

    load = terminal.share_of_a_core(results, "default")
    yield Goal("Share of a core with the default flags", load, "%", at_most=5)
    lag = scaled(measure(terminal.process(results, "slow-link"), "lag_seconds"), 1e3)
    yield Goal("Lag at 1 MB/s and 50 ms", lag, " ms", at_most=terminal.lag_allowed(results))


def shape_ratio(results: Results, row: Row) -> Estimate | None:
    """Empty for a friendly shape."""
    friendly = grids.FRIENDLY_SHAPE_FOR.get(row.grid) if row.grid else None
    return ratio(row, results.best("shape", rule=row.rule, grid=friendly))


def table_of_goals(results: Results) -> text.Table:
    shapes = [(f"{r.rule}, {r.grid}", shape_ratio(results, r)) for r in results.select("shape")]
    start = measure(results.best("start"), "seconds")
    goals = [
        *one_thread_goals(results),
        *thread_goals(results),
        *pass_goals(results),
        *frame_goals(results),
        lowest("Awkward shapes against friendly ones", shapes, "%", 50),
        Goal("From start to first frame", start and start.scaled(1e3), " ms", at_most=50),
        *terminal_goals(results),
        window_goal(results),
    ]
    rows = [goal.cells() for goal in goals if goal.measured]
    # Without its failed rows, a goal would look better than it is.
    if any(row.failed and row.kernel in ("simd", "parallel") for row in results.rows):
        rows = [[*row[:-1], "FAILED"] for row in rows]
    return text.Table(["", "Measured", "Goal", ""], rows)
