import pytest

from bot.features.barrage.report import barrage_report
from bot.features.shooting.typed import read_aim, read_move
from bot.host.events.mode import Phase
from bot.model.message import Role, Via
from games.shooting import rockets
from games.shooting.rockets import Aim, Nudge, Position
from tests.bot.features.barrage.studio import Studio
from tests.chat import DISCORD, TWITCH


@pytest.fixture
def studio(chat):
    return Studio(chat)


@pytest.mark.parametrize(
    ("args", "order"),
    [
        ("+15 please", Aim(15)), ("- 30", Aim(-30)), ("１２", Aim(12)), ("12,25", Aim(12.25)),
        ("-400", Aim(-60)), ("9" * 2000, Aim(60)), ("0", Aim(0)), ("LEFT!", Aim(-30)),
        ("left 10", Aim(-10)), ("45 left", Aim(-45)), ("auto \u034f", Aim(None)),
        ("off", Aim(None)), ("", None),
        ("inf", None), ("1e999", None), ("leftovers", None),
    ],
)  # fmt: skip
def test_reading_an_aim(args, order):
    assert read_aim(args) == order


@pytest.mark.parametrize(
    ("args", "order"),
    [
        ("70 20", Position(70, 20)), ("70%, 20%", Position(70, 20)), ("70,20", Position(70, 20)),
        ("12,5", Position(12.5)), ("500 -1", Position(100, 0)), ("30 now", Position(30)),
        ("Up!", Nudge(up=1)), ("left 2", Nudge(right=-1)), ("", None), ("nan", None),
    ],
)  # fmt: skip
def test_reading_a_move(args, order):
    assert read_move(args) == order


async def test_shots_and_steering_are_never_answered_in_chat(chat, studio):
    ann = chat.viewer("Ann")
    for _ in ("while idle", "during an event"):
        for text in (
            "!aim 5",
            "!aim what",
            "!move 5",
            "!move",
            "!aim auto",
            *["!fire", "!z 2"] * 99,
        ):
            assert await ann.send(text) == []
        await studio.start(duration=7, hits=99)
    assert (await studio.finish()).bullets == 15


async def test_a_click_on_fire_is_answered_privately(chat, studio, monkeypatch):
    async def click(name):
        reply = await chat.viewer(name, channel=DISCORD).say("fire", via=Via.BUTTON)
        assert reply.private
        return reply.text

    monkeypatch.setattr(rockets, "MAX_SHOOTERS", 1)
    assert await click("Ann") == "No event is on right now."
    await studio.start(volleys=1)
    assert "on its way" in await click("Ann")
    assert await click("Ann") == "You have used all your volleys."
    assert "full" in await click("Bob")


async def test_only_mods_start_and_stop_and_only_one_event_runs(chat, studio):
    ann = chat.viewer("Ann")
    await ann.say("!barrage start")
    assert barrage_report(studio.runner).phase is Phase.IDLE
    assert "none to stop" in (await studio.mod.say("!barrage stop")).text
    assert "No overlay is showing" in (await studio.mod.say("!barrage start")).text
    assert "on already" in (await studio.mod.say("!barrage start")).text
    await ann.say("!barrage stop")
    assert "starts in 15 s" in (await ann.say("!barrage")).text


@pytest.mark.parametrize(
    ("args", "seconds"),
    [
        ("", 60),
        ("!! 🎉", 60),
        ("now please", 60),
        ("30", 30),
        ("30s go", 30),
        ("2 min", 120),
        ("1,5", 1.5),
    ],
)
async def test_start_takes_the_seconds_to_cross(studio, args, seconds):
    await studio.mod.say(f"!barrage start {args}")
    assert (await studio.reload())["duration"] == seconds


@pytest.mark.parametrize("args", ["0", "-5", "601", "nan", "1e9", "1:30", "soon", "9" * 500])
async def test_other_seconds_are_refused(studio, args):
    assert "from 1 to 600" in (await studio.mod.say(f"!barrage start {args}")).text
    assert not studio.runner.active


async def test_twitch_chat_hears_of_a_start_once_with_what_would_spoil_it(chat, studio):
    await chat.twitch_says(chat_modes=frozenset({"emote_only", "slow"}))
    async with studio.page():
        assert await chat.viewer("Mod", Role.MOD, TWITCH).send("!barrage start") == []
    (opening,) = chat.unasked
    for text in (opening.full_text, studio.runner.status()):
        assert "emote-only mode" in text
        assert "slow mode" in text


async def test_a_twitch_mod_is_told_if_nobody_can_see_the_event(chat):
    reply = await chat.viewer("Mod", Role.MOD, TWITCH).say("!barrage start")
    assert reply.text == "No overlay is showing, so nobody can see it."


async def test_me(chat, studio):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob", "Cy"))
    await studio.start(hits=1000)
    assert "haven't fired" in (await ann.say("!barrage me")).text
    for text in ("!move 100", "!aim 60", "!fire"):
        await bob.send(text)
    for _ in range(3):
        await ann.send("!fire")
    assert "So far you have 0 hits" in (await ann.say("!barrage me")).text
    await studio.finish()
    for _ in ("on the results card", "after a restart"):
        assert f"You won {await ann.points()} points" in (await ann.say("!barrage me")).text
        assert (await bob.say("!barrage me")).text.startswith("Sorry")
        assert "didn't fire" in (await cy.say("!barrage me")).text
        await chat.restart()
