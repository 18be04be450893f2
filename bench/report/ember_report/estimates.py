"""Figures with intervals. Noise multiplies, so all statistics are taken on logarithms."""

import math
import statistics
from dataclasses import dataclass

from scipy import stats

from .results import Row

CONFIDENCE = 0.95
# This share of the samples is left out at each end, since a busy neighbour can halve any one.
TRIM = 0.2
NOISY_MARGIN = 0.05

RATE = "cells_per_second"


@dataclass(frozen=True)
class Estimate:
    value: float
    # The interval reaches from value / (1 + margin) to value * (1 + margin). One sample has none.
    margin: float | None

    @property
    def noisy(self) -> bool:
        return self.margin is not None and self.margin > NOISY_MARGIN

    @property
    def low(self) -> float:
        return self.value / (1 + (self.margin or 0))

    @property
    def high(self) -> float:
        return self.value * (1 + (self.margin or 0))

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.margin)


def logarithms(row: Row | None, metric: str) -> dict[tuple[int, int], float]:
    """Of the samples that have this metric, by round."""
    values = {key: getattr(sample, metric) for key, sample in row.samples.items()} if row else {}
    return {key: math.log(value) for key, value in values.items() if value > 1e-18}


def from_logarithms(values: list[float]) -> Estimate | None:
    """The trimmed mean, with Tukey and McLaughlin's interval."""
    if not values:
        return None
    centre = float(stats.trim_mean(values, TRIM))
    if len(values) == 1:
        return Estimate(math.exp(centre), None)

    cut = int(TRIM * len(values))
    kept = sorted(values)[cut : len(values) - cut]
    winsorised = [kept[0]] * cut + kept + [kept[-1]] * cut
    squares = statistics.variance(winsorised) * (len(values) - 1)
    error = math.sqrt(squares / (len(kept) * (len(kept) - 1)))
    reach = error * float(stats.t.ppf((1 + CONFIDENCE) / 2, len(kept) - 1))
    return Estimate(math.exp(centre), math.expm1(min(reach, 20)))


def measure(row: Row | None, metric: str = RATE) -> Estimate | None:
    return from_logarithms(list(logarithms(row, metric).values()))


def quotient(row: Row | None, top_metric: str, bottom_metric: str) -> Estimate | None:
    """Of two things that one row measured, round by round."""
    return paired(logarithms(row, top_metric), logarithms(row, bottom_metric))


def ratio(top: Row | None, bottom: Row | None, metric: str = RATE) -> Estimate | None:
    """Taken round by round, so that what slows both rows at once cancels."""
    return paired(logarithms(top, metric), logarithms(bottom, metric))


def paired(
    tops: dict[tuple[int, int], float], bottoms: dict[tuple[int, int], float]
) -> Estimate | None:
    return from_logarithms([tops[key] - bottoms[key] for key in tops if key in bottoms])
