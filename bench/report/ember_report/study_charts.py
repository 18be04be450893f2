"""The case study's charts."""

from matplotlib.figure import Figure

from . import grids, terminal, text
from .estimates import measure, ratio
from .plotting import BLUE, FLAME, GOLD, GREEN, INK, PURPLE, RATE_LABEL, Bar, new_chart, rate_bars
from .study import RUNG_NAMES, Study, value_of

FIRST_VECTOR_RUNG = 4
FIRST_MEMORY_RUNG = 7
FIRST_THREADED_RUNG = 9


def ladder(study: Study) -> Figure:
    def color_of(rung: int) -> str:
        return INK if rung < FIRST_VECTOR_RUNG else GOLD if rung < FIRST_MEMORY_RUNG else FLAME

    bars = [
        Bar(f"{rung}. {name}", rate, text.times(ratio(row, study.row(1))), color_of(int(rung)))
        for rung, name in RUNG_NAMES.items()
        if (rate := measure(row := study.row(rung)))
    ]
    figure, axes = rate_bars(bars)
    axes.set_title(f"rise at {grids.STANDARD}, and the gain over rung 1", loc="left")
    return figure


def ceilings(study: Study) -> Figure:
    """The vector rungs under their ceilings, in the cache and in main memory."""
    figure, whole = new_chart(4.2)
    whole.remove()
    rungs = range(FIRST_VECTOR_RUNG, len(RUNG_NAMES) + 1)
    threads = [study.results.machine.threads if r >= FIRST_THREADED_RUNG else 1 for r in rungs]
    # From rung 6 on, the arithmetic is the same.
    instructions = [
        study.instruction_ceiling(min(r, 6)) * n for r, n in zip(rungs, threads, strict=True)
    ]
    edges = [rung - 0.5 for rung in [*rungs, rungs.stop]]

    panels = {
        f"in the cache: {grids.STANDARD}": grids.STANDARD,
        f"in memory: {grids.HUGE}": grids.HUGE,
    }
    for axes, (title, grid) in zip(figure.subplots(1, 2, sharey=True), panels.items(), strict=True):
        memory = [study.memory_ceiling(grid, count) for count in threads]
        bars = axes.bar(
            rungs, [study.rate(r, grid) for r in rungs], 0.62, color=FLAME, label="measured"
        )
        axes.bar_label(bars, fmt="{:.0f}", label_type="center", color="white", fontsize=8)
        axes.stairs(
            instructions, edges, baseline=None, color=GREEN, lw=1.8, label="instruction ceiling"
        )
        axes.stairs(
            memory, edges, baseline=None, color=BLUE, lw=1.8, ls="--", label="memory ceiling"
        )
        axes.set_title(title, loc="left")
        axes.set(xlabel="rung", xticks=rungs)
        axes.grid(axis="y")
    figure.axes[0].set_ylabel(RATE_LABEL)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def instruction_sets(study: Study) -> Figure:
    isas = list(dict.fromkeys(row.isa for row in study.results.select("rung") if row.isa))
    rungs = range(FIRST_VECTOR_RUNG, FIRST_THREADED_RUNG)
    figure, axes = new_chart(3.4)
    width = 0.8 / len(isas)
    for index, (isa, color) in enumerate(zip(isas, (PURPLE, BLUE, FLAME), strict=False)):
        places = [rung - 0.4 + (index + 0.5) * width for rung in rungs]
        rates = [study.rate(rung, isa=isa) for rung in rungs]
        axes.bar_label(
            axes.bar(places, rates, width, color=color, label=text.printable(isa)),
            fmt="{:.1f}",
            fontsize=8,
        )
    axes.set(xlabel="rung", xticks=rungs, ylabel=RATE_LABEL)
    axes.set_title(f"one thread at {grids.STANDARD}", loc="left")
    axes.grid(axis="y")
    axes.legend(loc="upper left")
    return figure


def byte_ladder(study: Study) -> Figure:
    figure, axes = new_chart(3.6)
    scenes = {terminal.UNSCALED_PSX: GOLD, terminal.BLAZE: FLAME}
    for index, (scene, color) in enumerate(scenes.items()):
        rows = [terminal.byte_rung(study.results, scene, rung) for rung in terminal.BYTE_RUNGS]
        kilobytes = [value_of(measure(row, "bytes")) / 1e3 for row in rows]
        places = [place + 0.4 * index - 0.2 for place in range(len(rows))]
        bars = axes.barh(places, kilobytes, 0.38, color=color, label=scene.name)
        axes.bar_label(bars, fmt="{:.0f}", padding=3, fontsize=8)
    names = [f"{number}. {name}" for number, name in enumerate(terminal.BYTE_RUNGS.values(), 1)]
    axes.set_yticks(range(len(names)), names)
    axes.invert_yaxis()
    axes.set_xlabel("kB a frame, 200x50 in truecolor")
    axes.grid(axis="x")
    axes.legend(loc="lower right")
    return figure
