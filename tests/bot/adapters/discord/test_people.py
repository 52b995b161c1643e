"""Linking and naming members, through the real client."""

from tests.chat import TWITCH
from tests.standins.discord import private


async def test_what_discord_says_to_type_on_twitch_works_there(server):
    member, viewer = server.member("annie"), server.chat.viewer("Ann", channel=TWITCH)
    given = await member.slash(server.games, "link")
    assert "Careful" in (await viewer.say(private(given).splitlines()[-1])).text
    asked = await member.click(given.response, label="I have typed it")
    waiting = await member.click(asked.response, label="That is me")
    assert "type !link confirm on Twitch" in private(waiting)
    assert "Linked" in (await viewer.say("!link confirm")).text


async def test_a_member_who_never_played_is_given_points_under_their_name(server):
    admin, games = server.member("admin", manage_guild=True), server.games
    ann, bob = server.member("ann"), server.member("bob")
    await admin.slash(games, "admin points", player=ann.mention, amount="9")
    await admin.send(games, f"{server.mention} admin points {bob.mention} 5")
    leaders = (await admin.slash(games, "leaders")).response.content
    assert leaders.splitlines()[1:] == ["1. ann: 9", "2. bob: 5"]


async def test_a_mod_bars_in_the_communitys_language_only_who_is_no_mod(reading):
    await reading.chat.set("chat.language", "es")
    mo, kim = (reading.member(name, manage_messages=True) for name in ("mo", "kim"))
    ben, people = reading.member("ben"), reading.chat.community.people
    for member in (kim, ben):
        await mo.send(reading.games, f"!mod vetar {member.mention}")
    assert people.bars == {f"discord:{ben.id}"}
    assert "ben" in reading.public()[-1].content
