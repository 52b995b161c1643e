from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.barrage.event import Barrage
from games.barrage.rules import BarrageEnding, Rules
from games.events import TICKS
from games.shooting import rockets
from games.shooting.field import COMPACT, FULL, WIDTH
from games.shooting.health import MAX_HP
from games.shooting.rockets import Aim, Nudge, Position

numbers = st.floats(-500, 500)
orders = st.one_of(
    st.just("fire"),
    st.just("fire"),
    st.builds(Aim, st.none() | numbers),
    st.builds(Position, numbers, st.none() | numbers),
    st.builds(Nudge, st.integers(-1, 1), st.integers(-1, 1)),
)
# A tick, a group of viewers, and what they all type.
scripts = st.lists(
    st.tuples(st.integers(-30, 90), st.integers(0, 5), orders), min_size=5, max_size=40
)
all_rules = st.builds(
    Rules,
    duration=st.floats(1, 4),
    countdown=st.just(1),
    reload=st.floats(1, 2),
    volleys=st.integers(1, 5),
    reward=st.integers(0, 1_000_000),
    bonus=st.integers(0, 100),
    hits=st.sampled_from([0, 0, 1, 7, 10_000]),
    field=st.sampled_from([FULL, COMPACT]),
)


def play(rules, seed, script, group=1):
    """The game after each tick."""
    game = Barrage(rules, seed)
    for _ in range(6 * group):
        game.fleet.add(to_fire=False)
    while game.ending is None:
        for tick, which, order in script:
            for rocket in range(which * group, (which + 1) * group) if tick == game.tick else ():
                game.fleet.fire(rocket) if order == "fire" else game.fleet.steer(rocket, order)
        while game.has_room(for_chat=False):
            game.add_barrier(100 + (seed + game.tick) % 700)
        game.step()
        yield game


def finish(game):
    while game.ending is None:
        game.step()
    return game.totals


def crowd(rules, viewers, volleys=1):
    game = Barrage(rules, seed=1)
    for _ in range(viewers):
        rocket = game.fleet.add(to_fire=True)
        for _ in range(volleys):
            game.fleet.fire(rocket)
    return game


@settings(max_examples=40, deadline=None, derandomize=True)
@given(all_rules, st.integers(0, 2**32), scripts, st.sampled_from([1, 30]))
def test_what_holds_in_every_event(rules, seed, script, group):
    history, panel = [], rules.field.panels.user
    for game in play(rules, seed, script, group):
        history.append(game.totals)
        x, y = game.fleet.places(np.arange(game.fleet.size))
        assert ((x > 0) & (x < WIDTH) & (y > panel.top) & (y < panel.bottom)).all()
        for lane in game.lanes.lanes:
            assert all(one.left + one.width < other.left for one, other in pairwise(lane))
    end = history[-1]
    assert all(later.hp <= earlier.hp for earlier, later in pairwise(history))
    assert end.bullets == end.hits + end.blocked + end.missed == 3 * game.fleet.launched.sum()
    assert (end.hp == 0) == (game.ending is BarrageEnding.DOWN)
    assert (end.hits == 0) == (game.ending is BarrageEnding.UNTOUCHED)
    assert game.fleet.scores().sum(axis=1).tolist() == [end.shooters, end.hits, end.points]
    assert [game.totals for game in play(rules, seed, script, group)] == history


def test_another_seed_gives_another_event():
    script = [(-30, which, "fire") for which in range(6)]
    rules = Rules(duration=3, countdown=1, hits=10_000)
    one, other = ([game.totals for game in play(rules, seed, script, 30)] for seed in (1, 2))
    assert one != other


def test_queued_volleys_wait_for_the_start_and_for_each_reload():
    game = crowd(Rules(duration=12, countdown=1, reload=2, volleys=3, hits=99), 1, volleys=9)
    launches = [game.time for _ in range(13 * TICKS) if game.step().launched.size]
    assert 0 <= launches[0] <= game.rules.opening
    assert np.diff(launches) == pytest.approx([2, 2])
    assert game.totals.bullets == 9


def test_the_gift_falls_on_the_very_hit_that_is_needed():
    game = crowd(Rules(duration=4, countdown=1, hits=50), 500)
    totals = finish(game)
    winners = np.count_nonzero(game.fleet.hits)
    assert (game.ending, totals.hits, totals.points) == (BarrageEnding.DOWN, 50, 500 + 50 * winners)


def test_each_hit_takes_an_equal_share_of_the_hp():
    totals = finish(crowd(Rules(duration=2, countdown=1, hits=100), 10))
    assert 0 < totals.hits < 100
    assert totals.hp == pytest.approx(MAX_HP - 20 * totals.hits, abs=1)


@pytest.mark.parametrize(
    ("rules", "needed"),
    [
        (Rules(), 60),
        (Rules(volleys=100), 72),  # Only six reloads fit in a minute.
        (Rules(duration=25), 36),
        (Rules(duration=1), 12),
        (Rules(hits=7), 7),
    ],
)
def test_ten_shooters_need_two_fifths_of_the_bullets_they_have_time_for(rules, needed):
    assert rules.hits_needed(10) == needed


def test_a_crossing_of_one_second_can_be_won():
    game = crowd(Rules(duration=1, countdown=1, volleys=1), 20)
    finish(game)
    assert game.ending is BarrageEnding.DOWN


def test_a_hit_aimed_by_hand_pays_double():
    game = crowd(Rules(duration=60, countdown=1, volleys=1, hits=99), 1)
    game.fleet.steer(0, Position(6))
    game.fleet.steer(0, Aim(0))
    for _ in range(5 * TICKS):
        game.step()
    assert (game.totals.hits, game.totals.points) == (3, 60)


def test_a_barrier_stops_as_many_bullets_as_it_has_copies():
    game = crowd(Rules(duration=4, countdown=12, hits=10_000), 120)
    game.add_barrier(5000)
    totals = finish(game)
    assert game.stack == totals.blocked == 10
    assert not any(game.lanes.lanes)


def test_bullets_in_flight_at_a_stop_are_missed():
    game = crowd(Rules(countdown=1), 50)
    while not game.totals.bullets:
        game.step()
    game.stop()
    assert game.totals.missed == game.totals.bullets


def test_steering_makes_no_shooter_and_takes_no_shooters_place(monkeypatch):
    monkeypatch.setattr(rockets, "MAX_SHOOTERS", 2)
    fleet = Barrage(Rules(), 1).fleet
    assert [fleet.add(to_fire=False) for _ in range(3)] == [0, 1, None]
    assert fleet.shooters == 0
    assert [fleet.fire(fleet.add(to_fire=True)) for _ in range(2)] == [True, True]
    assert fleet.add(to_fire=True) is None
    assert not fleet.fire(0)
