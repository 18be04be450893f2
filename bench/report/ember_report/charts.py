"""The report's charts. Each is None if the run measured too little for it."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from . import text
from .estimates import Estimate, measure, ratio
from .plotting import BLUE, COLORS, FLAME, GOLD, GREEN, INK, RATE_LABEL, Bar, new_chart, rate_bars
from .results import Results, Row
from .tables import STAGES, main_grid


def speed_ups(results: Results) -> Figure | None:
    grid = main_grid(results)
    rules = [row.rule for row in results.select("step", grid=grid)]
    if not rules:
        return None
    rule = "rise" if "rise" in rules else rules[0]
    rand = results.baseline("rand")

    def label_of(row: Row) -> str:
        parts = [row.kernel, row.isa, f"{row.threads} threads" if row.threads > 1 else ""]
        parts.append("16 steps a pass" if row.kind == "pass" else "")
        return ", ".join(part for part in parts if part)

    entries = [
        ("two rand() calls a cell", rand, INK),
        ("scalar xorshift", results.baseline("xorshift"), INK),
    ]
    kernels = dict.fromkeys(row.kernel for row in results.select("step", rule=rule))
    for kernel in kernels:
        if kernel == "parallel":
            rows = [results.best(k, rule=rule, kernel=kernel, grid=grid) for k in ("step", "pass")]
        else:
            rows = [*results.select("step", rule=rule, kernel=kernel, grid=grid)]
        entries += [(label_of(row), row, FLAME) for row in rows if row and not row.failed]
    entries.append(("memory ceiling", results.best("ceiling", grid=grid), BLUE))

    bars = [
        Bar(label, rate, text.times(ratio(row, rand)), color)
        for label, row, color in entries
        if (rate := measure(row))
    ]
    if not bars:
        return None
    figure, axes = rate_bars(sorted(bars, key=lambda bar: bar.rate.value))
    axes.set_title(text.printable(f"{rule} at {grid}, and the gain over rand()"), loc="left")
    return figure


def draw_line(
    axes: Axes, points: list[tuple[int, Estimate]], label: str, color: str, style: str
) -> None:
    """With its intervals as whiskers."""
    points = sorted(points, key=lambda point: point[0])
    places = [place for place, _ in points]
    values = [estimate.value for _, estimate in points]
    axes.plot(places, values, style, color=color, label=text.printable(label), markersize=4)
    below = [estimate.value - estimate.low for _, estimate in points]
    above = [estimate.high - estimate.value for _, estimate in points]
    axes.errorbar(places, values, (below, above), fmt="none", color=color, alpha=0.5, linewidth=1)


def sizes(results: Results) -> Figure | None:
    steps = results.select("step", kernel="parallel") or results.select("step")
    rules = [row.rule for row in steps]
    rule = "rise" if "rise" in rules or not rules else rules[0]
    grids = {row.grid for row in steps if row.rule == rule and row.grid}
    if len(grids) < 2:
        return None

    threads = results.machine.threads
    series: list[tuple[str, str, dict[str, object], str, str]] = [
        (f"ceiling, {threads} threads", "ceiling", {"threads": threads}, BLUE, "--"),
        ("ceiling, 1 thread", "ceiling", {"threads": 1}, BLUE, ":"),
        ("parallel, 16 steps a pass", "pass", {"kernel": "parallel", "rule": rule}, GOLD, "s-"),
        ("parallel", "step", {"kernel": "parallel", "rule": rule}, FLAME, "o-"),
        ("simd", "step", {"kernel": "simd", "rule": rule}, GREEN, "o-"),
    ]
    figure, axes = new_chart(4.4)
    highest = 0.0
    for label, kind, tags, color, style in series[threads == 1 :]:
        rates = [(grid.cells, measure(results.best(kind, grid=grid, **tags))) for grid in grids]
        if points := [(cells, rate.scaled(1e-9)) for cells, rate in rates if rate]:
            draw_line(axes, points, label, color, style)
            highest = max(highest, *(rate.value for _, rate in points))
    if highest == 0:
        return None

    for cache in results.machine.data_caches():
        axes.axvline(cache.size, color=INK, linewidth=0.8, alpha=0.6)
        name = f" L{cache.level} {text.binary_size(cache.size)}"
        axes.text(cache.size, 0.02, name, transform=axes.get_xaxis_transform(), fontsize=9)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter(lambda cells, _: text.binary_size(round(cells)))
    axes.set_ylim(0, highest * 1.15)
    axes.set(xlabel="the grid, at a byte a cell", ylabel=RATE_LABEL)
    axes.set_title(text.printable(rule), loc="left")
    axes.grid(axis="y")
    axes.legend(loc="upper right")
    return figure


def thread_scaling(results: Results) -> Figure | None:
    rows = results.select("step", kernel="parallel", isa=results.machine.best_isa)
    most = max((row.threads for row in rows), default=1)
    rules = list(dict.fromkeys(row.rule for row in rows if row.threads > 1))
    figure, axes = new_chart(3.8)
    for single in (row for row in rows if row.threads == 1 and row.rule in rules):
        alike = [row for row in rows if (row.rule, row.grid) == (single.rule, single.grid)]
        points = [(row.threads, gain) for row in alike if (gain := ratio(row, single))]
        if len(points) > 1:
            _, last_gain = max(points, key=lambda point: point[0])
            label = f"{single.rule}, {single.grid}: {text.times(last_gain)}"
            color = COLORS[rules.index(single.rule) % len(COLORS)]
            style = "o-" if single.grid == main_grid(results) else "s--"
            draw_line(axes, points, label, color, style)
    if not axes.lines:
        return None
    axes.plot([1, most], [1, most], ":", color=INK, label="perfect")
    axes.set_xticks(sorted({row.threads for row in rows}))
    axes.set_ylim(0.95, most * 1.05)
    axes.set(xlabel="threads", ylabel="gain over one thread")
    axes.grid(axis="y")
    figure.legend(loc="outside right center")
    return figure


def frame_stages(results: Results) -> Figure | None:
    rows = results.select("frame")
    if not rows:
        return None
    figure, axes = new_chart(1.3 + 0.42 * len(rows))
    for place, row in enumerate(rows):
        stages = [measure(row, f"{stage}_seconds") for stage in STAGES]
        seconds = [stage.value if stage else 0 for stage in stages]
        shares = [100 * part / (sum(seconds) or 1) for part in seconds]
        starts = [sum(shares[:index]) for index in range(len(shares))]
        bars = axes.barh(place, shares, left=starts, color=[GOLD, FLAME, BLUE, GREEN], height=0.66)
        labels = [f"{share:.0f}%" if share >= 5 else "" for share in shares]
        axes.bar_label(bars, labels, label_type="center", color="white")
        axes.text(101, place, text.milliseconds(measure(row, "seconds")) + " ms", va="center")
    axes.set_yticks(range(len(rows)), [str(row.grid) for row in rows])
    axes.invert_yaxis()
    axes.set(xlim=(0, 100), xlabel="percent of a frame")
    figure.legend(bars.patches, STAGES, loc="outside upper center", ncols=len(STAGES))
    return figure


def bytes_per_frame(results: Results) -> Figure | None:
    rows = results.select("encode")
    rules = list(dict.fromkeys(row.rule for row in rows))
    variants = list(dict.fromkeys(row.variant for row in rows))
    if not rows:
        return None
    figure, axes = new_chart(3.6)
    width = 0.84 / len(variants)
    for index, variant in enumerate(variants):
        each = [measure(results.best("encode", rule=r, variant=variant), "bytes") for r in rules]
        kilobytes = [estimate.value / 1000 if estimate else 0 for estimate in each]
        places = [place - 0.42 + (index + 0.5) * width for place in range(len(rules))]
        color = COLORS[index % len(COLORS)]
        bars = axes.bar(places, kilobytes, width, color=color, label=text.printable(variant))
        axes.bar_label(bars, fmt="{:.0f}", fontsize=8)
    axes.set_xticks(range(len(rules)), [text.printable(rule) for rule in rules])
    axes.set_ylabel("kB a frame")
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=len(variants))
    return figure
