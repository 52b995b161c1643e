"""The varied barrage: each target and twist, and each ending."""

import numpy as np
import pytest

from games.barrage.line_up import LineUp, Twist
from games.barrage.targets import Target
from games.heat import Heat
from games.shooting.weapons import Weapon


@pytest.fixture
def begin(studio, monkeypatch):
    async def begin(target, twist, *, luck=0.6, is_golden=False):
        line_up = LineUp(target, twist, Heat(3, 3), is_golden, (Weapon.LASER,), luck)
        monkeypatch.setattr(LineUp, "draw", lambda *_, **__: line_up)
        if not studio.runner.report():  # The first is plain.
            await studio.begin()
            await studio.mod.send("!barrage stop")
            await studio.open()
        await studio.begin(duration=15)
        await studio.shows(f"THE GIFT {target.upper()}")

    return begin


async def shoot(studio, volleys):
    for number in list(range(8)) * volleys:
        await studio.chat.viewer(f"Viewer{number}").send("!fire")


async def test_each_target_is_taught_fought_and_brought_down(studio, begin):
    await studio.page.set_viewport_size({"width": 640, "height": 360})
    for target, twist in zip(Target, Twist, strict=False):
        await begin(target, twist)
        name = twist.replace("_", " ").capitalize()
        await studio.shows(name, "!fire laser pays 60 a hit", "Heat 3", "Record 3")
        await shoot(studio, 5)
        await studio.play(2)
        await studio.drops("THE GIFT")
        await studio.shows(f"Heat 3Record 3{name}", "!fire laser pays 60 a hit")
        assert (await studio.play_to_the_end()).ending == "down"
        await studio.shows("Congratulations!", "Heat 3 → 4", "New record!", "Final blow: Viewer")


async def test_a_golden_one_gets_away_after_a_last_stand(studio, begin):
    await begin(Target.TRAIN, Twist.RICOCHET, luck=50, is_golden=True)
    await studio.shows("A golden gift", "34 points a hit")
    await shoot(studio, 3)
    await studio.play(12.8)
    await studio.drops("pays")
    await studio.play_until(lambda: studio.runner.unpaid.simulation.is_last_stand)
    await studio.play(0.2)
    await studio.shows("Last stand!")
    await studio.play_to_the_end()
    await studio.shows("It got away!", "Heat 3 → 1", "Record 3")


async def test_on_a_tall_canvas_each_starts_whole_and_the_heat_outlasts_an_empty_event(
    studio, begin
):
    await studio.page.set_viewport_size({"width": 360, "height": 640})
    for target in Target:
        await begin(target, Twist.RUSH_HOUR)
        for _ in range(3):  # It fades in.
            await studio.text()
        road = np.asarray((await studio.pixels()).crop((0, 370, 300, 510)))
        is_solid = (road[..., 3] > 240) & (road.min(axis=2) < 110)  # Its exhaust is pale.
        assert is_solid.any()
        assert not is_solid[:, :6].any()
        await studio.mod.send("!barrage stop")
    await studio.shows("Barrage stopped", "Heat 3")
    await begin(Target.SAUCER, Twist.WIND)
    await studio.play_to_the_end()
    await studio.shows("without a scratch", "Heat 3  ·  Record 3")
