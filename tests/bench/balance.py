"""How scripted crowds fare with the default settings: `python -m tests.bench.balance`."""

import argparse
import math
import statistics
import sys
from dataclasses import dataclass

import numpy as np

from games.barrage.event import Barrage
from games.barrage.rules import BarrageEnding, Rules
from games.events import TICKS
from games.shooting.rockets import MAX_AIM, Aim
from games.shooting.shootout import Totals
from tests.bench.crowds import Crowd

# Small crowds vary most and cost least, so they play the most events.
EVENTS = {1: 200, 3: 100, 30: 40, 300: 20, 3000: 20, 50_000: 10}
RULES = Rules()


@dataclass(frozen=True)
class Result:
    down: bool
    seconds: float
    totals: Totals


def play(viewers, seed, *, volleys=RULES.volleys, trickle=False, aim=None):
    """One event, and its game. With `aim`, every tenth viewer aims each volley that way."""
    crowd = Crowd(viewers, seed, trickle=trickle)
    game = Barrage(RULES, crowd.game_seed)

    def steer():
        for rocket in range(0, game.fleet.size, 10) if game.tick % TICKS == 0 else ():
            aim(game, rocket, crowd.random)

    return crowd.play(game, volleys=volleys, each_tick=steer if aim else None)


def skilled(game, rocket, random):
    """Knows the car's pace, and misjudges its own delay by some 2 s."""
    (x,), (y,) = game.fleet.places(np.array([rocket]))
    target = game.aim_at(rocket, max(0, game.time + RULES.flight + random.normal(0, 2)))
    game.fleet.steer(rocket, Aim(math.degrees(math.atan2(target - x, y - RULES.field.road.bottom))))


def blind(game, rocket, random):
    game.fleet.steer(rocket, Aim(random.uniform(-MAX_AIM, MAX_AIM)))


def results(viewers, events, **crowd):
    games = (play(viewers, seed, **crowd) for seed in range(events))
    return [Result(game.ending is BarrageEnding.DOWN, game.time, game.totals) for game in games]


def down(events):
    return statistics.mean(event.down for event in events)


def earnings(aim, events):
    """Points of the viewers who aim by hand, over those of the rest, without the bonus."""
    by_hand = auto = 0
    for seed in range(events):
        game = play(300, seed, aim=aim)
        _, hits, points = game.fleet.scores()
        points = points - (hits > 0) * RULES.bonus * (game.ending is BarrageEnding.DOWN)
        by_hand += points[::10].mean()
        auto += np.delete(points, np.s_[::10]).mean()
    return by_hand / auto


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of events")
    parser.add_argument("--viewers", type=int, nargs="+", default=list(EVENTS))
    args = parser.parse_args()
    print(
        "| Viewers | Events | Down | Median time | Blocked | Down, trickling | Down, one volley |"
    )
    print("|--:|--:|--:|--:|--:|--:|--:|")
    held = True
    for viewers in args.viewers:
        events = max(2, round(EVENTS.get(viewers, 20) * args.scale))
        prompt = results(viewers, events)
        trickling = down(results(viewers, events, trickle=True))
        once = down(results(viewers, events, volleys=1))
        median = statistics.median(event.seconds for event in prompt if event.down)
        blocked = sum(e.totals.blocked for e in prompt) / sum(e.totals.bullets for e in prompt)
        print(
            f"| {viewers:,} | {events} | {down(prompt):.0%} | {median:.0f} s | {blocked:.0%} "
            f"| {trickling:.0%} | {once:.0%} |",
            flush=True,
        )
        held &= down(prompt) >= 0.8 and median > RULES.duration / 2 and 0.15 <= blocked <= 0.4
        held &= trickling >= 0.6 and once <= 0.2
    good, bad = (earnings(aim, max(2, round(6 * args.scale))) for aim in (skilled, blind))
    print(f"\nBeside auto-aim, skilled aiming earns {good:.2f} times, and blind {bad:.2f} times.")
    held &= bad < 1 < good
    print("Every target holds." if held else "A target is missed.")
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
