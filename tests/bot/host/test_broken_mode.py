"""An event mode with a fault in it takes nothing else down."""

import pytest

from bot.features import FEATURES
from bot.host.events.mode import Phase
from bot.model.moderation import Deleted
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat
from tests.contracts.toy_mode import Dice, DicePresenter, dice_feature

pytestmark = pytest.mark.logs_errors
PRESENTING = ("step", "stop", "withdraw", "censor", "state", "results", "progress", "closing")


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path, features=(*FEATURES, dice_feature)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("part", "method"), [*((DicePresenter, name) for name in PRESENTING), (Dice, "scores")]
)
async def test_it_is_paid_panic_works_and_the_next_event_starts(
    chat, monkeypatch, caplog, part, method
):
    studio, ann = Studio(chat), chat.viewer("Ann")
    await studio.mod.send("!dice")
    await ann.send("!fire")
    await studio.wait(1.1)
    monkeypatch.setattr(part, method, lambda *_: 1 / 0)
    await studio.wait(0.1)

    chat.moderate(Deleted("1"))
    assert "is off the overlay" in (await studio.mod.say("!mod panic")).text
    assert not (await studio.mod.say("!mod status")).refused
    async with studio.page() as page:
        await studio.mod.send("!barrage stop")
        await studio.wait(10)
    assert (page.of_type("table") != [], "Ann" in page.text) == (True, False)
    report = studio.runner.report()
    assert (report.phase, report.ending) == (Phase.ENDED, "stopped")
    assert report.paid == await ann.points() > 0
    assert "ZeroDivisionError" in caplog.text

    await studio.start()
    assert studio.runner.active
    await chat.restart()
    assert chat.on_air.panic


async def test_one_that_cannot_be_announced_gives_the_screen_back(chat, monkeypatch):
    monkeypatch.setattr(DicePresenter, "opening", lambda _: 1 / 0)
    await Studio(chat).mod.send("!dice")
    await chat.clock.advance(0.1)
    assert (chat.host.events[chat.community].report().ending, chat.overlay.screen.holder) == (
        "stopped",
        None,
    )
