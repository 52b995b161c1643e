import pytest

from bot.host.overlay.screen import Claim
from bot.model.support import GiftedSubs, Raid, Redemption


@pytest.fixture(autouse=True)
async def only_barrages(chat):
    await chat.set("event.modes", "barrage")


def openings(chat):
    return [reply for reply in chat.unasked if reply.choices]


async def test_events_start_by_themselves_at_uneven_intervals(chat, studio):
    await studio.set(every=1, countdown=1, duration=1)
    starts = []
    studio.chat.overlay.screen.on_change(
        Claim.EVENT, lambda active: active and starts.append(chat.clock.monotonic())
    )
    async with studio.page():
        await studio.wait(210)
    waits = [starts[0], starts[1] - starts[0] - 2, starts[2] - starts[1] - 2]
    assert all(54 <= wait <= 66 for wait in waits)
    assert len({round(wait, 2) for wait in waits}) == 3


@pytest.mark.parametrize(
    ("live", "heartbeat", "reason"),
    [
        (False, '"visible": true', "the stream was offline"),
        (None, '"streaming": false', "the stream was offline"),
        (True, '"visible": false', "the overlay was not showing"),
    ],
)
async def test_an_event_that_nobody_could_see_is_skipped(chat, studio, live, heartbeat, reason):
    await chat.twitch_says(live=live)
    async with studio.page() as page:
        page.client.hear(f'{{"type": "heartbeat", {heartbeat}}}')
        await studio.wait(23 * 60)
    assert chat.unasked == []
    assert f"skipped because {reason}" in studio.runner.status()


async def test_with_no_overlay_it_is_skipped_and_the_next_is_not(chat, studio):
    await studio.set(every=1, countdown=1, duration=1)
    await studio.wait(70)
    assert "skipped because no overlay was connected" in studio.runner.status()
    async with studio.page():
        await studio.wait(70)
        assert len(openings(chat)) == 1
        assert "skipped" not in studio.runner.status()
        assert "The overlay is connected." in studio.runner.status()


async def test_the_schedule_follows_its_setting_and_no_other(chat, studio):
    await studio.wait(10 * 60)
    before = studio.runner.status()
    await studio.set(reward=5)
    assert studio.runner.status() == before
    await studio.set(every=0)
    async with studio.page():
        await studio.wait(24 * 3600)
    assert chat.unasked == []
    assert "None is scheduled." in studio.runner.status()


TITLES = {
    "⚔️ Attack": "⚔ Attack",
    "Incoming…": "Incoming...",
    "Barrage™": "BarrageTM",
    "弾幕スタート！": "弾幕スタート!",
    "ยิงน้ำ": "ยิงน้\u0e4d\u0e32",
    '"Fire" at "will"': 'Fire" at "will',
}


@pytest.mark.parametrize(
    ("settings", "trigger", "starts"),
    [
        ({}, Raid(10_000), False),
        ({}, GiftedSubs(100), False),
        ({}, Redemption("none"), False),
        ({"on_raid": 10}, Raid(9), False),
        ({"on_raid": 10}, Raid(10), True),
        ({"on_gifted_subs": 5}, GiftedSubs(4), False),
        ({"on_gifted_subs": 5}, GiftedSubs(5), True),
        ({"on_reward": "Start a Barrage"}, Redemption("start a  barrage "), True),
        ({"on_reward": "Start a Barrage"}, Redemption("Hydrate"), False),
        *(({"on_reward": title}, Redemption(title), True) for title in TITLES),
        # As 0.1.0 stored them.
        *(({"on_reward": old}, Redemption(title), True) for title, old in TITLES.items()),
    ],
)
async def test_triggers(studio, settings, trigger, starts):
    await studio.set(**settings)
    studio.runner.support(trigger)
    assert studio.runner.active is starts


async def test_triggers_during_an_event_are_merged_with_it(chat, studio):
    await studio.set(on_raid=1, countdown=1, duration=1)
    for _ in range(3):
        studio.runner.support(Raid(50))
        await studio.wait(0.5)
    await studio.wait(120)
    assert len(openings(chat)) == 1


async def test_nothing_starts_by_itself_in_a_panic(chat, studio):
    await studio.set(on_raid=1)
    await studio.mod.send("!mod panic")
    studio.runner.support(Raid(50))
    async with studio.page():
        await studio.wait(23 * 60)
    assert chat.unasked == []
    assert "skipped because panic was on" in studio.runner.status()


async def test_a_barrage_that_is_turned_off_never_starts(chat, studio):
    await studio.set(every=1, on_raid=1, channels="none")
    async with studio.page():
        await studio.wait(70)
        studio.runner.support(Raid(50))
        assert "turned off" in (await studio.mod.say("!barrage start")).text
        assert chat.unasked == []
        await studio.set(channels="all")
        await studio.wait(70)
    assert len(openings(chat)) == 1
