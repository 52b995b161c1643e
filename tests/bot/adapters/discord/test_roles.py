"""Roles from the shop, through the real client."""

import asyncio
import sqlite3

import discord
import pytest

from bot.features.shop import checkout, rewards
from bot.model.message import Role
from bot.model.players import Channel, Player
from tests.bot.features.test_forget import forget as erase
from tests.bot.features.test_forget import on_disk
from tests.bot.features.test_link import link
from tests.chat import DISCORD, TWITCH
from tests.shopping import empty_shop, fund, rich, told
from tests.standins.discord import controls, private, until

DAY = 24 * 3600
ROLES = "/guilds/*/members/*/roles/*"


class Den:
    """A server with the role VIP, an admin above it, and Ann, who has 1,000 points."""

    def __init__(self, server):
        self.server = server
        self.backend = server.env.backend
        self.vip = server.guild.create_role("VIP")
        self.admin = server.member("admin", manage_guild=True)
        self.ann = server.member("zedekiah")
        self.rank(self.admin, 50)
        self.rank(server.env.bot.user, 90)

    def roles_of(self, member):
        return self.backend.get_member(self.server.guild.id, member.id).role_ids

    def rank(self, member, position):
        for role in self.roles_of(member):
            self.change(role, position=position)

    def change(self, role, **fields):
        self.backend.edit_role(self.server.guild.id, role, fields)

    @property
    def ann_is_vip(self):
        return self.vip.id in self.roles_of(self.ann)

    async def list(self, role=None, by=None, **terms):
        await self.server.settle()
        terms = {"do": "add", "price": "100", "role": f"<@&{(role or self.vip).id}>"} | terms
        return private(await (by or self.admin).slash(self.server.games, "admin shop", **terms))

    async def buy(self):
        await self.server.settle()
        return (await self.ann.slash(self.server.games, "buy", reward="VIP")).response.content

    async def points(self):
        return await self.server.points(self.ann)

    async def hears(self, text):
        await self.server.wait(0)
        await until(lambda: any(text in message.content for message in self.server.public()))


@pytest.fixture
async def den(server):
    den = Den(server)
    await empty_shop(server.chat)
    await fund(server.chat, 1000, Player("discord", str(den.ann.id), "zedekiah"))
    return den


async def test_a_role_is_bought_from_the_menu_and_a_doubled_click_buys_once(den, server):
    listed = await den.list(time="7 days", stock="5")
    assert "VIP (100 points, Discord role for 7 days, 5 left)" in listed
    assert [c["value"] for c in await den.ann.autocomplete(server.games, "buy", "reward", "v")] == [
        "VIP"
    ]
    shop = server.now((await den.ann.slash(server.games, "shop")).response)
    chosen = server.press(den.ann, shop, controls(shop)["Choose a reward"], "shop #1")
    await server.settle()
    for _ in range(2):
        server.press(
            den.ann, chosen.response, controls(server.now(chosen.response))["Buy for 100 points"]
        )
    await server.settle()
    assert (den.ann_is_vip, await den.points()) == (True, 900)


async def test_time_adds_up_and_the_role_comes_off_also_after_a_restart(den, server):
    await den.list(time="1 hour")
    await den.buy()
    await den.buy()
    await server.wait(7100)
    assert den.ann_is_vip
    await server.wait(101)
    await until(lambda: not den.ann_is_vip)
    await den.buy()
    assert (den.ann_is_vip, await den.points()) == (True, 700)
    await server.restart()
    server.fail("DELETE", ROLES, 403, 50013)
    await server.wait(3601)
    assert den.ann_is_vip
    await server.wait(3600)
    await until(lambda: not den.ann_is_vip)


async def test_a_role_that_was_given_by_hand_is_not_sold_and_so_never_taken(den, server):
    await den.list(time="1 hour")
    den.backend.add_member_role(server.guild.id, den.ann.id, den.vip.id)
    assert "already have" in await den.buy()
    await server.wait(DAY)
    assert (den.ann_is_vip, await den.points()) == (True, 1000)


async def test_no_role_with_mod_powers_or_not_below_ones_own_is_listed(den, server):
    for power in ("administrator", "manage_messages", "ban_members", "moderate_members"):
        role = server.guild.create_role(power, permissions=discord.Permissions(**{power: True}))
        assert "mod powers" in await den.list(role)
    helpers, local = server.guild.create_role("Helpers"), server.guild.create_role("Local")
    await server.chat.set("discord.mod_roles", str(helpers.id))
    server.guild.create_text_channel(
        "art", overwrites={local: discord.PermissionOverwrite(manage_messages=True)}
    )
    assert "mod powers" in await den.list(helpers)
    assert "mod powers" in await den.list(local)
    assert "belongs to Discord or to another bot" in await den.list(
        server.guild
    )  # That is @everyone.
    assert "no such role" in await den.list(server.games)
    own = server.guild.create_role("Own")
    den.backend.add_member_role(server.guild.id, den.admin.id, own.id)
    den.change(own.id, position=60)
    assert "own highest role" in await den.list(own)
    den.change(den.vip.id, position=70)
    assert "own highest role" in await den.list()
    den.rank(den.admin, 99)
    den.rank(server.env.bot.user, 65)
    assert "The bot needs" in await den.list()
    assert await rewards.listed(server.host.db, server.chat.community.id) == []


async def test_no_role_is_sold_while_a_channel_hides_its_overwrites(den, server):
    await den.list()
    powers = {den.vip: discord.PermissionOverwrite(view_channel=True, manage_messages=True)}
    server.hide(server.guild.create_text_channel("staff", overwrites=powers))
    assert "Give the bot View Channel" in await den.buy()
    assert (den.ann_is_vip, await den.points()) == (False, 1000)


async def test_an_owner_without_two_factor_is_named_as_the_cause(den, server):
    await den.list()
    server.require_two_factor()
    assert "two-factor" in await den.buy()
    assert (den.ann_is_vip, await den.points()) == (False, 1000)


async def test_a_role_is_found_by_its_name_as_people_type_it(den, server):
    for name in ("Café", "Cafe", "Streamer’s Pick", 'Say "hi"'):
        server.guild.create_role(name)
    await server.settle()
    typed = ("@Café", "Cafe", "“streamer's pick”", 'say "hi"', "ｖｉｐ")
    found = [server.host.connections.roles.find(server.chat.community, t).name for t in typed]
    assert found == ["Café", "Cafe", "Streamer’s Pick", 'Say "hi"', "VIP"]


async def test_a_junior_admin_cannot_reprice_a_role_above_them(den, server):
    den.change(den.vip.id, position=40)
    await den.list()
    junior = server.member("junior", manage_guild=True)
    await server.settle()
    changed = await junior.slash(server.games, "admin shop", do="change", reward="VIP", price="1")
    assert "own highest role" in private(changed)


async def test_a_role_that_cannot_be_granted_is_refunded(den, server):
    den.change(den.vip.id, position=40)
    await den.list(stock="1", limit="1")

    async def is_refunded(why):
        answer = await den.buy()
        assert ("has 100 points back" in answer, why in answer) == (True, True), answer
        assert (den.ann_is_vip, await den.points()) == (False, 1000)

    server.fail("PUT", ROLES, 403, 50013)
    await is_refunded("The bot needs")
    den.rank(den.admin, 30)
    await is_refunded("own highest role")
    den.change(den.vip.id, permissions=discord.Permissions(kick_members=True).value)
    await is_refunded("mod powers")
    den.backend.delete_role(server.guild.id, den.vip.id)
    await is_refunded("no such role")


async def test_twitch_lists_and_buys_roles_through_linked_accounts(den, server):
    chat = server.chat
    await server.settle()
    streamer = chat.viewer("Streamer", Role.ADMIN, TWITCH)
    await link(streamer, chat.viewer("admin", channel=DISCORD, user_id=str(den.admin.id)))
    assert "Added" in await told(streamer, "!admin shop add 100 role @vip")
    ann = await rich(chat, "Ann", channel=TWITCH)
    assert "needs a Discord account" in await told(ann, "!buy vip")
    await link(ann, chat.viewer("zedekiah", channel=DISCORD, user_id=str(den.ann.id)))
    assert "now has the role" in await told(ann, "!buy vip")
    assert (den.ann_is_vip, await ann.points()) == (True, 1900)


async def test_a_crash_between_payment_and_grant_loses_nothing(den, server, monkeypatch):
    await den.list()
    reached = asyncio.Event()

    async def hang(*_):
        reached.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(server.host.connections.roles, "give", hang)
    ann = server.chat.viewer("zedekiah", channel=DISCORD, user_id=str(den.ann.id))
    ann.channel = Channel("discord", str(server.games.id))
    buying = asyncio.create_task(ann.send("!buy vip"))
    await until(reached.is_set)
    buying.cancel()
    assert (den.ann_is_vip, await den.points()) == (False, 900)
    await server.restart()
    await den.hears("now has the role")
    assert (den.ann_is_vip, await den.points()) == (True, 900)


@pytest.mark.logs_errors
async def test_a_role_given_but_not_recorded_comes_off_if_it_is_refunded(den, server, monkeypatch):
    async def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    await den.list()
    with monkeypatch.context() as broken:
        broken.setattr(checkout.Checkout, "fulfil", full_disk)
        assert "The role follows" in await den.buy()
    assert den.ann_is_vip
    await server.chat.viewer("Mod", Role.MOD).send("!mod refund 1")
    await den.hears("points back")
    await until(lambda: not den.ann_is_vip)
    assert await den.points() == 1000


async def test_a_purchase_waits_out_an_outage(den, server):
    await den.list()
    server.fail("PUT", ROLES, 503)
    assert "The role follows" in await den.buy()
    assert "on its way" in await den.buy()
    assert "only be refunded" in await told(server.chat.viewer("Mod", Role.MOD), "!mod fulfil 1")
    await server.wait(61)
    await den.hears("now has the role")
    assert (den.ann_is_vip, await den.points()) == (True, 900)


async def test_erasure_takes_a_timed_role_off_first(den, server):
    async def forget():
        await den.ann.slash(server.games, "forgetme")
        return private(await den.ann.slash(server.games, "forgetme", action="confirm"))

    await den.list(time="7 days")
    await den.buy()
    server.fail("DELETE", ROLES, 503)
    assert "Not erased yet" in await forget()
    assert (den.ann_is_vip, await den.points()) == (True, 900)
    assert "are erased" in await forget()
    assert not den.ann_is_vip
    for trace in (b"zedekiah", str(den.ann.id).encode()):
        assert trace not in on_disk(server.chat)


async def test_a_slow_call_about_one_members_role_holds_up_nobody_else(den, server, monkeypatch):
    await den.list()
    roles, reached, answered = server.host.connections.roles, asyncio.Event(), asyncio.Event()
    give = roles.give

    async def slow_for_ann(community, role, member):
        if member == str(den.ann.id):
            reached.set()
            await answered.wait()
        await give(community, role, member)

    monkeypatch.setattr(roles, "give", slow_for_ann)
    ann = server.chat.viewer("zedekiah", channel=DISCORD, user_id=str(den.ann.id))
    buying = asyncio.create_task(ann.send("!buy vip"))
    await until(reached.is_set)
    bob = await rich(server.chat, "bob", channel=DISCORD, user_id=str(server.member("bob").id))
    await server.settle()
    assert "now has the role" in await told(bob, "!buy vip")
    assert "Black or Red?" in await told(bob, "!cota play")
    await erase(bob)
    assert (await bob.points(), buying.done()) == (0, False)
    answered.set()
    assert "now has the role" in (await buying)[0].text
