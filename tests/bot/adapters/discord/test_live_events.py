"""Events with no stream, which play in one message."""

import pytest

from bot.adapters.discord.announcer import REDRAW
from bot.host.events.off_stream import COUNTDOWN, MOST_UNPLAYED
from bot.store.streams import latest_stream
from tests.standins.discord import controls, private, until

EVERY = 600


def runner(server):
    return server.host.events[server.chat.community]


async def start(server, mode):
    await server.chat.set("barrage.countdown", 2)
    mod = server.member("mod", manage_messages=True)
    said = await mod.slash(server.games, "event", action="start", mode=mode, seconds="20")
    assert private(said) == "The event is starting."
    await until(server.public)
    return server.public()[0]


async def join(server, message, name="zedekiah"):
    member = server.member(name)
    click = server.press(member, message, next(iter(controls(message).values())))
    await server.settle()
    assert "stream" not in private(click)
    return member


def alt(server, message):
    return server.now(message).attachments[0].description


async def redrawn(server, message):
    before = alt(server, message)
    await server.wait(REDRAW)
    await until(lambda: alt(server, message) != before)
    return alt(server, message)


async def stop(server, message):
    await runner(server).stop()
    await server.wait(0.1)
    await until(lambda: not server.now(message).components)
    return server.now(message)


@pytest.mark.parametrize("mode", ["barrage", "boss", "tug", "race"])
async def test_each_mode_plays_in_one_message_that_becomes_the_results(server, mode):
    message = await start(server, mode)
    assert "Starts in 2 s" in alt(server, message)
    await join(server, message)
    assert " s left, 1 " in await redrawn(server, message)
    assert controls(server.now(message)) == controls(message)

    results = await stop(server, message)
    assert results.attachments[0].filename == f"{mode}-results.png"
    assert len(server.public()) == 1
    assert len(server.calls("PATCH", f"/messages/{message.id}")) == 2
    assert await latest_stream(server.host.db, server.chat.community.id) == 0


async def test_the_slash_command_that_an_opening_teaches_works(server):
    message = await start(server, "tug")
    assert "/fire team:red or /fire team:blue" in message.content
    for name in ("ann", "bob"):
        said = await server.member(name).slash(server.games, "fire", weapon="bomb", team="blue")
        assert "blue team" in private(said)


async def test_a_panic_takes_the_names_out_of_the_next_picture(server):
    message = await start(server, "race")
    await join(server, message)
    assert "zedekiah" in await redrawn(server, message)
    await server.member("other", manage_messages=True).slash(server.games, "mod panic")
    assert "zedekiah" not in await redrawn(server, message)


async def test_edits_do_not_pile_up_behind_a_rate_limit(server):
    message = await start(server, "barrage")
    with server.rate_limited(server.games, "PATCH") as line:
        await server.clock.advance(REDRAW)
        await until(lambda: line.waiting)
        await server.clock.advance(2 * REDRAW)
        await runner(server).stop()
        await server.clock.advance(0.1)
        assert line.waiting == 1
    await server.shows(message, "stopped")
    assert len(server.calls("PATCH", f"/messages/{message.id}")) == 2


async def test_the_results_are_posted_if_the_message_was_deleted(server):
    await server.purge(await start(server, "barrage"))
    await runner(server).stop()
    await server.wait(0.1)
    await until(server.public)
    assert "stopped" in server.public()[0].content


@pytest.fixture
async def arcade(server):
    channel = server.guild.create_text_channel("arcade")
    await server.settle()
    await server.chat.set("barrage.every", 0)
    await server.chat.set("discord.announce_channels", [server.games.id])
    await server.chat.set("discord.event_every", EVERY / 60)
    await server.chat.set("discord.event_channel", [channel.id])
    return channel


async def test_an_empty_channel_is_left_alone_until_somebody_asks(server, arcade):
    for count in range(1, MOST_UNPLAYED + 1):
        await server.wait(EVERY)
        await until(lambda count=count: len(server.public(arcade)) == count)
        message = server.public(arcade)[-1]
        assert f"in {COUNTDOWN} s" in message.content
        results = await stop(server, message)
        assert ("paused" in results.content) == (count == MOST_UNPLAYED)
    await server.restart()
    await server.wait(3 * EVERY)
    assert not runner(server).active

    status = private(await server.member("ann").slash(arcade, "event"))
    assert status.endswith("The next event here is in about 10 minutes.")
    await server.wait(EVERY)
    await until(lambda: len(server.public(arcade)) > MOST_UNPLAYED)
    assert not server.public()


async def test_none_is_scheduled_in_a_panic(server, arcade):
    await server.member("mod", manage_messages=True).slash(server.games, "mod panic")
    await server.wait(EVERY)
    assert not runner(server).active


async def test_none_is_scheduled_during_a_stream(server, arcade, monkeypatch):
    monkeypatch.setattr(type(server.chat.community), "live", True)
    await server.wait(EVERY)
    assert not runner(server).active


async def test_the_menu_has_a_button_for_each_thing_that_works_here(server):
    await server.chat.set("blackjack.channels", ["twitch"])
    ann = server.member("ann")
    menu = server.now((await ann.slash(server.games, "games")).response)
    commands = [each.rpartition(":")[2] for each in controls(menu).values()]
    assert {"cota play", "yahtzee play", "event", "profile", "shop"} <= set(commands)
    assert not [each for each in commands if each.startswith(("blackjack", "event start"))]
    for custom_id in controls(menu).values():
        click = server.press(ann, menu, custom_id)
        await server.settle()
        assert click.response or click.followups
        assert private(click) or custom_id.endswith(" play")
    assert server.table(ann, "cota")
    assert controls(server.now(menu)) == controls(menu)
    assert "stream" not in menu.content

    mod = server.member("mod", manage_messages=True)
    menu = server.now((await mod.slash(server.games, "games")).response)
    server.press(mod, menu, controls(menu)["Start: Race"])
    await server.settle()
    assert runner(server).report().mode == "race"
