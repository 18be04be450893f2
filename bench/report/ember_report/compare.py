"""Compares two runs, row by row."""

import math
import warnings
from collections import Counter
from dataclasses import dataclass

from scipy import stats

from . import text
from .estimates import TRIM, from_logarithms, logarithms
from .results import Results, Row

# Of the differences reported, this share may be chance.
FALSE_DISCOVERY_RATE = 0.01
# The rounds of one run share its luck, such as where its code and pages landed. So a smaller change
# can be certain between two runs and still mean nothing.
SMALLEST_CHANGE = 0.05
FEWEST_SAMPLES = 3
# A row that passes only this test, alone, is worth measuring again.
SUSPICION = 0.05

SAME = "no detectable difference"


@dataclass
class Change:
    name: str
    verdict: str
    old_seconds: float | None = None
    new_seconds: float | None = None
    p_value: float | None = None

    @property
    def speed_up(self) -> float | None:
        return (
            self.old_seconds / self.new_seconds if self.old_seconds and self.new_seconds else None
        )


def change_of(name: str, old: Row | None, new: Row | None) -> Change:
    """With a p-value from Yuen's test, which is Welch's on trimmed means."""
    before, after = (list(logarithms(row, "seconds").values()) for row in (old, new))
    times = [time.value if time else None for time in map(from_logarithms, (before, after))]
    change = Change(name, SAME, *times)
    if not (before and after):
        change.verdict = "only in OLD" if before else "only in NEW" if after else "not measured"
    elif any(row and row.failed for row in (old, new)):
        change.verdict = "failed verification"
    elif min(len(before), len(after)) < FEWEST_SAMPLES:
        change.verdict = "too few rounds"
    else:
        with warnings.catch_warnings():
            # Samples that are all equal have no variance, and give no p-value.
            warnings.simplefilter("ignore", RuntimeWarning)
            p_value = float(stats.ttest_ind(before, after, equal_var=False, trim=TRIM).pvalue)
        change.p_value = 1.0 if math.isnan(p_value) else p_value
    return change


def changes(old: Results, new: Results) -> list[Change]:
    old_rows, new_rows = ({row.name: row for row in run.rows} for run in (old, new))
    names = sorted(old_rows | new_rows, key=lambda name: name.partition("/")[0])
    every = [change_of(name, old_rows.get(name), new_rows.get(name)) for name in names]

    tested = [change for change in every if change.p_value is not None]
    p_values = [change.p_value or 0.0 for change in tested]
    adjusted = list(stats.false_discovery_control(p_values)) if tested else []
    for change, p_value in zip(tested, adjusted, strict=True):
        speed_up = change.speed_up or 1
        direction = "faster" if speed_up > 1 else "slower"
        if max(speed_up, 1 / speed_up) < 1 + SMALLEST_CHANGE:
            continue
        if p_value <= FALSE_DISCOVERY_RATE:
            change.verdict = direction
        elif (change.p_value or 0) <= SUSPICION:
            change.verdict = f"maybe {direction}"
    return every


def machine_warnings(old: Results, new: Results) -> list[str]:
    before, after = text.facts_of(old.machine), text.facts_of(new.machine)
    return [
        text.printable(
            f"warning: the machines differ. {fact}: {before[fact]} against {after[fact]}"
        )
        for fact in before
        if before[fact] != after[fact]
    ]


def short_name(name: str) -> str:
    """Without the tags' keys, except that a bare number would not say what it counts."""
    kind, *tags = name.split("/")
    values = [tag if tag.startswith("threads:") else tag.partition(":")[2] or tag for tag in tags]
    return " ".join([kind, *values])


def render(old: Results, new: Results) -> str:
    def shown(value: float | None, scale: float, unit: str = "") -> str:
        return text.number(value * scale) + unit if value else ""

    every = changes(old, new)
    rows = [
        [
            short_name(change.name),
            change.verdict,
            shown(change.old_seconds, 1e3),
            shown(change.new_seconds, 1e3),
            shown(change.speed_up, 1, "x"),
        ]
        for change in every
    ]
    table = text.Table(["row", "NEW is", "OLD ms", "NEW ms", "speed"], rows, first_figure=2)
    counts = Counter(change.verdict for change in every)
    summary = "; ".join(f"{verdict}: {count}" for verdict, count in counts.most_common())
    return "\n".join([table.as_plain_text(), "", summary, *machine_warnings(old, new)])
