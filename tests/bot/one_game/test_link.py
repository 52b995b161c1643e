"""Any accounts share a wallet, in chats where everybody reads everything."""

import re
from itertools import permutations

import pytest

from bot.model.message import Via
from tests.bot.features.test_link import code_for
from tests.bot.one_game.chats import answer, viewer
from tests.events import settle


@pytest.fixture
async def page(studio):
    async with studio.page() as opened:
        yield opened


async def obey(page, who, told):
    """Types the first command that they were told to."""
    return await answer(page, who, re.search(r"!link(?: \w+)?(?: (?!on )[\w-]+)?", told)[0])


def naming(other):
    return f"!link {other.player.source or other.player.platform} {other.player.login}"


async def link(page, one, other):
    warning = await obey(page, other, await answer(page, one, naming(other)))
    assert f"({one.player.login}) spend your points" in warning
    await obey(page, other, warning)
    warning = await answer(page, one, "!link")
    assert f"({other.player.login}) spend your points" in warning
    return await obey(page, one, warning)


def linked(who):
    return who.chat.community.people.linked(who.player)


async def test_any_two_chats_link_by_doing_as_they_are_told(chat, studio, page):
    chats = ("twitch", "youtube", "kick", "tiktok", "discord")
    await viewer(chat, "tiktok", "Somebody").send("hello")
    for number, pair in enumerate(permutations(chats, 2)):
        one, other = (viewer(chat, where, "Maria", f"{where}{number}") for where in pair)
        await settle(chat, "barrage", {one: 1, other: 2})
        assert (await link(page, one, other)).startswith("Linked")
        assert await one.points() == await other.points() == 30
        await studio.wait(20)
        page.client.hear('{"type": "heartbeat"}')


async def test_a_wallet_grows_to_one_account_in_each_chat(chat, studio, page):
    youtube, kick, twitch = (
        viewer(chat, where, "Maria") for where in ("youtube", "kick", "twitch")
    )
    await link(page, youtube, kick)
    assert chat.community.people.as_one(youtube.player) == kick.player, "its name lasts"
    await studio.wait(60)
    await link(page, twitch, youtube)
    assert "linked already" in await answer(page, twitch, "!link kick friend")
    friend = viewer(chat, "kick", "Friend")
    await answer(page, friend, "!link twitch maria")
    assert "linked already" in await answer(page, twitch, "!link kick friend")
    await studio.start()
    for each in (youtube, kick, twitch):
        await each.send("!fire")
    assert (await studio.finish()).shooters == 1
    await kick.send("!unlink")
    await chat.restart()
    assert linked(twitch) == [youtube.player]


@pytest.mark.parametrize("where", ["youtube", "kick", "tiktok"])
async def test_a_namesake_who_copies_every_line_first_gains_and_spoils_nothing(chat, page, where):
    ann, maria = viewer(chat, "twitch", "Ann"), viewer(chat, "youtube", "Maria")
    thief = viewer(chat, where, "Maria ", "maria" if where != "youtube" else "marïa")
    await ann.send("!link youtube maria")
    await thief.send("!link twitch ann")
    warning = await answer(page, maria, "!link twitch ann")
    for text in ("!link confirm", warning.splitlines()[-1], "!link cancel"):
        await thief.send(text)
    await obey(page, maria, warning)
    await ann.send("!link")
    assert "Linked" in await answer(page, ann, "!link confirm")
    assert linked(ann) == [maria.player]


async def test_a_bridges_label_cannot_pass_for_a_connected_platform(chat, page):
    ann, fake = viewer(chat, "twitch", "Ann"), viewer(chat, "tiktok", "Maria")
    fake.player = type(fake.player)("api", "maria", "Maria", "maria", source="youtube")
    await ann.send("!link youtube maria")
    assert "Careful" not in (await fake.say("!link twitch ann")).text
    assert "Careful" not in await answer(page, ann, "!link confirm")


async def test_one_who_is_told_what_to_type_cannot_confirm_without_the_warning(chat, page):
    victim, thief = viewer(chat, "youtube", "Victim"), viewer(chat, "twitch", "Thief")
    await thief.send("!link youtube victim")
    for text in ("!link twitch thief", "!link confirm", "!link yes", "!link confirm 0"):
        assert "spend your points" in await answer(page, victim, text)
        await thief.send("!link confirm")
    assert linked(thief) == []


async def test_naming_another_account_takes_back_a_yes(chat, page):
    ann, bob, cy = viewer(chat, "twitch", "Ann"), *(viewer(chat, "kick", n) for n in ("Bob", "Cy"))
    await bob.send("!link twitch ann")
    await ann.send("!link kick bob")
    assert "Confirmed here" in await answer(page, ann, "!link confirm")
    warning = await answer(page, bob, "!link")
    await ann.send("!link kick cy")
    await obey(page, bob, warning)
    await obey(page, cy, await answer(page, cy, "!link twitch ann"))
    assert linked(ann) == []


async def test_discords_code_works_in_any_streams_chat(chat, page):
    annie, ann = viewer(chat, "discord", "Annie"), viewer(chat, "kick", "Ann")
    warning = await answer(page, ann, f"!link {await code_for(annie)}")
    assert "on Discord too, with /link" in await obey(page, ann, warning)
    asked = await annie.say("link", via=Via.SLASH)
    assert "Kick user Ann (ann)" in asked.text
    assert "Linked" in (await annie.click(asked, asked.choices[0].command)).text


@pytest.mark.parametrize(
    "typed", ["YouTube @Maria", "maria youtube", "youtube: maria please", "ＹｏｕＴｕｂｅ ＠maria!"]
)
async def test_an_account_is_read_as_people_type_it(chat, page, typed):
    await viewer(chat, "twitch", "Ann").send(f"!link {typed}")
    assert "Careful" in await answer(page, viewer(chat, "youtube", "Maria"), "!link twitch ann")


@pytest.mark.parametrize("typed", ["", "maria", "youtube", "twitch ann", "youtube Maria Silva"])
async def test_a_slip_is_told_the_form(chat, typed):
    reply = await viewer(chat, "twitch", "Ann").say(f"!link {typed}")
    assert reply.text.endswith("!link youtube NAME")
