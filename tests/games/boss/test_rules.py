"""The timetable of a boss fight."""

from itertools import pairwise

import pytest

from games.boss.rules import BossRules


@pytest.mark.parametrize("duration", [3, 20, 33.3, 60, 120, 180])
@pytest.mark.parametrize("countdown", [1, 15, 300])
@pytest.mark.parametrize("notice", [8, 13, 128])
def test_whatever_asks_for_an_answer_is_shown_in_time_and_one_at_a_time(
    duration, countdown, notice
):
    rules = BossRules(duration=duration, countdown=countdown, notice=notice)
    for spans in (rules.strikes, rules.weak_points):
        for span in spans:
            assert span.end - span.start > notice
            assert span.start >= -countdown - 1e-6
            assert 0 < span.end <= duration
        assert all(one.end < following.start for one, following in pairwise(spans))


@pytest.mark.parametrize(
    ("duration", "strikes", "weak_points"), [(20, 1, 1), (60, 2, 2), (120, 4, 3), (180, 6, 5)]
)
def test_a_longer_fight_has_more_of_both(duration, strikes, weak_points):
    rules = BossRules(duration=duration)
    assert (len(rules.strikes), len(rules.weak_points)) == (strikes, weak_points)
