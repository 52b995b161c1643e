from dataclasses import asdict

import pytest

from bot.features.barrage.presenter import BarragePresenter
from bot.features.barrage.report import barrage_report
from bot.host.overlay.screen import Claim
from render.tunes import Tune


async def test_before_any_event_the_report_is_idle(studio):
    assert asdict(barrage_report(studio.runner)) == {
        "phase": "idle", "ending": None, "hp": 2000, "max_hp": 2000, "shooters": 0,
        "bullets": 0, "hits": 0, "blocked": 0, "missed": 0, "paid": 0,
    }  # fmt: skip


async def test_down(chat, studio):
    await studio.start()
    viewers = await studio.crowd(30, volleys=5)
    assert barrage_report(studio.runner).phase == "countdown"
    await studio.wait(1.5)
    assert barrage_report(studio.runner).phase == "running"
    report = await studio.finish()
    points = [await viewer.points() for viewer in viewers]
    assert (report.phase, report.ending, report.hp) == ("ended", "down", 0)
    assert report.paid == sum(points) == 10 * report.hits + 50 * sum(map(bool, points))
    await studio.wait(5)
    closing = chat.unasked[-1]
    assert closing.text.startswith("Congratulations!")
    assert f"+{max(points)}" in closing.text
    assert closing.sound is Tune.HAPPY
    assert (await chat.app.draw(closing.picture)).startswith(b"\x89PNG")


async def test_escaped(chat, studio):
    await studio.start(duration=2, hits=1000)
    await studio.crowd(10)
    report = await studio.finish()
    assert report.ending == "escaped"
    assert report.paid == await studio.ledger() == 10 * report.hits > 0
    assert report.bullets == 30 == report.hits + report.blocked + report.missed


async def test_untouched(chat, studio):
    await studio.start(duration=1)
    assert (await studio.finish()).ending == "untouched"
    await studio.wait(5)
    assert chat.unasked[-1].text.startswith("Sorry")
    assert chat.unasked[-1].sound is Tune.SAD


async def test_the_smallest_settings_make_a_game(studio):
    await studio.start(duration=1, volleys=1, hits=1, reward=0, bonus=0)
    await studio.crowd(5)
    report = await studio.finish()
    assert (report.ending, report.hits, report.paid) == ("down", 1, 0)
    assert await studio.chat.host.db.rows("SELECT * FROM ledger") == []


async def test_chat_hears_one_opening_at_once_and_one_closing_after_the_stream_delay(chat, studio):
    await chat.set("stream.delay", "8")
    await studio.start(duration=1)
    assert [choice.command for reply in chat.unasked for choice in reply.choices] == ["fire"]
    await studio.wait(2 + 7.9)
    assert len(chat.unasked) == 1
    await studio.wait(0.2)
    assert len(chat.unasked) == 2
    await studio.wait(600)
    assert len(chat.unasked) == 2


async def test_a_closing_message_never_follows_the_next_opening(chat, studio):
    await studio.start()
    await studio.mod.send("!barrage stop")
    await studio.start(duration=1)
    await studio.wait(60)
    assert [reply.text.split()[0] for reply in chat.unasked] == [
        "Barrage!", "The", "Barrage!", "Sorry,",
    ]  # fmt: skip


async def test_listeners_hear_of_each_start_and_end_once(studio):
    heard = []
    studio.chat.overlay.screen.on_change(Claim.EVENT, heard.append)
    await studio.start(duration=1)
    await studio.finish()
    await studio.start()
    await studio.mod.send("!barrage stop")
    await studio.wait(10)
    assert heard == [True, False, True, False]


async def test_an_event_keeps_the_settings_that_it_began_with(studio):
    await studio.start(duration=2, hits=1000)
    await studio.crowd(10)
    await studio.set(reward=999, duration=600)
    report = await studio.finish()
    assert report.paid == 10 * report.hits > 0


@pytest.mark.logs_errors
async def test_a_fault_in_a_tick_ends_the_event_pays_it_and_spares_the_next(studio, monkeypatch):
    await studio.start(hits=1000)
    await studio.crowd(10)
    await studio.wait(2.5)
    with monkeypatch.context() as patch:
        patch.setattr(BarragePresenter, "step", lambda _: 1 / 0)
        await studio.wait(3)
    report = barrage_report(studio.runner)
    assert report.ending == "stopped"
    assert report.paid == await studio.ledger() > 0
    await studio.start(duration=1)
    assert (await studio.finish()).ending == "untouched"


async def test_ticks_missed_in_a_stall_are_made_up_for(chat, studio):
    await studio.start(duration=10)
    await studio.wait(0.5)
    chat.clock._elapsed += 3  # Time passes, and no sleeper is woken.
    await studio.wait(0.01)
    assert (await studio.reload())["t"] == 2.5
