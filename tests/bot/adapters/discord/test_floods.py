"""Mods get through a flood, and neither that nor a slow channel reaches another."""

import asyncio

from bot.adapters.discord import interactions
from bot.adapters.discord.config import DiscordConfig
from bot.host.draw_pool import DrawPool
from bot.model.reply import Choice, Reply
from config.model import CommunityConfig, Config
from tests.standins.discord import Server, until

HOME = 900000000000000001


async def test_600_commands_in_a_slow_channel_hold_up_neither_a_mod_nor_anyone_else(tmp_path):
    discord = DiscordConfig(message_content=True, any_server=True)
    config = Config((CommunityConfig("main", {"discord": str(HOME)}),), platforms=(discord,))
    async with Server(tmp_path, config, HOME) as server:
        await server.chat.set("chat.commands_per_minute", 0)
        ann, owner = server.member("ann"), server.member("owner", administrator=True)
        lounge = server.guild.create_text_channel("lounge")
        elsewhere = server.env.create_guild("Elsewhere")
        theirs, eve = elsewhere.create_text_channel("chat"), server.member("eve", guild=elsewhere)
        await server.settle()

        with server.rate_limited(server.games) as posts:
            for _ in range(600):
                server.type(ann, "!rewards")
            await until(lambda: posts.waiting)
            server.type(owner, "!mod panic")
            server.type(ann, "!rewards", lounge)
            server.type(eve, "!rewards", theirs)
            await until(lambda: server.public(lounge) and server.public(theirs))
            await until(lambda: posts.waiting == 2)
            assert server.chat.on_air.panic
            posts.let_through(2)
            await until(lambda: len(server.public()) == 2)
            assert "points" not in server.public()[1].content
            server.deny(server.games, send_messages=True)  # Spares the test the other answers.


async def test_slash_commands_are_limited_in_each_channel_by_itself(server, monkeypatch):
    monkeypatch.setattr(interactions, "MAX_AT_ONCE", 1)
    ann, lounge = server.member("ann"), server.guild.create_text_channel("lounge")
    await server.settle()
    async with server.host_blocked():
        results = [server.invoke(ann, "rewards", each) for each in (server.games, lounge)]
        await server.acknowledged(*results, after=interactions.GRACE_SECONDS)
    await server.settle()
    assert [len(server.public(each)) for each in (server.games, lounge)] == [1, 1]


async def test_one_channels_pictures_wait_among_themselves(server, monkeypatch):
    asked, done = [], asyncio.Event()

    async def draw(_pool, picture):
        asked.append(picture)
        await done.wait()
        return b"a picture"

    monkeypatch.setattr(DrawPool, "draw", draw)
    crowd, lounge = [server.member(n) for n in "abcde"], server.guild.create_text_channel("lounge")
    await server.settle()
    results = [server.invoke(each, "cota", action="play") for each in crowd[1:]]
    results.append(server.invoke(crowd[0], "cota", lounge, action="play"))
    await server.acknowledged(*results)
    await until(lambda: len(asked) >= 2)
    assert len(asked) == 2
    done.set()
    await server.settle()
    assert len(asked) == 5


async def test_a_slow_channel_delays_no_other_channels_announcements(server):
    lounge = server.guild.create_text_channel("lounge")
    await server.chat.set("discord.announce_channels", f"{server.games.id} {lounge.id}")
    await server.settle()
    with server.rate_limited(server.games):
        for reply in (Reply("Go", choices=(Choice("Fire", "fire"),)), Reply("Won")):
            server.host.connections.announce(server.chat.community, reply)
        await until(lambda: len(server.public(lounge)) == 2)
    await until(lambda: len(server.public()) == 2)
    assert [each.content for each in server.public()] == ["This event is over.", "Won"]
