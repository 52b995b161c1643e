import pytest

from games.shooting.bullets import DAMAGE, VX, WORTH
from games.shooting.crates import FALL, MAX_WAITING, STAY, PowerUp
from tests.games.shooting.arena import Arena

MIDWAY = FALL + STAY / 2  # When a crate is right in the line of fire.


def powered(power, **rules):
    game = Arena(**rules)
    game.crates.power, game.crates.power_until = power, 5
    return game


def test_whoever_breaks_a_crate_is_named_and_loses_no_hit_and_its_power_runs_out():
    game = Arena()
    game.crates.drop()
    game.play(MIDWAY)
    power, rocket = game.crates.crate.power, game.join()
    game.play()
    (moment,) = game.seen
    assert (moment.kind, moment.player, moment.values["power"]) == ("crate", rocket, power)
    assert (game.crates.crate, game.crates.power, game.result(rocket)) == (None, power, (3, 30))
    game.play(game.crates.lasts)
    assert game.crates.is_idle


def test_a_crowd_needs_more_bullets_to_break_one():
    game = Arena()
    crowd = [game.join() for _ in range(30)]
    game.play()
    game.crates.drop()
    game.play(MIDWAY - 1)
    for rocket in crowd[:6]:
        game.fleet.fire(rocket)
    game.play()
    assert game.seen == []
    game.fleet.fire(crowd[6])
    game.play()
    assert [moment.player for moment in game.seen] == [crowd[6]]


@pytest.mark.parametrize(("is_gift", "power"), [(False, None), (True, PowerUp.DOUBLE)])
def test_only_a_supporters_crate_opens_if_nobody_breaks_it(is_gift, power):
    game = Arena()
    game.crates.drop(is_gift=is_gift)
    game.play(FALL + STAY + 0.2)
    assert (game.crates.crate, game.crates.power) == (None, power)
    assert [moment.player for moment in game.seen] == [None] * is_gift


def test_few_can_wait_and_none_falls_in_the_countdown():
    game = Arena(countdown=2)
    assert [game.crates.drop() for _ in range(MAX_WAITING + 1)] == [True] * MAX_WAITING + [False]
    game.play(1.9)
    assert game.crates.crate is None
    game.play(0.2)
    assert game.crates.crate
    assert game.crates.drop()


def test_piercing_shots_pass_barriers():
    game = powered(PowerUp.PIERCE)
    game.wall()
    rocket = game.join()
    game.play()
    assert game.result(rocket) == (3, 30)


def test_double_damage_pays_nobody_more():
    game = powered(PowerUp.DOUBLE)
    game.join()
    assert game.play()[[DAMAGE, WORTH]].T.tolist() == [[2, 1]] * 3


def test_homing_shots_stray_less():
    strays = []
    for power in (None, PowerUp.HOMING):
        game = powered(power, looseness=0.5)
        for _ in range(20):
            game.join()
        strays.append(game.play()[VX].std())
    assert strays[1] < strays[0] / 2
