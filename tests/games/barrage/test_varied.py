from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from games.barrage.line_up import LineUp, Twist
from games.barrage.rules import BarrageEnding, Rules
from games.barrage.targets import Target, Trip
from games.barrage.varied import ARMOUR_HP, VariedBarrage
from games.events import TICKS
from games.heat import Heat
from games.shooting.bullets import DAMAGE, KIND, VX, WORTH, BulletKind, Fate, X
from games.shooting.field import COMPACT, FULL, WIDTH
from games.shooting.weapons import Weapon

VOLLEY, LASER, BOMB = Weapon


def barrage(target=Target.CAR, twist=Twist.RUSH_HOUR, *, rules=None, seed=1, **line_up):
    """Without barriers, and so by default without a twist. Too tough to go down, unless told."""
    line_up = LineUp(target, twist, **{"heat": Heat(), "luck": 100} | line_up)
    rules = Rules(**{"countdown": 0, "reload": 1} | (rules or {}))
    return VariedBarrage(rules, line_up, seed, {})


def fire(game, viewers, *weapons):
    for _ in range(viewers):
        rocket = game.fleet.add(to_fire=True)
        for weapon in weapons or (VOLLEY,):
            game.fleet.fire(rocket, weapon)
    return game


def play(game, seconds=600):
    return [game.step() for _ in range(round(seconds * TICKS)) if game.ending is None]


def hits_of(steps):
    batches = (batch for step in steps for batch in step.settled if batch.fate is Fate.HIT)
    return np.concatenate([batch.bullets for batch in batches], axis=1)


def moments(steps, kind):
    return [moment for step in steps for moment in step.moments if moment.kind == kind]


def test_every_target_and_twist_comes_and_none_twice_running():
    drawn, last = [], {}
    for seed in range(600):
        drawn.append(line_up := LineUp.draw(seed, last, 60, only_car=False, has_heat=True))
        last = {"last_target": line_up.target.value, "last_twist": line_up.twist.value}
    assert all(a.twist != b.twist and a.target != b.target for a, b in pairwise(drawn))
    assert min(Counter(each.target for each in drawn)[target] for target in Target) > 90
    assert min(Counter(each.twist for each in drawn)[twist] for twist in Twist) > 70
    assert 15 < sum(each.is_golden for each in drawn) < 45


@pytest.mark.parametrize("target", Target)
@pytest.mark.parametrize(("duration", "field"), [(1, FULL), (60, FULL), (173, COMPACT)])
def test_a_target_starts_whole_on_the_field_and_crosses_it_once(target, duration, field):
    trip = Trip(target, Rules(duration=duration, field=field))
    noses = np.array([trip.nose(time) for time in np.linspace(-1, duration, 500)])
    assert noses[0] - trip.width() == pytest.approx(20)
    assert (np.diff(noses) > -1e-6).all()
    assert WIDTH < noses[-1] < WIDTH + 200


@pytest.mark.parametrize(("target", "twist"), [*zip([*Target, Target.TRUCK], Twist, strict=True)])
@pytest.mark.parametrize("hits", [0, 150])
def test_every_bullet_and_point_is_accounted_for(target, twist, hits):
    game = barrage(target, twist, rules={"duration": 8, "hits": hits}, luck=1, weak_spots=(BOMB,))
    fire(game, 30, VOLLEY, LASER, BOMB, VOLLEY, VOLLEY)
    history = []
    while game.ending is None:
        while game.has_room(for_chat=False):
            game.add_barrier(200)
        step = game.step()
        history.append(game.hp)
    totals = game.totals
    assert history == sorted(history, reverse=True)
    assert totals.bullets == totals.hits + totals.blocked + totals.missed
    assert game.fleet.scores().sum(axis=1).tolist() == [30, totals.hits, totals.points]
    assert len(moments([step], "final_blow")) == (game.ending is BarrageEnding.DOWN)
    if hits:
        assert (game.ending, totals.hits) == (BarrageEnding.DOWN, hits)


def test_heat_makes_it_tougher_and_better_paid_and_gold_pays_triple():
    games = barrage(), barrage(heat=Heat(10)), barrage(is_golden=True)
    assert [(game.rules.reward, game.rules.bonus) for game in games] == [
        (10, 50),
        (15, 75),
        (30, 150),
    ]
    assert [game.needed / games[0].needed for game in games] == pytest.approx([1, 1.06**10, 1])
    assert games[2].details()["target"] == "golden_car"


def test_a_short_and_easy_one_outlasts_the_first_volleys():
    game = barrage(Target.TRUCK, rules={"duration": 20, "reload": 10}, luck=0.7)
    play(fire(game, 30), 4)
    assert 0 < game.hp < 1000


def test_a_weak_spot_pays_one_weapon_and_outlasts_its_sign_for_those_who_see_it_late():
    game = barrage(rules={"duration": 24, "notice": 8}, weak_spots=(LASER, BOMB))

    def shown_and_paid(at):
        play(game, at - game.time)
        shown = game.weak_spot
        hits = hits_of(play(fire(fire(game, 10, LASER), 10, BOMB), 1.5))
        kinds = BulletKind.LASER, BulletKind.BOMB
        return shown, *(round(hits[WORTH, hits[KIND] == kind].min(), 1) for kind in kinds)

    assert shown_and_paid(0) == (LASER, 5, 1.2)
    assert shown_and_paid(4) == shown_and_paid(10.5) == (BOMB, 5, 5)
    assert shown_and_paid(12) == (BOMB, 1.5, 5)


def test_the_last_stand_gives_all_one_more_volley_that_lands_in_time():
    game = fire(barrage(rules={"duration": 20}), 50, LASER)
    assert not moments(play(game, 16), "last_stand")
    steps = play(game)
    assert len(moments(steps, "last_stand")) == 1
    assert game.totals.bullets == 50 + 150
    assert sum(len(batch.times) for step in steps for batch in step.settled) == 150


def test_the_train_loses_its_wagons_one_by_one():
    game = fire(barrage(Target.TRAIN, luck=1, rules={"countdown": 1}), 20, *[VOLLEY] * 5)
    widths = {game.width for _ in range(10 * TICKS) if game.ending is None and game.step()}
    assert sorted(widths) == [200, 304, 408, 512]


def test_the_trucks_shield_comes_and_goes_and_stops_only_bullets():
    game = barrage(Target.TRUCK)
    while not game.is_shielded:
        game.step()
    hits = hits_of(play(fire(fire(game, 10), 10, LASER), 1.5))
    assert set(hits[KIND]) == {BulletKind.LASER}
    assert game.totals.blocked > 15
    assert BulletKind.BULLET in hits_of(play(fire(game, 10), 1.5))[KIND]


@pytest.mark.parametrize("way", [-1, 1])
def test_wind_carries_bullets_off_and_not_lasers(way):
    still, windy = (
        fire(fire(barrage(twist=twist, wind=way), 1), 1, LASER).step().launched
        for twist in (Twist.RUSH_HOUR, Twist.WIND)
    )
    assert np.sign(windy[VX] - still[VX]).tolist() == [way, way, way, 0]
    assert windy[X] + windy[VX] / TICKS == pytest.approx(still[X] + still[VX] / TICKS)


def test_rush_hour_brings_more_barriers():
    def barriers(twist):
        game, count = barrage(twist=twist), 0
        for _ in range(40 * TICKS):
            count += bool(game.has_room(for_chat=False) and game.add_barrier(100))
            game.step()
        return count

    assert barriers(Twist.RUSH_HOUR) > 1.25 * barriers(Twist.WIND)


def test_armour_halves_all_damage_but_a_bombs_until_it_falls_off():
    game = fire(fire(barrage(twist=Twist.ARMOUR, luck=1), 10), 10, BOMB)
    hits = hits_of(play(game, 1.5))
    least = [
        hits[DAMAGE, hits[KIND] == kind].min() for kind in (BulletKind.BULLET, BulletKind.BOMB)
    ]
    assert least == [0.5, 1.2]
    while game.is_armoured:
        game.fleet.fire(game.tick % 20)
        game.step()
    assert 0 < game.hp <= ARMOUR_HP
    assert hits_of(play(game, 1.5))[DAMAGE].min() == 1


def test_crates_come_now_and_then_and_in_crate_rain_without_a_pause():
    def with_a_crate(twist):
        game = barrage(twist=twist, rules={"duration": 40})
        return np.mean([bool(game.step() and game.crates.crate) for _ in range(40 * TICKS)])

    assert 0.2 < with_a_crate(Twist.WIND) < 0.8 < 0.99 < with_a_crate(Twist.CRATE_RAIN)


def test_rapid_fire_shoots_everything_twice():
    game = fire(fire(barrage(twist=Twist.RAPID_FIRE), 1), 1, LASER)
    first, second = (step.launched for step in play(game, 2) if step.launched.size)
    assert first[KIND].tolist() == second[KIND].tolist()
    assert game.totals.hits + game.totals.missed == 8


def test_a_near_miss_ricochets_for_double_points():
    game = fire(barrage(twist=Twist.RICOCHET), 100)
    hits = hits_of(play(game, 2))
    worths = Counter(hits[WORTH, hits[KIND] == BulletKind.BULLET].tolist())
    assert set(worths) == {1, 2}
    assert worths[1] > worths[2] > game.totals.missed > 0
