import math

import pytest

from harness.match.clock import Clock
from harness.match.record import canonical_score
from harness.match.statistics import Score, Sprt


def test_elo_interval():
    # Wilson's interval for 70 of 100 is 0.6042 to 0.7811.
    assert Score(70, 30, 0).elo() == pytest.approx((147.2, 73.5, 220.9), abs=0.1)
    assert Score(60, 20, 20).elo() == Score(70, 30, 0).elo()
    assert Score(10, 0, 0).elo() == pytest.approx((math.inf, 166.2, math.inf), abs=0.1)
    assert Score(0, 10, 0).elo() == pytest.approx((-math.inf, -math.inf, -166.2), abs=0.1)


def test_sprt_bounds():
    sprt = Sprt(0, 400 * math.log10(3))  # A win multiplies the odds by 1.5, a loss by 0.5.
    assert sprt.log_likelihood_ratio(Score(2, 1, 0)) == pytest.approx(math.log(1.125))
    assert [sprt.verdict(Score(wins, 0, 0)) for wins in (7, 8)] == [None, "passed"]
    assert [sprt.verdict(Score(0, losses, 0)) for losses in (4, 5)] == [None, "failed"]


def test_canadian_overtime():
    clock = Clock("10+6/2")
    seen = []
    for seconds in (4, 7, 4.5, 1):
        clock.spend(seconds)
        seen.append((clock.time_left("B"), clock.allowance()))
    assert seen == [("time_left B 6 0", 12), ("time_left B 5 1", 5),
                    ("time_left B 6 2", 6), ("time_left B 5 1", 5)]


@pytest.mark.parametrize("text, score", [
    ("B+7.0", "B+7"), ("w+0.5", "W+0.5"), ("0", "0"), ("W+0.0", "0"), ("B+", None), ("", None)])
def test_scores_have_one_spelling(text, score):
    assert canonical_score(text) == score
