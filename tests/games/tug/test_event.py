"""A tug from its start to each of its endings."""

import numpy as np
import pytest

from games.shooting.bullets import DAMAGE, OWNER
from games.shooting.crates import PowerUp
from games.tug.event import Tug
from games.tug.gift import Gift
from games.tug.rules import Team, TugRules
from tests.bench.balance_tug import play

SHORT = TugRules(duration=20, countdown=1, reload=2)


def tug(red, blue, rules=SHORT, seed=1):
    """Each team is a list of its viewers' volleys, all typed in the countdown."""
    game = Tug(rules, seed)
    for team, viewers in zip(Team, (red, blue), strict=True):
        for volleys in viewers:
            rocket = game.join(team)
            for _ in range(volleys):
                game.fleet.fire(rocket)
    return game


def steps(game):
    while game.ending is None:
        while game.add_computer() is not None:
            pass
        yield game.step()


def finish(game):
    return [moment for step in steps(game) for moment in step.moments]


@pytest.mark.parametrize("winner", Team)
def test_a_keen_five_beat_an_idle_five_hundred_and_rank_first(winner):
    teams = [[1] * 500, [1] * 500]
    teams[winner] = [8] * 5
    game = tug(*teams)
    finish(game)
    assert game.ending == winner.key
    assert [game.team_of(rocket) for rocket in game.best(7)] == [winner] * 5 + [1 - winner] * 2
    assert game.team_of(game.winning_shot) is winner
    assert game.figures(final=True)[winner.key] == 5


def test_winners_get_the_bonus_and_losers_keep_what_their_hits_earned():
    game = tug([8] * 3, [1] * 3, TugRules(duration=20, countdown=1, reload=2, critical=0))
    finish(game)
    _, hits, points, won = game.scores()
    assert hits.all()
    assert won.tolist() == [1, 1, 1, 0, 0, 0]
    assert points.tolist() == (10 * hits + 50 * won).tolist()


def test_the_gift_at_a_tower_ends_it_early():
    game = tug([1, 1], [1, 1])
    game.gift.push(Team.BLUE, 2)
    finish(game)
    assert (game.ending, game.gift.is_home, game.is_time_up) == ("blue", True, False)


def test_a_gift_on_the_line_is_a_draw_with_no_bonus():
    game = tug([1, 1], [1, 1])
    game.tick = 20 * 30 - 1
    finish(game)
    assert (game.ending, game.winning_shot, game.totals.points) == ("draw", None, 0)


def test_computers_play_alone_to_the_end_and_are_not_counted_paid_or_ranked():
    game = tug([], [])
    finish(game)
    assert (game.ending, game.is_time_up, game.teams.members) == ("nobody", True, [2, 2])
    assert game.totals.hits > 0
    assert (game.totals.shooters, game.totals.points, game.best(9)) == (0, 0, [])
    assert not game.scores().any()


def test_a_crate_doubles_one_team_and_the_final_push_both():
    rules = TugRules(duration=20, countdown=1, reload=2, critical=0)
    game, seen = tug([8] * 4, [8] * 4, rules), set()
    for step in steps(game):
        for owner, damage in step.launched[[OWNER, DAMAGE]].T:
            is_boosted = game.team_of(int(owner)) is game.crates.boosted
            seen.add((is_boosted, game.time >= 15, round(damage * 4 / rules.strength, 6)))
    assert {(False, False, 1), (True, False, 2), (False, True, 2)} <= seen
    assert all(worth == 2 ** (boosted + final) for boosted, final, worth in seen)


def test_a_supporters_crate_is_for_both_teams():
    game = tug([8] * 4, [8] * 4)
    game.crates.drop(is_gift=True)
    next(step for step in steps(game) if any(each.kind == "crate" for each in step.moments))
    assert (game.crates.power, game.crates.boosted) == (PowerUp.DOUBLE, None)


def test_everyone_gets_a_free_volley_in_the_final_push():
    game = tug([1] * 3, [1] * 3)
    late = [step.launched[OWNER] for step in steps(game) if game.time >= SHORT.final_push]
    assert np.bincount(np.concatenate(late).astype(int)).tolist() == [3] * 6


def test_a_change_of_lead_is_called_but_not_the_first_lead_or_a_tremble():
    gift = Gift()

    def calls(team, force):
        gift.push(team, force)
        return [leader for _ in range(60) if (leader := gift.glide()) is not None]

    assert calls(Team.BLUE, 0.1) == []
    assert (calls(Team.RED, 0.11), gift.ahead) == ([], Team.RED)
    assert calls(Team.RED, 0.1) == [Team.RED]


def test_a_team_pushes_harder_near_its_own_tower():
    gift = Gift()
    gift.push(Team.RED, 0.5)
    assert gift.push(Team.BLUE, 0.45)


def test_a_large_crowd_still_has_slams_for_both_teams_and_meets_barriers():
    game = tug([8] * 200, [8] * 20)
    slams = [moment for moment in finish(game) if moment.kind == "slam"]
    assert {game.team_of(each.player).key for each in slams} == {"red", "blue"}
    assert all(each.values["team"] == game.team_of(each.player).key for each in slams)
    totals = play([5] * 15, [5] * 15, seed=1).totals
    assert 0.15 < totals.blocked / totals.bullets < 0.4
