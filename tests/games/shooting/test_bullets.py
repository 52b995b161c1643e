import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.events import TICKS
from games.shooting.bullets import ID, Fate, Row, Sky
from games.shooting.field import Band

BAND = Band(300, 44)
START_Y = 1000


def fly(row, climb, bullets):
    """For each caught bullet of (x, vx, start time): its box and the time."""
    sky = Sky(climb, BAND.bottom)
    columns = [
        (n, 0, 1, x - vx * t, vx, t + START_Y / climb, 1, 0) for n, (x, vx, t) in enumerate(bullets)
    ]
    sky.add(np.array(columns, dtype=float).T)
    caught, room = {}, row.room.copy()
    for tick in range(1, int((1 + START_Y / climb) * TICKS) + 2):
        if sky.begin(tick):
            whole = np.flatnonzero(room)
            now = Row(row.band, row.speed, row.lefts[whole], row.rights[whole], room[whole])
            settled, boxes = sky.strike(now, (tick - 1) / TICKS, tick / TICKS, Fate.BLOCKED)
            for bullet, box, time in zip(settled.bullets[ID], boxes, settled.times, strict=True):
                caught[int(bullet)] = (whole[box], time)
                room[whole[box]] -= 1
    return caught


def by_geometry(row, climb, bullets):
    """The same without ticks: every meeting of a bullet and a box, taken in order of time."""
    meetings = []
    for n, (x, vx, t) in enumerate(bullets):
        since, until = (t + (START_Y - y) / climb for y in (BAND.bottom, BAND.top))
        for box, edges in enumerate(zip(row.lefts, row.rights, strict=True)):
            enters, leaves = sorted((edge - x + vx * t) / (vx - row.speed) for edge in edges)
            if max(since, enters) <= min(until, leaves):
                meetings.append((max(since, enters), n, box))
    caught, room = {}, list(row.room)
    for time, n, box in sorted(meetings):
        if n not in caught and room[box]:
            caught[n] = (box, time)
            room[box] -= 1
    return caught


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    seed=st.integers(0, 2**32),
    climb=st.sampled_from([400, 900, 5000, 1e5, 1e7]),
    slope=st.sampled_from([0.01, 1, 3, 50]),
    speed=st.sampled_from([-150, -5000, 1800]),
    room=st.sampled_from([1, 3, 1000]),
)
def test_no_bullet_tunnels_at_any_speed_or_angle(seed, climb, slope, speed, room):
    random = np.random.default_rng(seed)
    edges = np.cumsum(random.choice([0.5, 20, 150], 40))
    row = Row(BAND, speed, edges[::2], edges[1::2], random.integers(1, room + 1, 20))
    vx, starts = random.uniform(-slope, slope, 80) * climb, random.uniform(0, 0.05, 80)
    # Each is sent to cross the row's band somewhere along the row.
    flight = (START_Y - BAND.bottom) / climb
    x = random.uniform(0, edges[-1], 80) + speed * (starts + flight) - vx * flight
    bullets = list(zip(x, vx, starts, strict=True))
    caught, expected = fly(row, climb, bullets), by_geometry(row, climb, bullets)
    assert expected
    assert caught.keys() == expected.keys()
    for bullet, (box, time) in expected.items():
        assert caught[bullet] == (box, pytest.approx(time))


def test_a_bullet_that_keeps_pace_with_a_box_is_caught_only_if_under_it():
    row = Row(BAND, -150, np.array([500.0]), np.array([600.0]), np.array([9]))
    assert list(fly(row, 900, [(499, -150, 0), (550, -150, 0), (601, -150, 0)])) == [1]
