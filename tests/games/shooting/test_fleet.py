import numpy as np
import pytest

from games.events import TICKS
from games.shooting.bullets import OWNER
from games.shooting.health import MAX_HP
from games.shooting.rules import MAX_VOLLEYS, ShootingRules
from games.shooting.weapons import Weapon
from tests.games.shooting.arena import Arena

VOLLEY, LASER, _ = Weapon


def test_a_jammed_rocket_loses_one_volley_and_then_fires_again():
    game = Arena()
    jammed, other = game.join(VOLLEY, LASER), game.join(VOLLEY, LASER)
    game.fleet.jammed[jammed] = True
    game.play(3)
    assert (game.result(jammed), game.result(other)) == ((1, 15), (4, 45))


def test_a_salvo_is_one_free_volley_for_all_who_have_fired():
    game = Arena(volleys=2)
    spent, thrifty = game.join(LASER, LASER), game.join()
    game.fleet.add(to_fire=False)
    game.play(2)
    game.fleet.salvo(game.tick + 1, TICKS)
    assert sorted(game.play(3)[OWNER]) == [spent] * 3 + [thrifty] * 3
    assert (game.fleet.fire(spent), game.fleet.fire(thrifty)) == (False, True)


def test_a_computer_player_deals_damage_and_is_never_paid_or_ranked():
    game = Arena(needed=9)
    computer, viewer = game.join(VOLLEY, VOLLEY), game.join()
    game.fleet.is_computer[computer] = True
    game.play(3)
    assert (game.ending, game.health.final_blow) == ("down", computer)
    assert (game.result(computer), game.result(viewer)) == (None, (3, 80))
    assert (game.best(3), game.totals.points) == ([viewer], 80)
    assert game.scores().T.tolist() == [[0, 0, 0, 0], [1, 3, 80, 1]]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_equal_points_go_to_more_hits_and_then_to_who_got_there_first(count):
    game = Arena()
    late = game.fleet.add(to_fire=True)
    lasers, early = game.join(LASER, LASER), game.join()
    game.play(3)
    game.fleet.fire(late)
    best = game.join(VOLLEY, LASER)
    game.play(3)
    assert [game.result(each)[1] for each in (early, late, lasers)] == [30] * 3
    assert game.best(count) == [best, early, late, lasers][:count]


def test_the_final_blow_is_the_bullet_that_takes_the_last_of_the_hp():
    game = Arena(needed=4)
    game.join()
    game.play(0.2)
    second = game.join(LASER)
    game.play(0.2)
    game.join()
    game.play()
    assert (game.health.final_blow, game.totals.hits) == (second, 4)


def test_newcomers_never_raise_the_hp():
    game = Arena(needed=6)
    game.join()
    game.play()
    game.needed = 9
    game.join()
    game.play()
    assert game.hp == MAX_HP / 4


@pytest.mark.parametrize(
    ("duration", "reload", "volleys"),
    [(60, 10, 5), (20, 10, 5), (180, 10, 17), (60, 5, 10), (600, 1, MAX_VOLLEYS)],
)
def test_volleys_fill_the_event_unless_their_number_is_given(duration, reload, volleys):
    assert ShootingRules(duration, reload=reload).volleys == volleys
    assert ShootingRules(duration, reload=reload, volleys=2).volleys == 2


def test_barriers_are_twice_as_thick_for_a_crowd_that_fires_twice_as_fast():
    games = [Arena(reload=reload) for reload in (10, 5)]
    for game in np.repeat(games, 120):
        game.join()
    assert [game.stack for game in games] == [10, 20]
