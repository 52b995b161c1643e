"""A boss fight with no barriers and no luck in its pay."""

import numpy as np
import pytest

from games.boss.bosses import BOSSES
from games.boss.event import BossFight
from games.boss.rules import BossRules
from games.boss.strikes import Shield
from games.boss.weak_points import Lock, Side
from games.shooting.bullets import OWNER, WORTH, Fate
from games.shooting.rockets import MARGIN, Position
from games.shooting.weapons import Weapon

UNBEATABLE = {"next_heat": 50}


def fight(players=1, last=UNBEATABLE, boss=None, weapon=Weapon.VOLLEY, seed=0, **rules):
    """Everyone has queued all of their volleys."""
    game = BossFight(BossRules(**{"critical": 0, "countdown": 1} | rules), seed, last)
    if boss not in (None, game.boss.name):
        return fight(players, last, boss, weapon, seed + 1, **rules)
    for _ in range(players):
        rocket = game.fleet.add(to_fire=True)
        while game.fleet.fire(rocket, weapon):
            pass
    return game


def run(game, until=lambda: False):
    steps = []
    while not (game.ending or until()):
        steps.append(game.step())
    return steps


def to_mark(game):
    run(game, lambda: game.strikes.mark)
    return game.strikes.mark


def land(game):
    run(game, lambda: not game.strikes.mark)


def hit_worths(steps, rocket=0):
    hits = [each.bullets for step in steps for each in step.settled if each.fate is Fate.HIT]
    return [worth for each in hits for worth in each[WORTH, each[OWNER] == rocket].tolist()]


def moments(steps, kind):
    return [moment for step in steps for moment in step.moments if moment.kind == kind]


def test_every_boss_comes_and_none_twice_running():
    names = [None]
    for seed in range(30):
        names.append(BossFight(BossRules(), seed, {"target": names[-1]}).boss.name)
        assert names[-1] != names[-2]
    assert set(names[1:]) == {boss.name for boss in BOSSES}


def test_a_struck_rocket_loses_one_volley_and_then_fires_again():
    game = fight()
    to_mark(game)
    land(game)
    before = game.totals.bullets
    run(game, lambda: game.time > 35)
    assert (game.figures(final=False)["struck"], game.totals.bullets) == (1, before)
    run(game, lambda: game.time > 45)
    assert game.totals.bullets == before + 3


def test_one_shield_for_each_mark_saves_every_volley_and_pays():
    game = fight()
    for _ in game.rules.strikes:
        to_mark(game)
        assert [game.strikes.shield(0, game.time) for _ in range(3)] == [Shield.RAISED] * 3
        land(game)
    run(game)
    figures = game.figures(final=True)
    assert (figures["struck"], figures["shielded"]) == (0, 4)
    assert figures["bullets"] == 3 * (game.rules.volleys + 1)  # With the last stand.
    assert game.score(0).points == game.rules.reward * (game.score(0).score + 4)


def test_typing_shield_blindly_uses_them_up():
    game, answers = fight(countdown=15), []
    for time in range(-13, 110, 7):
        run(game, lambda time=time: game.time >= time)
        answers.append(game.strikes.shield(0, game.time))
    assert answers[:4] == [Shield.WASTED] * 3 + [Shield.RAISED]
    assert answers[-1] is Shield.SPENT
    assert game.figures(final=False)["struck"] == 3


def test_a_shield_that_comes_too_late_even_twice_leaves_enough_for_the_rest():
    game = fight()
    to_mark(game)
    land(game)
    assert [game.strikes.shield(0, game.time + late) for late in (1, 3)] == [Shield.WASTED] * 2
    for _ in range(3):
        to_mark(game)
        assert game.strikes.shield(0, game.time) is Shield.RAISED
        land(game)


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.name)
@pytest.mark.parametrize("phase", [0, 1, 2])
def test_it_strikes_just_the_zones_that_it_shows_and_more_in_each_phase(boss, phase):
    game = fight(101, boss=boss.name, duration=30, volleys=1)
    game.phase = phase
    zones = to_mark(game).zones
    for rocket in range(101):
        game.fleet.steer(rocket, Position(rocket))
    land(game)
    x = MARGIN + np.arange(101) / 100 * (1920 - 2 * MARGIN)
    inside = [any(left <= each < right for left, right in zones) for each in x]
    assert game.fleet.jammed[:101].tolist() == inside
    assert sum(right - left for left, right in zones) == pytest.approx(320 * (2 + phase), abs=4)


def test_one_who_never_fired_is_neither_struck_nor_paid_for_a_shield():
    game = fight(0, duration=30)
    rocket = game.fleet.add(to_fire=False)
    to_mark(game)
    game.strikes.shield(rocket, game.time)
    run(game)
    assert (game.totals.points, game.score(rocket), game.ending) == (0, None, "escaped")


@pytest.mark.parametrize("boss", BOSSES, ids=lambda boss: boss.name)
def test_a_lock_that_comes_19_seconds_late_pays_triple_until_the_weak_point_closes(boss):
    game = fight(boss=boss.name)
    run(game, lambda: game.weak_points.open)
    span = game.weak_points.open
    run(game, lambda: game.time >= span.start + 19)
    game.fleet.jammed[0] = False
    assert game.weak_points.aim(0, game.weak_points.side) is Lock.LOCKED
    assert hit_worths(run(game, lambda: not game.weak_points.open)) == [3, 3, 3]
    assert set(hit_worths(run(game))) == {1}


def test_a_wrong_or_late_aim_changes_nothing():
    plain, muddled = fight(), fight()
    run(plain)
    assert muddled.weak_points.aim(0, Side.LEFT) is Lock.CLOSED
    run(muddled, lambda: muddled.weak_points.open)
    muddled.weak_points.aim(0, muddled.weak_points.side)
    wrong = next(side for side in Side if side is not muddled.weak_points.side)
    assert muddled.weak_points.aim(0, wrong) is Lock.WRONG
    run(muddled)
    assert muddled.totals == plain.totals


@pytest.mark.parametrize(("boss", "weapon"), [("dragon", Weapon.LASER), ("robot", Weapon.BOMB)])
def test_the_weapon_that_a_boss_fears_pays_double(boss, weapon):
    feared, usual = (
        set(hit_worths(run(fight(boss=name, weapon=weapon, duration=20))))
        for name in (boss, "kraken")
    )
    assert max(feared) == 2 * max(usual)


def test_a_win_has_three_phases_a_final_blow_and_raises_the_heat():
    game = fight(12, {"next_heat": 2, "record": 2}, duration=40, reload=2)
    steps = run(game)
    assert (game.ending, len(moments(steps, "phase"))) == ("down", 2)
    (blow,) = moments(steps, "final_blow")
    assert hit_worths(steps[-1:], blow.player)
    assert game.scores()[3].all()
    assert game.details() == {"target": game.boss.name, "heat": 2, "next_heat": 3, "record": 3}
    assert (game.rules.reward, game.rules.bonus) == (11, 55)


@pytest.mark.parametrize(("players", "heat"), [(3, 48), (0, 50)])
def test_a_loss_lowers_the_heat_unless_nobody_played(players, heat):
    game = fight(players, duration=20)
    steps = run(game)
    assert (game.ending, game.details()["next_heat"]) == ("escaped", heat)
    assert len(moments(steps, "last_stand")) == bool(players)
    assert not game.scores()[3].any()


def test_a_late_raid_of_one_volley_each_helps():
    alone, raided = (fight(3, {"next_heat": 20}, duration=60) for _ in range(2))
    run(raided, lambda: raided.time > 50)
    for _ in range(100):
        raided.fleet.fire(raided.fleet.add(to_fire=True))
    run(alone), run(raided)
    assert raided.hp < alone.hp
