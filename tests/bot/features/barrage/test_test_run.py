from bot.features.barrage.report import barrage_report
from bot.host.events.mode import Phase
from bot.model.support import Raid
from config.model import MAIN, CommunityConfig, Config
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat

HOOKED = Config(communities=(CommunityConfig(MAIN, webhook_url="http://127.0.0.1:9/"),))


async def count(chat, *tables):
    return [(await chat.host.db.rows(f"SELECT COUNT(*) FROM {name}"))[0][0] for name in tables]


async def test_stand_ins_win_a_test_that_leaves_no_trace_but_in_the_audit_log(tmp_path):
    async with Chat(tmp_path, HOOKED) as chat:
        studio = Studio(chat)
        async with studio.page() as page:
            assert "pays nothing" in (await studio.mod.say("!barrage test")).text
            (viewer,) = await studio.crowd(1, volleys=5)
            await studio.wait(8)
            assert page.event["test"] is True
            assert "It is a test" in (await viewer.say("!barrage")).text
            assert barrage_report(studio.runner).phase is Phase.IDLE
            await studio.finish()
            (results,) = (frame["results"] for frame in page.of_type("results"))
        assert results["ending"] == "down"
        assert {"Tester 1", "Viewer0"} < {standing["name"] for standing in results["standings"]}
        assert "didn't fire" in (await viewer.say("!barrage me")).text
        await studio.wait(30)
        assert await studio.reload() is None
        await chat.restart()
        assert chat.unasked == []
        assert await count(chat, "ledger", "events", "deliveries", "audit") == [0, 0, 0, 1]


async def test_a_real_event_takes_a_tests_place_and_never_the_reverse(studio, chat):
    await studio.mod.say("!barrage test")
    await studio.wait(3)
    await studio.start(hits=1)
    assert (await studio.reload())["test"] is False
    assert "on already" in (await studio.mod.say("!barrage test")).text
    await studio.crowd(8, volleys=3)
    real = await studio.finish()
    assert real.shooters == 8
    assert await studio.ledger() == real.paid > 0

    await studio.mod.say("!barrage test")
    await studio.wait(3)
    await studio.mod.say("!barrage stop")
    assert barrage_report(studio.runner) == real
    assert len(chat.unasked) == 2  # The real one's opening and closing.


async def test_a_raid_during_a_test_gets_its_event(studio):
    await studio.chat.set("event.modes", "barrage")
    await studio.set(on_raid=5)
    await studio.mod.say("!barrage test")
    studio.runner.support(Raid(5))
    await studio.wait(1)
    assert barrage_report(studio.runner).phase is Phase.COUNTDOWN
