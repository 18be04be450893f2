import math
import random

import pytest
from conftest import made_up
from hypothesis import given
from hypothesis import strategies as st

from ember_report import compare, text
from ember_report.estimates import from_logarithms, measure, ratio
from ember_report.goals import Goal, table_of_goals
from ember_report.repository import PUBLISHED_RESULTS
from ember_report.results import load

NAMES = [f"step/variant:{number}" for number in range(150)]


@pytest.mark.parametrize("rounds", [3, 9])
def test_the_interval_holds_the_truth_as_often_as_it_claims(rounds):
    chance = random.Random(1)
    estimates = [
        from_logarithms([chance.gauss(0, 0.1) for _ in range(rounds)]) for _ in range(2000)
    ]
    assert sum(e.low <= 1 <= e.high for e in estimates) / 2000 == pytest.approx(0.95, abs=0.02)


def test_one_wild_round_moves_nothing_and_scatter_is_flagged():
    steady = from_logarithms([math.log(value) for value in [100] * 8 + [10]])
    assert steady.value == pytest.approx(100)
    assert text.figure(steady) == "100"
    assert text.figure(from_logarithms([math.log(value) for value in (80, 100, 125)])) == "~100"


def test_what_slows_two_rows_alike_cancels_in_their_ratio(loaded):
    document = made_up({"step/variant:a": 1, "step/variant:b": 3})
    for entry in document["benchmarks"]:
        entry["real_time"] *= 1 + entry["round"]
    fast, slow = loaded(document).rows
    assert measure(slow, "seconds").noisy
    assert text.times(ratio(slow, fast, "seconds")) == "3.00×"


@given(st.floats(1e-9, 1e12))
def test_a_number_keeps_three_digits(value):
    assert float(text.number(value).replace(",", "")) == pytest.approx(value, rel=0.0051)


def test_a_goal_is_met_or_missed_on_its_own_side():
    two = from_logarithms([math.log(2)])
    assert Goal("", two, "×", at_least=1.8).cells()[-1] == "met"
    assert Goal("", two, "%", at_least=201).cells()[-1] == "missed"
    assert Goal("", two, "", at_most=3).cells()[-1] == "met"
    assert Goal("", two, "", at_most=1).cells()[-1] == "missed"


def test_noise_alone_is_no_difference(loaded):
    old, new = (loaded(made_up(dict.fromkeys(NAMES, 1), noise=0.1, seed=s)) for s in (1, 2))
    verdicts = [change.verdict for change in compare.changes(old, new)]
    assert not {"faster", "slower"} & set(verdicts)
    assert verdicts.count(compare.SAME) > 0.9 * len(NAMES)


def test_a_lone_regression_in_a_quick_run_is_not_lost_among_the_rest(loaded):
    times = dict.fromkeys(NAMES, 1)
    old = made_up(times, noise=0.1, seed=1, rounds=3)
    new = made_up(times | {NAMES[0]: 2}, noise=0.1, seed=2, rounds=3)
    assert compare.changes(loaded(old), loaded(new))[0].verdict.endswith("slower")


def test_a_wrong_kernel_meets_no_goal():
    results = load(PUBLISHED_RESULTS)
    for row in results.select("step", rule="blaze", kernel="simd"):
        row.verdict = "FAILED"
    assert {row[-1] for row in table_of_goals(results).rows} == {"FAILED"}


def test_each_row_gets_its_verdict(loaded):
    old = made_up({"up": 2, "down": 2, "slight": 2, "gone": 2}, noise=0.003, seed=1)
    new = made_up({"up": 1, "down": 2.4, "slight": 2.04, "added": 1}, noise=0.003, seed=2)
    assert {
        change.name: change.verdict for change in compare.changes(loaded(old), loaded(new))
    } == {
        "up": "faster",
        "down": "slower",
        "slight": compare.SAME,
        "gone": "only in OLD",
        "added": "only in NEW",
    }


def test_one_round_proves_nothing(loaded):
    old, new = (loaded(made_up({"row": time}, rounds=1)) for time in (1, 9))
    assert compare.changes(old, new)[0].verdict == "too few rounds"


def test_another_machine_gets_a_warning(loaded):
    old, new = made_up({"row": 1}), made_up({"row": 1})
    assert "warning" not in compare.render(loaded(old), loaded(new))
    new["context"]["cpu"] = "Abacus"
    assert "the machines differ. CPU" in compare.render(loaded(old), loaded(new))
