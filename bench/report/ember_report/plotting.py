"""The look of every chart: SVG on a clear background, in colours that suit light and dark pages."""

import io
import warnings
from typing import NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from . import text
from .estimates import Estimate

INK = "#7d8590"
FLAME, GOLD, BLUE, GREEN, PURPLE, RED = (
    "#f0641e",
    "#d9a400",
    "#3b8fd9",
    "#2fa37c",
    "#a371f7",
    "#d9455f",
)
COLORS = (FLAME, BLUE, GREEN, GOLD, PURPLE, RED)
RATE_LABEL = "billions of cells a second"

matplotlib.rcParams.update(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "ember",
        # Names come from a file, and a dollar sign in one is only text.
        "text.parse_math": False,
        "font.size": 10,
        "font.sans-serif": ["DejaVu Sans"],
        "text.color": INK,
        "axes.labelcolor": INK,
        "axes.edgecolor": INK,
        "xtick.color": INK,
        "ytick.color": INK,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "grid.color": INK,
        "grid.alpha": 0.2,
        "legend.frameon": False,
    }
)


class Bar(NamedTuple):
    label: str
    rate: Estimate
    note: str
    color: str


def new_chart(height: float) -> tuple[Figure, Axes]:
    """Every chart is equally wide. `height` is in inches."""
    figure = Figure(figsize=(8.6, height), layout="constrained")
    return figure, figure.add_subplot()


def label_plainly(axis: Axis) -> None:
    """For a logarithmic axis, which would show powers of ten."""
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    axis.set_minor_formatter(NullFormatter())


def rate_bars(bars: list[Bar]) -> tuple[Figure, Axes]:
    """Cells a second on a logarithmic scale, from the top down."""
    figure, axes = new_chart(0.9 + 0.33 * len(bars))
    for place, bar in enumerate(bars):
        rate = bar.rate.scaled(1e-9)
        axes.barh(place, rate.value, color=bar.color, height=0.66)
        axes.plot([rate.low, rate.high], [place, place], color=INK, linewidth=1)
        note = f"{text.figure(rate)}  ({bar.note})" if bar.note else text.figure(rate)
        axes.annotate(note, (rate.high, place), (5, 0), textcoords="offset points", va="center")
    axes.set_yticks(range(len(bars)), [text.printable(bar.label) for bar in bars])
    axes.invert_yaxis()
    axes.set_xscale("log")
    axes.set_xlim(
        min(bar.rate.value for bar in bars) / 3e9, max(bar.rate.high for bar in bars) * 12e-9
    )
    label_plainly(axes.xaxis)
    axes.set_xlabel(f"{RATE_LABEL} (logarithmic)")
    axes.grid(axis="x")
    return figure, axes


def as_svg(figure: Figure, description: str = "") -> str:
    buffer = io.StringIO()
    metadata = {"Date": None, "Creator": None, "Description": description}
    with warnings.catch_warnings():
        # A strange name may lack glyphs here or crowd the layout. The browser draws it anyway.
        warnings.simplefilter("ignore", UserWarning)
        figure.savefig(buffer, format="svg", transparent=True, metadata=metadata)
    return buffer.getvalue().replace("'DejaVu Sans'", "'DejaVu Sans', Verdana")
