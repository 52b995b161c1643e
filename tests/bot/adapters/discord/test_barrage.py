"""The Fire button, announcements, and Discord's chat as barriers."""

import json

import pytest

from bot.features.barrage.report import barrage_report
from bot.model.message import Ticket
from bot.model.players import API_CHANNEL
from bot.model.reply import Board, Choice, Reply
from tests.bot.adapters.discord.plays import start_cota
from tests.standins.discord import controls, private, until


async def announced(server, channel=None, count=1):
    await until(lambda: len(server.public(channel)) >= count)
    return server.public(channel)[-1]


async def begin(server):
    await server.host.events[server.chat.community].start("barrage", origin=API_CHANNEL)


async def test_the_fire_button_earns_points_and_the_results_come_with_a_picture(server):
    mod, crowd = server.member("mod", manage_messages=True), [server.member(n) for n in "abc"]
    await server.chat.set("barrage.countdown", 1)
    await server.chat.set("barrage.reload", 1)
    assert "starting" in private(
        await mod.slash(server.games, "barrage", action="start", seconds="10")
    )
    (call,) = server.public()

    server.latency = 0.005
    shots = [server.press(each, call, controls(call)["Fire"]) for each in crowd for _ in range(6)]
    await server.settle()
    assert [private(shot) for shot in shots].count("You have used all your volleys.") == 3
    assert sum("on its way" in private(shot) for shot in shots) == 15

    await server.wait(20)
    await until(lambda: not server.now(call).components)
    (results,) = server.public()
    report = barrage_report(server.host.events[server.chat.community])
    assert report.shooters == 3
    assert sum([await server.points(each) for each in crowd]) == report.paid > 0
    assert (await results.attachments[0].read()).startswith(b"\x89PNG")

    await server.restart()
    late = server.press(mod, call, controls(call)["Fire"])
    await server.settle()
    assert private(late) == "No event is on right now."
    assert server.now(call).content == results.content


def is_closed(server, opening):
    now = server.now(opening)
    return (now.content, now.components) == ("This event is over.", [])


async def test_an_opening_is_closed_after_a_restart_that_cut_its_event_short(server):
    await begin(server)
    opening = await announced(server)
    await server.wait(1)
    server.fail("*", "/channels/*", 503, times=None)  # So it says no more than after a crash.
    await server.chat.restart()
    assert "starts to move in 15 s" in server.now(opening).content
    server.env.backend.faults.clear()
    await server.restart()
    await until(lambda: is_closed(server, opening))


async def test_an_opening_outlasts_a_reconnection_and_a_crowds_board(server):
    await begin(server)
    opening = await announced(server)
    await server.env.bot.on_resumed()
    vote = Reply("Vote", choices=(Choice("Red", "red"),), board=Board(Ticket("t", 1), 1))
    server.host.connections.announce(server.chat.community, vote)
    await announced(server, count=2)
    await server.wait(1)
    assert "Fire" in controls(server.now(opening))


@pytest.mark.parametrize(
    "closing", [Reply("It is won"), Reply(""), Reply("Again", choices=(Choice("Go", "go"),))]
)
async def test_any_announcement_with_choices_is_closed_by_the_next(server, closing):
    announce = server.host.connections.announce
    announce(server.chat.community, Reply("A race", choices=(Choice("Play", "play"),)))
    announce(server.chat.community, closing)
    await announced(server, count=1 + bool(closing.text))
    await until(lambda: is_closed(server, server.public()[0]))
    assert [len(controls(each)) for each in server.public()[1:]] == [len(closing.choices)] * bool(
        closing.text
    )


async def test_an_opening_that_could_not_be_closed_is_closed_later(server):
    await begin(server)
    opening = await announced(server)
    server.fail("PATCH", "/channels/*", 503)
    await server.host.events[server.chat.community].stop()
    await server.wait(5)
    await announced(server, count=2)
    assert not is_closed(server, opening)
    await server.env.bot.on_resumed()
    await until(lambda: is_closed(server, opening))


async def test_an_event_from_elsewhere_is_announced_where_games_were_last_played(server):
    arcade = server.guild.create_text_channel("arcade")
    await start_cota(server, server.member("ann"), arcade)
    await server.restart()
    await begin(server)
    assert "Fire" in controls(await announced(server, arcade, 2))

    await start_cota(server, server.member("bob"))
    await server.host.events[server.chat.community].stop()
    await server.wait(5)
    assert "stopped" in (await announced(server, arcade, 3)).content


async def test_on_a_new_server_it_is_announced_where_it_can_be(server):
    server.deny(server.games, send_messages=True)
    general = server.guild.create_text_channel("general")
    await begin(server)
    assert "Fire" in controls(await announced(server, general))


async def test_named_channels_get_it_but_never_those_of_another_server(server):
    admin = server.member("admin", manage_guild=True)
    one, two = (server.guild.create_text_channel(name) for name in ("one", "two"))
    foreign = server.env.create_guild("Elsewhere").create_text_channel("theirs")
    value = f"{foreign.mention} {one.mention} {two.mention}"
    await admin.slash(server.games, "admin set", key="discord.announce_channels", value=value)
    await admin.slash(server.games, "barrage", action="start")
    assert [len(server.public(c)) for c in (one, two, server.games, foreign)] == [1, 1, 0, 0]


async def test_with_announcements_off_only_an_event_started_on_discord_is_told(server):
    mod = server.member("mod", manage_messages=True)
    await server.chat.set("discord.announce", "off")
    await server.chat.set("barrage.variety", "off")
    await begin(server)
    await mod.slash(server.games, "barrage", action="stop")
    await mod.slash(server.games, "barrage", action="start")
    assert list(controls(await announced(server))) == ["Fire"]
    assert len(server.public()) == 1


@pytest.fixture
async def stage(reading):
    """An event is on, and chat in #games becomes barriers."""
    await reading.chat.set("discord.barrier_channels", reading.games.mention)
    await reading.chat.set("barrage.countdown", 1)
    await begin(reading)
    await announced(reading)
    return reading


async def on_screen(server):
    """All that an overlay would show if it were opened now."""
    with server.host.overlays[server.chat.community].connect() as client:
        frames = [json.loads(await anext(client))]
        while frames[-1]["type"] != "barrage":
            frames.append(json.loads(await anext(client)))
    return json.dumps(frames[-1], ensure_ascii=False)


async def test_only_people_in_named_channels_make_barriers(stage):
    ann, bob = stage.member("ann"), stage.member("bob", nick="Bobby")
    await ann.send(stage.games, f"**hi** {bob.mention} <:wave:123456> ||he dies||")
    await ann.send(stage.guild.create_text_channel("staff"), "staff talk")
    await stage.member("robot", bot=True).send(stage.games, "robot talk")
    await stage.guild.create_webhook(stage.games).send("hook talk")
    await stage.wait(6)
    shown = await on_screen(stage)
    assert ":wave: …" in shown
    assert "hi @" in shown
    assert "talk" not in shown


async def test_chat_airs_as_discord_shows_it(stage):
    bob = stage.member("_bob_")
    for number, text in enumerate(("cool_guy_99 2*3=6 -_-", f"**hi** {bob.mention}")):
        await stage.member(f"viewer{number}").send(stage.games, text)
    await stage.wait(6)
    shown = await on_screen(stage)
    assert '"cool_guy_99 2*3=6 -_-"' in shown
    assert '"hi @_bob_"' in shown


async def test_a_name_in_chat_never_turns_it_into_a_command(stage):
    admin = stage.member("admin", manage_guild=True)
    sly = stage.member("x !barrage stop")
    await admin.send(stage.games, f"{sly.mention} hello")
    assert stage.host.events[stage.chat.community].active


@pytest.mark.parametrize("how", ["deleted", "purged", "edited", "banned", "timed out"])
async def test_a_moderated_comment_leaves_the_screen(stage, how):
    ann, bob = stage.member("ann"), stage.member("bob")
    rude, kind = (
        await ann.send(stage.games, "rude words"),
        await bob.send(stage.games, "kind words"),
    )
    await stage.wait(6)
    assert "rude words" in await on_screen(stage)

    await stage.pin(kind)
    await stage.audit(bob, "nick", "Bobby")
    await stage.audit(bob, "communication_disabled_until", None)
    match how:
        case "deleted":
            await ann.delete(rude)
        case "purged":
            await stage.purge(stage.public()[0], rude)
        case "edited":
            await ann.edit(rude, "other words")
        case "banned":
            await stage.ban(ann)
        case "timed out":
            await stage.audit(ann, "communication_disabled_until", "2040-01-01T00:00:00+00:00")
    shown = await on_screen(stage)
    assert "rude words" not in shown
    assert "kind words" in shown


async def test_a_barred_members_chat_stays_off_the_overlay(stage):
    admin, troll = stage.member("admin", manage_guild=True), stage.member("troll")
    await troll.send(stage.guild.create_text_channel("lounge"), "hello")
    assert "is barred" in private(await admin.slash(stage.games, "admin bar", player="troll"))
    await troll.send(stage.games, "troll talk")
    await stage.member("ann").send(stage.games, "kind talk")
    await stage.wait(6)
    shown = await on_screen(stage)
    assert "kind talk" in shown
    assert "troll talk" not in shown
