"""How scripted crowds fare with the default settings: `python -m tests.bench.balance`.

Every viewer sees the video 2 to 15 s late. Half of the events have a silent chat, so the barriers
are stock phrases, and half a racing one, with comments of all lengths.
"""

import argparse
import math
import statistics
import sys
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from bot.host.events.comments import MAX_SHOWN, Comment, Part
from config.words import Words
from games.barrage.event import Barrage
from games.barrage.rules import BarrageEnding, Rules
from games.events import TICKS
from games.shooting.rockets import MAX_AIM, Aim
from games.shooting.shootout import Totals

# Small crowds vary most and cost least, so they play the most events.
EVENTS = {1: 200, 3: 100, 30: 40, 300: 20, 3000: 20, 50_000: 10}
RULES = Rules()
LANE = RULES.field.lanes[0].height
STOCK = [Comment((Part(line),)).width(LANE) for line in Words().under("barrage.stock").values()]
CHAT = [Comment((Part("x" * length),)).width(LANE) for length in range(MAX_SHOWN + 1)]


@dataclass(frozen=True)
class Result:
    down: bool
    seconds: float
    totals: Totals


def play(viewers, seed, *, volleys=RULES.volleys, trickle=False, aim=None):
    """One event, and its game. With `aim`, every tenth viewer aims each volley that way."""
    random = np.random.default_rng([viewers, seed])
    game = Barrage(RULES, int(random.integers(2**63)))
    lag = random.uniform(2, 15, viewers)
    # A viewer answers the countdown within 10 s, or else drops in some time after the start.
    seen = random.uniform(0, 45, viewers) if trickle else random.uniform(1, 10, viewers) - 15
    orders = defaultdict(list)
    typed = seen + lag
    for _ in range(volleys):
        for viewer, tick in enumerate((typed * TICKS).astype(int).tolist()):
            orders[tick].append(viewer)
        typed = np.maximum(typed, 0) + random.uniform(5, 12, viewers)
    rockets = {}
    while game.ending is None:
        for viewer in orders.pop(game.tick, ()):
            if viewer not in rockets:
                rockets[viewer] = game.fleet.add(to_fire=True)
            game.fleet.fire(rockets[viewer])
        if aim and game.tick % TICKS == 0:
            for rocket in range(0, game.fleet.size, 10):
                aim(game, rocket, random)
        while game.has_room(for_chat=seed % 2 == 1):
            length = min(MAX_SHOWN, math.ceil(random.lognormal(2.7, 0.8)))
            game.add_barrier(CHAT[length] if seed % 2 else random.choice(STOCK))
        game.step()
    return game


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
