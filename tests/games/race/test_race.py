import hashlib

import numpy as np
import pytest

from games.events import TICKS
from games.race.course import COURSES, Hurdle
from games.race.race import Race
from games.race.rules import LANES, MAX_RACERS, RaceEnding, RaceRules, ticket
from games.race.story import Story

SHORT = RaceRules(duration=20, countdown=1)


def tickets(count, seed="seed"):
    return [ticket(seed, f"api viewer{number}") for number in range(count)]


def entered(count, rules=SHORT, seed=1):
    race = Race(rules, seed)
    for each in tickets(count, str(seed)):
        race.enter(each)
    return race


def run(race, until=None):
    while race.ending is None and (until is None or race.time < until):
        race.step()
    return race


def test_a_ticket_is_the_start_of_a_sha256():
    assert (
        f"{ticket('abc', 'twitch ann'):016x}" == hashlib.sha256(b"abc twitch ann").hexdigest()[:16]
    )


@pytest.mark.parametrize(("count", "duration"), [(5, 20), (30, 45), (3000, 20), (30, 180)])
def test_rockets_reach_the_line_in_the_order_of_their_tickets(count, duration):
    race = run(entered(count, RaceRules(duration=duration, countdown=1)))
    assert (race.ending, race.time) == (RaceEnding.WON, duration)
    assert race.best(count) == np.argsort(np.array(tickets(count, "1"), dtype=np.uint64)).tolist()
    assert sorted(race.scores()[1]) == list(range(1, count + 1))
    first, second, third = (distance for _, distance, _, _ in race.poses(race.best(3)))
    assert third < second < first == pytest.approx(race.rules.legs)
    assert 0.005 < race.behind(race.best(2)[1]) < 0.3


def test_who_enters_last_has_the_place_and_the_checkpoints_of_who_enters_first():
    early, late = entered(30), Race(SHORT, 1)
    run(late, until=SHORT.entry_closes - 0.05)
    for each in reversed(tickets(30, "1")):
        late.enter(each)
    assert run(early, until=late.time).score(0).points == late.score(29).points > 0
    assert run(early).best(30) == [29 - player for player in run(late).best(30)]


def test_entry_is_open_for_viewers_who_see_the_countdown_15_s_late():
    race = run(entered(0, RaceRules(countdown=1)), until=15.5)
    assert race.enter(1) == 0
    assert run(race, until=16).enter(2) is None


def test_a_full_race_takes_no_more():
    race = Race(SHORT, 1)
    assert [race.enter(number) for number in range(MAX_RACERS + 1)][-2:] == [MAX_RACERS - 1, None]


def test_no_rocket_jumps_or_leaves_the_track():
    race, everyone, met = entered(40, RaceRules(countdown=1)), list(range(40)), set()
    before = np.array(race.poses(everyone))
    while race.ending is None:
        race.step()
        now = np.array(race.poses(everyone))
        assert np.abs(now - before)[:, 1].max() < 0.1  # As fast as a portal.
        assert 0 <= now[:, 2].min() <= now[:, 2].max() <= LANES - 1
        before, met = now, met | set(now[:, 3])
    assert met == {Hurdle.NONE, Hurdle.BOOST, *COURSES[race.course.name]}


def test_pay_grows_along_the_way_and_is_most_for_the_best_places():
    race, totals = entered(30, RaceRules(countdown=1)), [0]
    while race.ending is None:
        race.step()
        if (points := race.figures(final=True)["points"]) != totals[-1]:
            totals.append(points)
    assert totals == [0, 450, 900, 1350, 1800, 2425]
    points = [race.score(player).points for player in race.best(30)]
    assert points[0] > points[1] > max(points[3:])
    assert race.scores()[2].sum() == totals[-1]


def test_computer_players_fill_a_thin_field_and_have_no_place_or_pay():
    races = [run(entered(2, seed=seed)) for seed in range(8)]
    assert {race.ending for race in races} == {RaceEnding.WON, RaceEnding.OUTRUN}
    for race in races:
        took_part, score, points, won = race.scores()
        assert (len(race.order), sorted(race.best(10)), sorted(score)) == (LANES, [0, 1], [1, 2])
        assert won.sum() == (race.ending is RaceEnding.WON)
        assert race.figures(final=True)["points"] == points.sum()
        assert took_part.all()
    assert run(entered(0)).ending is RaceEnding.EMPTY


def test_a_race_for_a_prize_has_no_computer_players_and_no_places_unless_it_is_finished():
    rules = RaceRules(duration=20, countdown=1, for_prize=True)
    assert run(entered(1, rules)).order.tolist() == [0]
    empty = run(entered(0, rules))
    assert (empty.ending, empty.time) == (RaceEnding.EMPTY, rules.entry_closes)
    stopped = run(entered(9, rules), until=19.9)
    stopped.stop()
    assert (stopped.best(10), stopped.scores()[[1, 3]].any()) == ([], False)


@pytest.mark.parametrize("when", [0, 5, 19.9])
def test_one_who_is_withdrawn_has_nothing_and_the_others_move_up(when):
    winner, *others = run(entered(9)).best(9)
    race = run(entered(9), until=when)
    race.withdraw(winner)
    assert (run(race).best(9), race.score(winner)) == (others, None)
    assert not race.scores()[:, winner].any()


def test_what_is_saved_changes_only_at_a_checkpoint():
    race, saved = entered(300), set()
    while race.ending is None:
        saved.add(race.scores().tobytes())
        race.step()
    assert len(saved) == len(SHORT.checkpoints)


def test_the_course_is_never_the_same_twice_running():
    assert {Race(SHORT, seed, "orbit").course.name for seed in range(12)} == {"storm", "swamp"}


def test_the_story_is_true_and_leaves_time_to_read():
    race = entered(30, RaceRules(countdown=1))
    story, calls = Story(race), []
    while race.ending is None:
        race.step()
        if call := story.tell():
            calls.append((race.tick, call.kind))
            if call.kind in ("lead", "comeback"):
                assert call.player == race.order[0]
            elif call.player is not None:
                assert race.poses([call.player])[0][3].name.lower() == call.kind
    ticks, kinds = zip(*calls, strict=True)
    assert kinds[-2:] == ("home", "photo")
    assert len(set(kinds)) >= 5
    assert np.diff(ticks).min() > TICKS
