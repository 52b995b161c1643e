import re

import pytest

from bot.features.barrage.report import barrage_report
from bot.model.message import Role, Via
from bot.store.ledger import Payment
from bot.store.wallets import spend
from tests.bot.features.test_cota import win
from tests.chat import DISCORD, TWITCH
from tests.shopping import fund, told

DAY = 24 * 3600


@pytest.fixture
def ann(chat):
    return chat.viewer("Ann", channel=TWITCH)


@pytest.fixture
def annie(chat):
    return chat.viewer("Annie", channel=DISCORD)


async def code_for(discord):
    reply = await discord.say("link", via=Via.SLASH)
    assert reply.private
    return re.search(r"!link (\w{8})$", reply.text)[1]


async def link(twitch, discord):
    await twitch.say(f"!link {await code_for(discord)}")
    await twitch.say("!link confirm")
    asked = await discord.say("link", via=Via.SLASH)
    return await discord.click(asked, asked.choices[0].command)


async def test_both_sides_see_the_other_and_confirm(chat, ann, annie):
    await win(ann)
    await win(annie)
    code = await code_for(annie)
    assert "Annie (annie)" in (await ann.say(f"!link {code.lower()} \u034f")).text
    assert "Now confirm on Discord" in (await ann.say("!link confirm")).text
    assert "Ann (ann)" in (await annie.say("link confirm", via=Via.SLASH)).text
    assert await ann.points() == 50, "confirming unseen only shows the name"
    assert "Linked" in (await annie.say("link confirm", via=Via.SLASH)).text
    await chat.restart()
    assert (await ann.points(), await annie.points()) == (100, 100)
    for period in ("", "today"):
        listed = (await ann.say(f"!leaders {period}")).text.splitlines()[1:]
        assert listed == ["1. Ann: 100", "You are number 1, with 100."]


async def test_a_code_is_never_shown_in_chat_and_runs_out(chat, ann, annie):
    assert "slash command" in (await annie.say("!link")).text
    code = await code_for(annie)
    await chat.clock.advance(601)
    assert "wrong or too old" in (await ann.say(f"!link {code}")).text


async def test_a_copied_code_steals_nothing(chat, ann, annie):
    await win(annie)
    thief = chat.viewer("Ann", channel=TWITCH, user_id="666")
    code = await code_for(annie)
    await thief.say(f"!link {code}")
    assert "already typed that code" in (await ann.say(f"!link {code}")).text
    for _ in range(2):
        await thief.say("!link confirm")
    assert await thief.points() == 0
    await annie.say("link cancel", via=Via.SLASH)
    assert "no link to confirm" in (await thief.say("!link confirm")).text


async def test_being_talked_into_typing_a_code_gives_nothing_away(chat, ann):
    await win(ann)
    thief = chat.viewer("Friend", channel=DISCORD)
    assert "spend your points" in (await ann.say(f"!link {await code_for(thief)}")).text
    for _ in range(3):
        await thief.say("link confirm", via=Via.SLASH)
    assert await thief.points() == 0


async def test_an_old_button_does_not_confirm_a_newer_claim(chat, ann, annie):
    await ann.say(f"!link {await code_for(annie)}")
    old = await annie.say("link", via=Via.SLASH)
    await annie.click(old, "link cancel")
    thief = chat.viewer("Thief", channel=TWITCH)
    await thief.say(f"!link {await code_for(annie)}")
    await thief.say("!link confirm")
    for _ in range(2):
        assert "Thief" in (await annie.click(old, old.choices[0].command)).text
    assert chat.community.people.linked(annie.player) == []


async def test_unlinking_duplicates_nothing_and_starts_a_wait(chat, ann, annie):
    await win(ann)
    await win(annie)
    await link(ann, annie)
    async with chat.host.db.transaction() as tx:
        assert not await spend(tx, chat.community.id, Payment(ann.player, 101, "shop", "a"), 0)
        assert await spend(tx, chat.community.id, Payment(ann.player, 80, "shop", "b"), 0)
    await annie.say("!unlink")
    assert (await ann.points(), await annie.points()) == (0, 20)
    spare = chat.viewer("Spare", channel=DISCORD)
    assert "30 days" in (await ann.say(f"!link {await code_for(spare)}")).text
    assert "30 days" in (await annie.say("link", via=Via.SLASH)).text
    await chat.restart(after=30 * DAY + 1)
    assert "Linked" in (await link(ann, spare)).text


async def test_one_rocket_one_vote_one_daily_limit_and_no_shared_role(chat, annie):
    boss = chat.viewer("Boss", Role.ADMIN, TWITCH)
    await link(boss, annie)
    assert "Only admins" in (await annie.say("!admin show")).text
    await chat.set("tables.daily_points", 70)
    await win(boss)
    assert "Today's limit of 70 points" in (await win(annie)).text
    assert await annie.points() == 70
    await boss.send("!cota crowd")
    await boss.send("!red")
    await annie.send("!black")
    assert chat.host.crowds.ballot(chat.community).counts == [1, 0]
    await boss.send("!barrage start")
    await boss.send("!fire")
    await annie.send("!fire")
    await annie.send("fire", via=Via.BUTTON)
    await chat.clock.advance(1)
    assert barrage_report(chat.host.events[chat.community]).shooters == 1


@pytest.mark.parametrize("parting", [["!unlink"], ["!forgetme", "!forgetme confirm"]])
async def test_parting_lifts_no_limit_and_no_cap(chat, ann, annie, parting):
    boss = chat.viewer("Boss", Role.ADMIN)
    await boss.say("!admin shop add Poster 10 limit: 1")
    await chat.set("tables.daily_points", 70)
    await fund(chat, 100, annie.player)
    await link(ann, annie)
    await ann.say("!buy poster")
    await boss.say("!mod fulfil 1")
    await win(ann)
    for text in parting:
        await ann.say(text)
    assert "limited to 1" in await told(annie, "!buy poster")
    assert "You earn 20 points" in (await win(annie)).text
    await chat.restart(after=DAY)
    assert "You earn 50 points" in (await win(annie)).text


async def test_a_pair_that_links_again_is_not_counted_twice(chat, ann, annie):
    await chat.viewer("Boss", Role.ADMIN).say("!admin shop add Poster 10 limit: 3")
    await fund(chat, 100, ann.player, annie.player)
    for buyer in (ann, annie):
        await link(ann, annie)
        assert "Sold" in await told(buyer, "!buy poster")
        await ann.say("!unlink")
        await chat.restart(after=30 * DAY + 1)
    await link(ann, annie)
    assert "Sold" in await told(ann, "!buy poster")
    assert "limited to 3" in await told(annie, "!buy poster")


async def test_linking_during_a_vote_leaves_one_vote(chat, ann, annie):
    await chat.viewer("Mo", Role.MOD).send("!cota crowd")
    await annie.send("!red")
    await link(ann, annie)
    await annie.send("!red")
    assert chat.host.crowds.ballot(chat.community).counts == [0, 1]


async def test_a_partners_vote_does_not_undo_a_rename(chat, ann, annie):
    await link(ann, annie)
    renamed = chat.viewer("Anna", channel=TWITCH, user_id="ann")
    await win(renamed)
    await chat.viewer("Mo", Role.MOD).send("!cota crowd")
    await annie.send("!red")
    await chat.clock.advance(21)
    assert "1. Anna: 50" in await told(annie, "!leaders")
