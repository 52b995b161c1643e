import numpy as np
import pytest

from games.shooting.barriers import Barrier
from games.shooting.bullets import DAMAGE, KIND, WORTH, BulletKind
from games.shooting.rockets import Aim
from games.shooting.weapons import ASSIST_SECONDS, Weapon
from tests.games.shooting.arena import Arena

VOLLEY, LASER, BOMB = Weapon


@pytest.mark.parametrize(("weapon", "result"), [(VOLLEY, (3, 30)), (LASER, (1, 15))])
def test_in_a_clear_sky_the_volley_earns_most(weapon, result):
    game = Arena()
    rocket = game.join(weapon)
    game.play()
    assert game.result(rocket) == result


def test_a_laser_passes_the_barriers_that_stop_a_volley_and_leaves_them_whole():
    game = Arena()
    for lane in range(3):
        game.wall(lane)
    laser = game.join(LASER)
    game.play()
    assert (game.result(laser), sum(map(len, game.lanes.lanes))) == ((1, 15), 3)
    volley = game.join(VOLLEY)
    game.play()
    assert (game.result(volley), game.totals.blocked) == ((0, 0), 3)


def test_queued_volleys_keep_their_own_weapons():
    game = Arena()
    game.join(BOMB, VOLLEY, LASER)
    kinds = [BulletKind.BOMB, *[BulletKind.BULLET] * 3, BulletKind.LASER]
    assert game.play(3)[KIND].tolist() == kinds


def test_a_bomb_clears_three_copies_near_its_path_and_flies_on():
    game = Arena()
    for lane in range(4):
        game.wall(lane)
    game.lanes.lanes[0][0] = far = Barrier(0, 0, 1700, 200)
    bomber = game.join(BOMB)
    game.play()
    assert [barrier for lane in game.lanes.lanes for barrier in lane] == [far]
    assert [(moment.kind, moment.player) for moment in game.seen] == [("blast", bomber)]
    assert game.result(bomber) == (1, 12 + 2)  # Its own hit is the first that it made way for.


@pytest.mark.parametrize(("wait", "assists"), [(0, 3), (ASSIST_SECONDS, 1)])
def test_a_bomb_earns_an_assist_for_each_copy_if_hits_follow_in_time(wait, assists):
    game = Arena()
    for lane in range(3):
        game.wall(lane)
    bomber = game.join(BOMB)
    game.play(1.5 + wait)
    followers = [game.join(), game.join()]
    game.play()
    assert game.result(bomber) == (1, 12 + 2 * assists)
    assert [game.result(each) for each in followers] == [(3, 30)] * 2
    assert game.totals.points == game.scores()[2].sum()


def test_a_bomb_with_nothing_to_clear_earns_no_assist():
    game = Arena()
    bomber, _ = game.join(BOMB), game.join()
    game.play()
    assert (game.result(bomber), game.seen) == ((1, 12), [])


def test_aiming_by_hand_doubles_any_weapons_pay_and_not_its_damage():
    game = Arena()
    game.fleet.steer(game.join(LASER), Aim(0))
    assert game.play()[[WORTH, DAMAGE]].T.tolist() == [[3, 1.5]]


def test_critical_bullets_come_by_chance_and_pay_two_to_five_times():
    game = Arena(critical=0.1)
    for _ in range(1000):
        game.join()
    bullets = game.play()
    lucky = bullets[KIND] == BulletKind.CRITICAL
    assert lucky.mean() == pytest.approx(0.1, abs=0.02)
    assert 2 <= bullets[WORTH, lucky].min() < 2.2 < 4.8 < bullets[WORTH, lucky].max() <= 5
    assert np.array_equal(bullets[DAMAGE], 1 + lucky)
    assert (bullets[WORTH, ~lucky] == 1).all()


def test_any_weapon_can_be_critical_and_keeps_its_kind():
    game = Arena(critical=1)
    game.join(LASER, BOMB)
    assert game.play()[[KIND, DAMAGE]].T.tolist() == [[BulletKind.LASER, 3], [BulletKind.BOMB, 2.4]]
