import pytest

from bot.features.barrage.report import barrage_report
from bot.features.shooting.draw_budget import MAX_PILOTS
from games.shooting.rockets import BERTHS

CLOSE = 1  # Pixels, for what the frames round.


def x_of(barrier, time):
    return barrier["x"] + barrier["speed"] * (time - barrier["t"])


def position_of(shot, time):
    return shot["x"] + shot["vx"] * (time - shot["t"]), shot["y"] + shot["vy"] * (time - shot["t"])


def solids(page, time):
    """The car and each barrier standing at `time`, as kind, left, top, width and height."""
    field = page.event["field"]
    car, lanes = page.event["setup"] | field["road"], field["lanes"]
    left = car["x"] + car["speed"] * time - car["width"] / 2
    yield "hit", left, car["top"], car["width"], car["height"]
    for barrier in page.barriers:
        if barrier["t"] <= time <= page.ends.get(barrier["id"], time):
            lane = lanes[barrier["lane"]]
            yield "blocked", x_of(barrier, time), lane["top"], barrier["width"], lane["height"]


def touched(boxes, x, y, margin):
    return {
        kind
        for kind, left, top, width, height in boxes
        if left - margin <= x <= left + width + margin
        and top - margin <= y <= top + height + margin
    }


@pytest.mark.parametrize(("viewers", "layout"), [(3, "full"), (200, "compact")])
async def test_what_is_drawn_agrees_with_what_is_settled(chat, studio, viewers, layout):
    await chat.set("overlay.layout", layout)
    await studio.start(duration=7, hits=10_000)
    async with studio.page() as page:
        wild = (await studio.crowd(viewers, volleys=5))[0]
        await wild.send("!aim -60")
        report = await studio.finish()
    page.barriers = page.all("barriers")
    gone = {each: tick["t"] for tick in page.of_type("tick") for each in tick.get("gone", ())}
    page.ends = gone | dict(page.all("broken"))
    shots, fates = {shot["id"]: shot for shot in page.all("shots")}, page.all("fates")
    assert page.event["field"]["layout"] == layout
    assert {fate["fate"] for fate in fates} == {"hit", "blocked", "missed"}
    assert sorted(fate["id"] for fate in fates) == sorted(shots)
    for fate in fates[:: 1 + len(fates) // 60]:
        shot = shots[fate["id"]]
        assert position_of(shot, fate["t"]) == pytest.approx((fate["x"], fate["y"]), abs=CLOSE)
        if fate["fate"] != "missed":
            assert fate["fate"] in touched(solids(page, fate["t"]), fate["x"], fate["y"], CLOSE)
        for earlier in (fate["t"] - step / 200 for step in range(1, 70)):
            assert not touched(solids(page, earlier), *position_of(shot, earlier), -CLOSE)
    if viewers == 3:
        assert len(shots) == report.bullets
        assert sum(fate["points"] for fate in fates) == report.paid


async def test_a_page_that_reloads_is_told_what_the_others_have_pieced_together(studio):
    await studio.start(duration=20, hits=10_000)
    async with studio.page() as page:
        await studio.crowd(100, volleys=5)
        await studio.wait(5.01)
        event = await studio.reload()
    rockets = {}
    for tick in page.of_type("tick"):
        rockets |= {rocket["id"]: rocket for rocket in tick.get("rockets", ())}
        for rocket in tick.get("left", ()):
            del rockets[rocket]
    counts = {b["id"]: b["count"] for b in page.all("barriers")} | dict(page.all("counts"))
    for barrier in [*page.all("gone"), *dict(page.all("broken"))]:
        del counts[barrier]
    landed = {fate["id"] for fate in page.all("fates")}
    assert {rocket["id"]: rocket for rocket in event["rockets"]} == rockets != {}
    assert {b["id"]: b["count"] for b in event["barriers"]} == counts != {}
    assert event["shots"] == [s for s in page.all("shots") if s["id"] not in landed] != []
    assert event["totals"] == [t["totals"] for t in page.of_type("tick") if "totals" in t][-1]
    assert len(event["top"]) == 3


async def test_a_crowd_takes_turns_on_show_and_newcomers_go_first(chat, studio):
    await studio.start(duration=30, hits=1_000_000, volleys=100)
    async with studio.page() as page:
        await studio.crowd(300, volleys=10)
        await studio.wait(9)
    on_show, arrivals = set(), []
    for tick in page.of_type("tick"):
        new = {rocket["id"] for rocket in tick.get("rockets", ())} - on_show
        on_show = (on_show | new) - set(tick.get("left", ()))
        arrivals += new
        assert len(on_show) <= BERTHS
    assert len(arrivals) >= 2.5 * BERTHS
    assert len(set(arrivals)) >= 0.9 * len(arrivals)
    assert page.size / 9 < 100_000


async def test_a_viewer_who_steers_is_shown_in_any_crowd(chat, studio):
    await studio.start(countdown=30)
    crowd = await studio.crowd(500)
    await studio.wait(0.1)
    alice = chat.viewer("Alice")
    await alice.send("!move 100 0"), await alice.send("!move left"), await alice.send("!aim -30")
    for viewer in crowd:
        await viewer.send("!move up")
    await studio.wait(0.1)
    rockets = (await studio.reload())["rockets"]
    (hers,) = (rocket for rocket in rockets if rocket["tag"] == 3213498529)  # Of "api:alice".
    assert (hers["name"], hers["x"], hers["aim"]) == ("Alice", 1746.6, -30)
    assert len(rockets) <= BERTHS + MAX_PILOTS
    assert barrage_report(studio.runner).shooters == 500


@pytest.mark.parametrize(("crowd", "listed"), [(200, 200), (201, 100)])
async def test_the_results_list_all_or_the_best_and_then_the_screen_is_idle(studio, crowd, listed):
    await studio.start(duration=2, hits=20)
    await studio.crowd(crowd)
    async with studio.page() as page:
        report = await studio.finish()
        results = page.of_type("results")[0]["results"]
        points = [standing["points"] for standing in results["standings"]]
        assert page.of_type("tick")[-1]["ending"] == results["ending"] == "down"
        assert (len(points), sum(points), points[-1]) == (listed, report.paid, 0)
        assert points == sorted(points, reverse=True)
        await studio.wait(10)
        assert (await studio.reload())["results"]["age"] == pytest.approx(10, abs=0.3)
        await studio.wait(results["seconds"] - 10)
        assert page.event is None
        page.frames.clear()
        await studio.wait(600)
        assert page.frames == []


async def test_last_shots_are_called_early_by_the_stream_delay(chat, studio):
    calls = []
    for delay in (2, 12):
        await chat.set("stream.delay", delay)
        await studio.start(duration=60)
        calls.append((await studio.reload())["lastShots"])
        await studio.mod.send("!barrage stop")
    assert calls[0] - calls[1] == pytest.approx(10)
    assert calls[0] < 60 - 2
