"""Slash commands and typed ones: who may use them, and who sees the answer."""

import re
from dataclasses import replace

import pytest

from bot.adapters.discord import interactions
from bot.adapters.discord.config import DiscordConfig
from bot.adapters.discord.slash import declare
from bot.features import FEATURES
from bot.host.feature import Feature
from bot.model.command import Command, Option
from bot.model.reply import Reply
from config.model import CommunityConfig, Config
from config.words import Words, default_lines
from tests.declared import COMMANDS
from tests.standins.discord import Server, private


async def test_an_admin_sets_shows_and_resets_in_private(server):
    admin, games = server.member("admin", manage_guild=True), server.games
    assert "25" in private(await admin.slash(games, "admin set", key="barrage.reward", value="25"))
    refused = await admin.slash(games, "admin set", key="barrage.reward", value="-1")
    assert "must be a whole number" in private(refused)

    await server.restart()
    assert "25" in private(await admin.slash(games, "admin show", key="barrage.reward"))
    await admin.slash(games, "admin reset", key="barrage.reward")
    assert server.chat.community.settings.barrage.reward == 10
    assert "barrage.volleys" in private(await admin.slash(games, "admin show"))
    assert server.public() == []


async def test_the_overlays_address_is_whole_in_private_and_never_in_a_channel(server):
    admin, url = (
        server.member("admin", manage_guild=True),
        server.host.addresses.overlay(server.chat.community),
    )
    assert private(await admin.slash(server.games, "admin overlay")).endswith(f"\n{url}")
    await admin.send(server.games, f"{server.mention} admin overlay")
    server.fail("POST", "/interactions/*", 404, 10062)
    await admin.slash(server.games, "admin overlay")
    (refusal,) = server.public()
    assert "secret" in refusal.content
    assert server.chat.community.tokens.overlay not in refusal.content


async def test_roles_are_checked_even_when_a_server_shows_the_command_to_all(server):
    ann, mod = server.member("ann"), server.member("mod", manage_messages=True)
    assert "admin set" not in mod.available_commands(server.games)
    server.show_command("admin", mod)
    result = await mod.slash(server.games, "admin set", key="barrage.reward", value="999")
    assert "Only admins" in private(result)
    assert await mod.autocomplete(server.games, "admin set", "key", "") == []
    assert "Only mods" in private(await ann.slash(server.games, "mod status"))
    assert "Discord: connected." in private(await mod.slash(server.games, "mod status"))

    await mod.send(server.games, f"{server.mention} admin set barrage.reward 999")
    assert server.chat.community.settings.barrage.reward == 10
    await server.member("boss", administrator=True).send(
        server.games, f"{server.mention} admin set barrage.reward 7"
    )
    assert server.chat.community.settings.barrage.reward == 7


async def test_a_named_role_makes_a_mod_but_no_admin(server):
    admin = server.member("admin", manage_guild=True)
    crew, ann = server.member("crew"), server.member("ann")
    role = server.guild.roles["crew"].mention
    await admin.slash(server.games, "admin set", key="discord.mod_roles", value=role)
    assert "Tables open" in private(await crew.slash(server.games, "mod status"))
    assert "Only mods" in private(await ann.slash(server.games, "mod status"))
    for text in ("mod status", "admin show"):
        await crew.send(server.games, f"{server.mention} {text}")
    status, refusal = server.public()
    assert "Tables open" in status.content
    assert "Only admins" in refusal.content


async def test_a_silenced_line_posts_nothing_and_a_click_is_still_acknowledged(tmp_path):
    silenced = ("table.no_game", "discord.done", "cota.answer.red")
    config = Config(lines={**default_lines(), **dict.fromkeys(silenced, "")})
    async with Server(tmp_path, config) as server:
        ann = server.member("ann")
        await ann.send(server.games, f"{server.mention} cota show")
        assert (await ann.slash(server.games, "cota", action="show")).acknowledged
        assert server.public() == []
        board = (await ann.slash(server.games, "cota", action="play")).response.message
        assert all(button.label for button in board.components[0].children)


async def test_suggestions_keep_within_discords_limits(server):
    admin = server.member("admin", manage_guild=True)
    keys = await admin.autocomplete(server.games, "admin set", "key", "")
    assert len(keys) == 25
    (wordy,) = await admin.autocomplete(server.games, "admin set", "key", "announce_channels")
    assert (len(wordy["name"]), wordy["value"]) == (100, "discord.announce_channels")
    values = await admin.autocomplete(
        server.games, "admin set", "value", "", key="discord.announce"
    )
    assert [value["value"] for value in values] == ["on", "off"]
    assert not await admin.autocomplete(
        server.games, "admin set", "value", "9" * 101, key="barrage.reward"
    )


async def test_a_refusal_is_private_though_the_command_is_public(server):
    ann = server.member("ann")
    assert "no game" in private(await ann.slash(server.games, "cota", action="show"))
    assert server.public() == []
    assert not (await ann.slash(server.games, "rewards")).response.ephemeral


async def test_a_mod_ends_a_game_and_its_board_says_so(server):
    ann, mod = server.member("ann"), server.member("mod", manage_messages=True)
    board = (await ann.slash(server.games, "cota", action="play")).response
    assert private(await mod.slash(server.games, "mod end", player=ann.mention)) == "Ended 1 game."
    assert "A mod ended this game." in board.content


async def test_without_the_intent_a_mention_plays_and_no_prefix_is_suggested(server):
    ann = server.member("ann")
    assert not server.env.bot.intents.message_content
    await ann.send(server.games, "!cota play")
    assert server.public() == []

    typed = await ann.send(server.games, f"{server.mention} red")
    (refusal,) = server.public()
    assert refusal.reference.message_id == typed.id
    assert refusal.content.endswith("Start one with /cota.")

    await ann.send(server.games, f"{server.mention}, !COTA play")
    board = server.public()[-1]
    await ann.send(server.games, f"{server.mention} red")
    assert server.public()[-1].id == board.id
    assert server.now(board).content != board.content

    await ann.send(server.games, server.mention)
    assert "/yahtzee" in server.public()[-1].content


async def test_without_the_intent_a_mention_of_the_bots_role_points_to_slash_commands(server):
    ann, other = server.member("ann"), server.guild.create_role("Other")
    await server.member("bob").send(server.games, f"{other.mention} cota play")
    for _ in range(2):
        await ann.send(server.games, f"{server.own_role().mention} cota play")
    (pointer,) = server.public()
    assert "Use a slash command" in pointer.content


async def test_with_the_intent_a_mention_of_the_bots_role_plays(reading):
    ann = reading.member("ann")
    await ann.send(reading.games, f"{reading.own_role().mention} cota play")
    assert reading.table(ann, "cota")


async def test_text_after_a_mention_reaches_the_host_as_typed(server, monkeypatch):
    heard = []
    monkeypatch.setattr(server.chat.app.router, "receive", heard.append)
    await server.member("ann").send(server.games, f"\u200b{server.mention} buy 👩\u200d🍳 Cook™…")
    assert [message.text for message in heard] == ["buy 👩\u200d🍳 Cook™…"]


async def test_with_the_intent_the_prefix_works_for_people_only(reading):
    ann = reading.member("ann")
    await reading.member("robot", bot=True).send(reading.games, "!games")
    await reading.guild.create_webhook(reading.games).send("!games")
    for text in ("!lurk", "!roll", "try !games", f"{ann.mention} games"):
        await ann.send(reading.games, text)
    assert reading.public() == []
    await ann.send(reading.games, "!games")
    assert "!yahtzee" in reading.public()[0].content


async def test_other_servers_and_direct_messages_are_turned_away(server):
    guild = server.env.create_guild("Elsewhere")
    channel, eve = guild.create_text_channel("chat"), server.member("eve", guild=guild)
    assert "isn't set up for this server" in private(
        await eve.slash(channel, "cota", action="play")
    )
    for _ in range(3):
        await eve.send(channel, f"{server.mention} cota play")
    assert len(server.public(channel)) == 1

    await eve.send_dm("!cota play")
    assert "not in direct messages" in eve.user.dm_channel.last_message.content
    result = server.invoke(eve, "cota", eve.user.dm_channel, action="play")
    await server.settle()
    assert "not in direct messages" in private(result)
    assert list(server.host.tables.repository) == []


async def test_each_server_can_be_a_community_by_itself(tmp_path):
    named = (CommunityConfig("main", {"discord": "900000000000000001"}),)
    config = Config(named, platforms=(DiscordConfig(any_server=True),))
    async with Server(tmp_path, config, int(named[0].places["discord"])) as server:
        guild = server.env.create_guild("Elsewhere")
        channel, eve = (
            guild.create_text_channel("chat"),
            server.member("eve", guild=guild, manage_guild=True),
        )
        await eve.slash(channel, "admin set", key="barrage.reward", value="77")
        rewards = {
            int(c.places["discord"].id): c.settings.barrage.reward for c in server.host.communities
        }
        assert rewards == {server.guild.id: 10, guild.id: 77}


async def test_a_button_or_command_of_another_version_gets_an_answer(server):
    ann = server.member("ann")
    message = (await ann.slash(server.games, "rewards")).response
    results = [
        server.press(ann, message, "something:else"),
        server.invoke(ann, "bingo"),
        server.invoke(ann, "cota", action="dance"),
    ]
    await server.settle()
    assert all("doesn't exist any more" in private(result) for result in results)


async def test_past_the_limit_a_command_is_refused_at_once(server, monkeypatch):
    monkeypatch.setattr(interactions, "MAX_AT_ONCE", 0)
    ann = server.member("ann")
    assert "Too much" in private(await ann.slash(server.games, "cota", action="play"))
    assert server.table(ann, "cota") is None
    await server.member("mod", manage_messages=True).slash(server.games, "mod panic")
    assert server.chat.on_air.panic


async def test_commands_are_synced_only_when_they_have_changed(server):
    await server.restart()
    assert len(server.calls("PUT", "/commands")) == 1

    async def echo(call):
        return [Reply(call.args)] if call.args else []

    new = Command("echo", "Say it back", echo, options=(Option("text", "What"),))
    server.chat.parts["features"] = (*FEATURES, lambda _host: Feature([new]))
    await server.restart()
    ann = server.member("ann")
    assert (await ann.slash(server.games, "echo", text="hi")).response.content == "hi"
    assert private(await ann.slash(server.games, "echo")) == "Done."

    server.chat.parts["features"] = (*FEATURES, lambda _host: Feature([replace(new, about="Hm")]))
    await server.restart()
    assert len(server.calls("PUT", "/commands")) == 3


def test_every_declared_command_is_one_that_discord_takes():
    def check(part):
        options = part.get("options", [])
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", part["name"])
        assert 1 <= len(part["description"]) <= 100
        assert len({option["name"] for option in options}) == len(options) <= 25
        texts = [part["name"], part["description"]]
        texts += [text for choice in part.get("choices", []) for text in choice.values()]
        return sum(map(len, texts)) + sum(map(check, options))

    declared = declare(COMMANDS, Words())
    assert {"cota", "yahtzee", "fire", "admin"} <= {command["name"] for command in declared}
    assert max(map(check, declared)) <= 8000


async def test_a_failed_sync_stops_nothing_and_is_tried_again(server):
    server.env.backend.commands.clear()
    server.fail("PUT", "*/commands", 503)
    await server.restart()
    ann = server.member("ann")
    await ann.send(server.games, f"{server.mention} rewards")
    assert len(server.public()) == 1
    await server.wait(60)
    assert "cota" in ann.available_commands(server.games)


@pytest.mark.parametrize(("name", "options"), [("cota", {"action": "show"}), ("rewards", {})])
async def test_a_slow_host_is_acknowledged_first_and_privacy_still_holds(server, name, options):
    ann = server.member("ann")
    async with server.host_blocked():
        result = server.invoke(ann, name, **options)
        await server.acknowledged(result, after=interactions.GRACE_SECONDS)
    await server.settle()
    if name == "cota":
        assert "no game" in private(result)
        assert server.public() == []
    else:
        assert "points" in server.public()[0].content


async def test_the_common_words_are_slash_commands_whatever_the_setting(server):
    await server.chat.set("chat.common_words", "off")
    ann, bob = server.member("ann"), server.member("bob")
    for word in (word for command in COMMANDS for word in command.common):
        said = (await ann.slash(server.games, word)).response.content
        assert said not in (default_lines()["discord.unknown"], default_lines()["discord.done"])
    await bob.slash(server.games, "yahtzee")
    await ann.slash(server.games, "join")
    assert server.table(ann, "yahtzee") == server.table(bob, "yahtzee")
