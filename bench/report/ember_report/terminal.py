"""The figures of the way to the terminal: bytes a frame, and the whole process on a pty."""

from typing import NamedTuple

from . import text
from .estimates import Estimate, measure, quotient, ratio
from .results import Grid, Results, Row
from .text import Table

UNSCALED = Grid(200, 100)
LINK_BYTES_PER_SECOND = 1e6

BYTE_RUNGS = {
    "plain": "both colours for every cell",
    "repaint": "no repeated colours",
    "changes": "only the cells that changed",
    "half": "one sequence, and spaces",
    "blocks": "the cheapest of four glyphs",
    "shades": "at most 40 shades",
}
BASELINE = "repaint"

PROCESSES = {
    "peer": "DOOM-fire-zig",
    "unpaced-unscaled": "psx, unpaced, a cell a pixel",
    "unpaced": "psx, unpaced, default grid",
    "default": "default flags",
    "slow-link": "the same on a slow link",
}


class Scene(NamedTuple):
    """A fire and its colours. Without a grid, it has the default one."""

    name: str
    look: str
    grid: Grid | None = None


PSX = Scene("psx", "doom-truecolor")
PSX_256 = Scene("psx 256", "ember-256")
UNSCALED_PSX = Scene("psx 1:1", PSX.look, UNSCALED)
UNSCALED_PSX_256 = Scene("psx 256 1:1", PSX_256.look, UNSCALED)
BLAZE = Scene("blaze", "flame-truecolor")
SCENES = (UNSCALED_PSX, UNSCALED_PSX_256, PSX, PSX_256, BLAZE)


def byte_rung(results: Results, scene: Scene, rung: str) -> Row | None:
    return results.best("bytes", variant=f"{scene.look}-{rung}", grid=scene.grid)


def saving(results: Results, scene: Scene, rung: str, over: str = BASELINE) -> Estimate | None:
    """How many times fewer bytes a rung takes."""
    return ratio(byte_rung(results, scene, over), byte_rung(results, scene, rung), "bytes")


def process(results: Results, variant: str) -> Row | None:
    return results.best("pty", variant=variant)


def gain_over_peer(results: Results, variant: str) -> Estimate | None:
    return ratio(process(results, "peer"), process(results, variant), "seconds")


def instructions(results: Results, variant: str) -> Estimate | None:
    return measure(results.best("callgrind", variant=variant), "instructions")


def share_of_a_core(results: Results, variant: str) -> Estimate | None:
    return quotient(process(results, variant), "cpu_seconds", "seconds")


def lag_allowed(results: Results) -> float | None:
    """In milliseconds: the transfer of two frames, and 100 more."""
    frame = measure(process(results, "slow-link"), "bytes")
    return round(2e3 * frame.value / LINK_BYTES_PER_SECOND + 100) if frame else None


def kilobytes(row: Row | None) -> str:
    return text.figure(measure(row, "bytes"), 1e-3)


def byte_ladder(results: Results) -> Table:
    lines = [
        [str(number), name, *(kilobytes(byte_rung(results, scene, rung)) for scene in SCENES)]
        for number, (rung, name) in enumerate(BYTE_RUNGS.items(), 1)
    ]
    header = ["Rung", "Change", *(scene.name for scene in SCENES)]
    return Table(header, lines if results.select("bytes") else [], first_figure=2)


def processes(results: Results) -> Table:
    lines = []
    for variant, name in PROCESSES.items():
        row = process(results, variant)
        if seconds := measure(row, "seconds"):
            rate = Estimate(1 / seconds.value, seconds.margin)
            flow = text.figure(quotient(row, "bytes", "seconds"), 1e-6)
            load = text.percent(share_of_a_core(results, variant))
            count = text.figure(instructions(results, variant), 1e-3)
            lines.append([name, text.figure(rate), kilobytes(row), flow, load, count])
    return Table(
        ["", "Frames/s", "kB a frame", "MB/s", "Of a core", "Thousand instructions"], lines
    )


def images(results: Results) -> Table:
    rows = results.select("image")
    lines = [[r.variant, text.milliseconds(measure(r, "seconds")), kilobytes(r)] for r in rows]
    return Table(["Encoder", "ms", "kB a frame"], lines)
