"""After a raid, the teams are the raiders and the home chat."""

import pytest

from bot.model.moderation import Banned
from bot.model.players import Player
from bot.model.support import Raid
from tests.chat import DISCORD, TWITCH

LEADER = Player("twitch", "77", "PixelFox", "pixelfox")


async def raid(studio, leader=LEADER):
    await studio.chat.twitch_says()
    await studio.chat.viewer("Regular", channel=TWITCH).send("hello")
    await studio.set(countdown=1, duration=4, on_raid=5)
    studio.runner.support(Raid(40, leader))


async def names(studio):
    return (await studio.event())["setup"]["names"]


async def test_a_raid_starts_a_tug_in_which_nobody_picks_a_side(studio, chat):
    await raid(studio)
    (opening,) = chat.unasked
    assert opening.text.startswith("Tug! PixelFox against streamer, in 1 s")
    assert [choice.command for choice in opening.choices] == ["fire"]
    await chat.viewer("Regular", channel=TWITCH).send("!fire red")
    await chat.viewer("Member", channel=DISCORD).click(opening, "fire")
    for name in ("New1", "New2", "New3"):
        await chat.viewer(name, channel=TWITCH).send("!fire blue")
    assert "Players: PixelFox 3, streamer 2." in studio.runner.status()
    team = {"red": "PixelFox", "blue": "streamer"}
    assert (await studio.closing()).text.startswith(f"Team {team[studio.runner.report().ending]} ")
    assert "PixelFox" not in str(await chat.host.db.rows("SELECT * FROM events"))


async def test_a_raid_from_nobody_in_particular_has_a_plain_name(studio):
    await raid(studio, None)
    assert await names(studio) == ["Raiders", "streamer"]


@pytest.mark.parametrize("how", ["panic", "ban", "filter"])
async def test_a_channels_name_is_withdrawn_like_any_other(studio, chat, how):
    await raid(studio)
    await chat.viewer("New", channel=TWITCH).send("!fire")
    async with studio.page() as page:
        assert "PixelFox" in page.text
        page.frames.clear()
        if how == "panic":
            chat.on_air.set_panic(True)
        elif how == "filter":
            await chat.set("barrage.blocked_words", "pixelfox")
        else:
            chat.moderate(Banned(LEADER.id), "twitch")
        await studio.wait(0.1)
        assert '"names": ["Raiders", ' in page.text
        status, closing = studio.runner.status(), await studio.closing()
    assert "pixelfox" not in f"{page.text} {status} {closing.text} {closing.picture.alt}".lower()


async def test_a_test_run_and_a_much_later_tug_are_red_against_blue(studio):
    await raid(studio)
    await studio.runner.stop()
    await studio.runner.test("tug")
    assert await names(studio) == ["Red", "Blue"]
    await studio.runner.stop()
    await studio.wait(601)
    await studio.start()
    assert await names(studio) == ["Red", "Blue"]
