"""A tick with 100,000 bullets in flight and 60 barriers: `python -m tests.bench.tick`.

Beside it runs a plain Python loop that moves each bullet and tests it against each barrier, as a
point. Both get the same bullets, spread evenly over their flight, and the same barriers.
"""

import statistics

import numpy as np

from games.barrage.event import Barrage
from games.barrage.rules import Rules
from games.events import TICKS
from games.shooting.barriers import Barrier
from games.shooting.field import LANES, WIDTH
from tests.bench.figures import cpu_seconds, hold, run

BULLETS, BARRIERS, ROUNDS = 100_000, 60, 7
RULES = Rules(hits=10_000_000)


def scene(seed):
    random = np.random.default_rng(seed)
    game = Barrage(RULES, seed)
    game.tick = 0
    for _ in range(50_000):
        game.fleet.add(to_fire=True)
    game.fleet.shooters = game.fleet.size  # For stacks deep enough that all 60 outlast the tick.
    for n in range(BARRIERS):
        game.lanes.lanes[n % LANES].append(Barrier(n, n % LANES, n // LANES * 128, 40))
    x, vx = random.uniform(0, WIDTH, BULLETS), random.uniform(-900, 900, BULLETS)
    y = random.uniform(RULES.field.road.bottom, RULES.field.dock.bottom, BULLETS)
    ids = np.arange(BULLETS)
    ones = np.ones(BULLETS)
    game.sky.add(
        np.array([ids, ids % game.fleet.size, ones, x, vx, y / RULES.climb, ones, 0 * ones])
    )
    return game, np.array([x, y, vx]).T.tolist()


def plain_tick(bullets, boxes):
    flying, rise = [], RULES.climb / TICKS
    for bullet in bullets:
        x = bullet[0] = bullet[0] + bullet[2] / TICKS
        y = bullet[1] = bullet[1] - rise
        for left, top, right, bottom in boxes:
            if left <= x <= right and top <= y <= bottom:
                break
        else:
            flying.append(bullet)
    return flying


def main():
    ours, plain, bands = [], [], RULES.field.lanes
    for seed in range(ROUNDS):
        game, bullets = scene(seed)
        boxes = [
            (b.left, bands[b.lane].top, b.left + b.width, bands[b.lane].bottom)
            for lane in game.lanes.lanes
            for b in lane
        ]
        ours.append(cpu_seconds(game.step)[0] * 1000)
        plain.append(cpu_seconds(plain_tick, bullets, boxes)[0] * 1000)
        assert game.totals.blocked > 0
        assert sum(map(len, game.lanes.lanes)) == BARRIERS
    ours, plain = statistics.median(ours), statistics.median(plain)
    hold(f"{ours:.2f} ms beside {plain:.0f} ms, faster by", plain / ours, "at least", 50, "times")


if __name__ == "__main__":
    run(main)
