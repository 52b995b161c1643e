"""The tug, chat against chat."""

import pytest

from bot.model.community import PlaceStatus
from tests.bot.features.tug.conftest import TugStudio
from tests.bot.one_game.chats import MARKS, open_chats, viewer


async def start(chat):
    await chat.set("event.tug_teams", "chats")
    await (studio := TugStudio(chat)).start()
    return studio


async def test_the_busiest_chat_plays_the_other_and_nobody_picks(tmp_path):
    async with open_chats(tmp_path, "twitch", "youtube") as chat:
        keen = [viewer(chat, "youtube", name) for name in ("Ann", "Amy", "Ada")]
        await keen[0].send("hello")
        studio = await start(chat)
        assert chat.unasked[-1].text.startswith("Tug! YouTube against Twitch")
        names = (await studio.event())["setup"]["names"]
        assert names == [f"{MARKS['youtube']}YouTube", f"{MARKS['twitch']}Twitch"]
        for each in (*keen * 5, viewer(chat, "twitch", "Bob")):
            await each.send("!fire blue")
        assert "Players: YouTube 3, Twitch 1." in studio.runner.status()
        closing = await studio.closing()
        winner = {"red": "YouTube", "blue": "Twitch"}[studio.runner.report().ending]
        assert closing.text.startswith(f"Team {winner} wins")
        await chat.restart()
        assert f"Team {winner} won the last tug" in studio.runner.status()


@pytest.mark.parametrize(
    ("platforms", "off", "teams"),
    [
        (["twitch"], None, "Red against Blue"),
        (["twitch", "youtube"], "youtube", "Red against Blue"),
        (["twitch", "youtube", "kick"], None, "Twitch against YouTube + Kick"),
        (["twitch", "youtube", "kick"], "twitch", "YouTube against Kick"),
        (["twitch", "youtube", "kick", "discord"], None, "Twitch against Everyone Else"),
    ],
)
async def test_the_teams_are_the_chats_that_can_play(tmp_path, platforms, off, teams):
    async with open_chats(tmp_path, *platforms) as chat:
        if off:
            chat.inbox(off).report(chat.community.places[off], PlaceStatus(live=False))
        await start(chat)
        assert chat.unasked[-1].text.startswith(f"Tug! {teams},")
