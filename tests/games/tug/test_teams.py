"""What a team's bullets count for."""

import numpy as np
import pytest

from games.shooting.field import WIDTH
from games.shooting.rockets import Nudge, Position
from games.tug.event import Tug
from games.tug.rules import Team, TugRules

RULES = TugRules()


class Red:
    """One team, whose volleys go straight to the scales."""

    def __init__(self):
        self.game = Tug(RULES, 1)

    def join(self, count, at=-1):
        self.game.tick = at * 30
        return np.array([self.game.join(Team.RED) for _ in range(count)])

    def fire(self, rockets, at, *, free=False):
        self.game.fleet.launched[rockets] += not free
        return self.game.teams.weigh(rockets, at).sum()


@pytest.mark.parametrize("size", [1, 5, 500])
def test_a_volley_from_everyone_counts_the_same_in_a_team_of_any_size(size):
    red = Red()
    team = red.join(size)
    assert [red.fire(team, at) for at in (0, 10, 20)] == pytest.approx([1, 1, 1])


@pytest.mark.parametrize(("idlers", "worth"), [(2, 1), (5, 1), (495, 5 / 250)])
def test_those_who_stop_firing_hold_a_team_back_only_once_they_are_most_of_it(idlers, worth):
    red = Red()
    team = red.join(5 + idlers)
    red.fire(team, 0)
    red.fire(team[:5], 10)
    assert red.fire(team[:5], 20) == pytest.approx(worth)


def test_an_idler_who_comes_back_counts_again_but_not_for_the_free_volley():
    red = Red()
    team = red.join(4)
    red.fire(team, 0)
    red.fire(team[:3], 20)
    assert red.fire(team[3:], 21, free=True) == 0
    assert red.fire(team[3:], 22) == pytest.approx(1 / 4)


def test_one_who_has_used_every_volley_has_not_stopped():
    red = Red()
    team = red.join(2)
    for at in range(RULES.volleys):
        red.fire(team, at)
    assert red.fire(team, 55, free=True) == pytest.approx(1)


def test_a_stream_of_newcomers_adds_less_than_one_volley_of_the_team():
    red = Red()
    red.join(2)
    assert 0.7 < sum(red.fire(red.join(1, at=5), 5) for _ in range(500)) < 1


def test_without_a_pick_the_teams_stay_even_and_computers_are_not_counted():
    game = Tug(RULES, 1)
    for _ in range(3):
        game.join(Team.BLUE)
    game.tick = -1
    assert [game.add_computer() for _ in range(3)] == [3, 4, None]
    assert [game.team_of(game.join(None)) for _ in range(3)] == [Team.RED] * 3
    assert {game.team_of(game.join(None)) for _ in range(2)} == set(Team)


@pytest.mark.parametrize("team", Team)
def test_a_rocket_starts_and_stays_on_its_own_side(team):
    game = Tug(RULES, 1)
    rockets = np.array([game.join(team) for _ in range(30)])
    for rocket, order in enumerate((Position(0), Position(100), Nudge(right=20 * team.heading))):
        game.fleet.steer(rocket, order)
        game.keep_on_side(rocket)
    assert (team.heading * (game.fleet.places(rockets)[0] - WIDTH / 2) < 0).all()
