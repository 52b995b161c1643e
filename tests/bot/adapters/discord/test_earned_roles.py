"""Roles for a level and for a season's champion, through the real client."""

import discord
import pytest

from bot.features.earned_roles.keeper import LOOK_AGAIN, PACE, REST
from bot.features.seasons.calendar import Season
from bot.model.command import AuditEntry
from bot.model.players import Player
from bot.store import seasons
from bot.store.accounts import save_accounts
from bot.store.ranks import OwnPlace
from bot.store.settlement import Settlement, Shares
from games.turns import Refusal
from tests.bot.adapters.discord.test_roles import ROLES, Den
from tests.clock import EPOCH
from tests.standins.discord import private, until

ON_TWITCH = Player("twitch", "7", "Ann")


def account(member):
    return Player("discord", str(member.id), member.name)


class Club(Den):
    async def say(self, goal=None, role=None):
        await self.server.settle()
        options = {"for": goal, "role": f"<@&{(role or self.vip).id}>"} if goal else {}
        return private(await self.admin.slash(self.server.games, "admin roles", **options))

    async def reach_level_2(self, player):
        host, community = self.server.host, self.server.chat.community
        for game in ("a", "b"):
            won = Settlement(community, "yahtzee", game, "won", "yahtzee", game, host.clock.now())
            async with host.db.transaction() as tx:
                await save_accounts(tx, community.id, [player])
                await host.settlements.settle(tx, won, Shares.of(community.id, player, 1, 1, True))

    async def close_season(self, champion, period):
        host, community = self.server.host, self.server.chat.community.id
        async with host.db.transaction() as tx:
            await save_accounts(tx, community, [champion])
            await seasons.begin(tx, community, period)
            await seasons.close(tx, community, [(champion, OwnPlace(1, 5))], host.clock.now())

    async def within(self, seconds, condition=None):
        """In steps, since a round's calls to Discord take real time."""
        for step in (0, seconds, *[PACE] * 3, REST, *[PACE] * 3):
            await self.server.wait(step)
        if condition:
            await until(condition)

    async def becomes(self, is_vip, seconds=REST):
        await self.within(seconds, lambda: self.ann_is_vip == is_vip)


@pytest.fixture
async def club(server):
    return Club(server)


@pytest.fixture
async def earned(club):
    await club.reach_level_2(account(club.ann))
    assert "Level 2 gives the role VIP." in await club.say("2")
    await club.becomes(True)
    return club


async def test_it_is_given_once_and_comes_off_when_it_is_removed(earned, server):
    await server.restart()
    await earned.within(LOOK_AGAIN)
    assert len(server.calls("PUT", "/roles/")) == 1
    assert await earned.say() == "Level 2 gives the role VIP."
    assert "can't be earned any more" in await earned.say("remove")
    await earned.becomes(False)


async def test_a_role_that_they_had_already_is_never_taken_off(club, server):
    club.roles_of(club.ann).append(club.vip.id)
    await club.reach_level_2(account(club.ann))
    await club.say("2")
    await club.within(REST)
    await club.say("remove")
    await club.within(REST)
    assert club.ann_is_vip
    assert not server.calls("PUT", "/roles/") + server.calls("DELETE", "/roles/")


async def test_it_follows_linking_and_unlinking(club, server):
    async def agreed():
        pass

    players, community = server.host.players, server.chat.community
    await club.say("2")
    await club.reach_level_2(ON_TWITCH)
    await players.link(community, [ON_TWITCH, account(club.ann)], agreed)
    await club.becomes(True)
    await players.unlink(community, ON_TWITCH)
    await club.becomes(False)


async def test_it_follows_a_bar_and_its_lifting(earned, server):
    players, who = server.host.players, (server.chat.community, account(earned.ann))
    entry = AuditEntry(account(earned.admin), "admin bar")
    await players.bar(*who, entry)
    await earned.becomes(False)
    await players.unbar(*who, entry)
    await earned.becomes(True, LOOK_AGAIN)


async def test_it_comes_off_before_they_are_erased(earned, server):
    who = server.chat.community, account(earned.ann)
    server.fail("DELETE", ROLES, 503)
    with pytest.raises(Refusal, match="forget_later"):
        await server.host.players.erase(*who)
    await server.host.players.erase(*who)
    assert not earned.ann_is_vip


async def test_a_crowd_catches_up_after_an_outage_one_at_a_time(club, server):
    crowd = [server.member(f"viewer{number}") for number in range(3)]
    for each in crowd:
        await club.reach_level_2(account(each))
    server.fail("PUT", ROLES, 503, times=None)
    await club.say("2")
    await club.within(REST)
    server.env.backend.faults.clear()
    await server.restart()

    def holders():
        return sum(club.vip.id in club.roles_of(each) for each in crowd)

    for count, seconds in enumerate((REST, PACE, PACE), 1):
        await server.wait(seconds)
        await until(lambda count=count: holders() >= count)
        assert holders() == count
        await server.wait(0)


async def test_safety_is_checked_at_setting_up_and_again_at_giving(club, server):
    mods = server.guild.create_role("Mods", permissions=discord.Permissions(ban_members=True))
    assert "mod powers" in await club.say("2", mods)
    for goal in ("1", "51", "soon"):
        assert "Give a level from 2 to 50" in await club.say(goal)
    await club.say("2")
    club.change(club.vip.id, position=60)
    await server.settle()
    await club.reach_level_2(account(club.ann))
    await club.within(REST)
    assert not club.ann_is_vip
    assert "highest role is above" in await club.say()


async def test_a_champion_has_it_until_the_next_season_closes(club):
    await club.close_season(account(club.ann), "2020-01")
    await club.say("champion")
    await club.becomes(True)
    await club.close_season(ON_TWITCH, "2020-02")
    await club.becomes(False, LOOK_AGAIN)


async def test_a_champion_gets_it_as_the_season_ends(club):
    server = club.server
    server.clock.jumped = Season.at(server.chat.community, EPOCH).ends - server.clock.now() - 60
    await server.chat.set("barrage.every", 0)  # Which also makes the season look at the clock.
    await club.reach_level_2(account(club.ann))
    await club.say("champion")
    await club.within(REST)
    assert not club.ann_is_vip
    await club.becomes(True, 60)
