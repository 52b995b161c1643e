import asyncio

import pytest

from bot.model.message import Role
from bot.store.periods import Period
from bot.store.wallets import richest
from config.model import CommunityConfig, Config
from tests.bot.features.test_link import link
from tests.chat import DISCORD, TWITCH, Chat
from tests.shopping import rich, told


async def test_a_purchase_waits_through_a_restart_until_it_is_handed_out(chat, boss, mod):
    await boss.say("!admin shop add Poster 100")
    ann = await rich(chat, "Ann", channel=TWITCH)
    await ann.say("!buy poster")
    await chat.restart()
    queue = await mod.say("!mod queue")
    assert "#1 Poster for Ann (Twitch)" in queue.text
    assert "Only mods" in (await ann.click(queue, "mod refund 1")).text
    assert "Give a purchase's number" in await told(mod, "!mod fulfil")
    await mod.click(queue, "mod fulfil 1")
    assert [(r.text, r.to) for r in chat.unasked] == [("Handed out: Poster to Ann.", ann.player)]
    assert "isn't waiting" in (await mod.click(queue, "mod refund 1")).text
    assert await ann.points() == 900
    assert "Mod: mod fulfil Ann #1 Poster" in await told(boss, "!admin log")


async def test_a_refund_is_paid_once_at_the_old_price_and_is_no_winnings(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 stock 1 limit 1")
    ann = await rich(chat, "Ann")
    await ann.say("!buy poster")
    await boss.say("!admin shop change poster price 500")
    answers = await asyncio.gather(*(told(mod, "!mod refund 1") for _ in range(3)))
    assert sum("Ann has 100 points back" in answer for answer in answers) == 1
    assert await ann.points() == 1000
    assert (
        await richest(chat.host.db, chat.community.id, Period.TODAY.key(chat.clock.now()), 5) == []
    )
    assert "Sold for 500" in await told(ann, "!buy poster")
    await boss.say("!admin shop remove poster")
    await mod.say("!mod refund 2")
    assert await ann.points() == 1000


async def test_a_refund_after_unlinking_gives_each_account_its_own_share(chat, boss, mod):
    await boss.say("!admin shop add Poster 100")
    ann = await rich(chat, "Ann", 30, channel=TWITCH)
    annie = await rich(chat, "Annie", 80, channel=DISCORD)
    await link(ann, annie)
    await ann.say("!buy poster")
    await ann.say("!unlink")
    await mod.say("!mod refund 1")
    assert (await ann.points(), await annie.points()) == (30, 80)


async def test_another_communitys_admin_reaches_nothing(tmp_path):
    config = Config((CommunityConfig("main"), CommunityConfig("other")))
    async with Chat(tmp_path, config) as chat:
        boss, ann = chat.viewer("Boss", Role.ADMIN), await rich(chat, "Ann")
        await boss.say("!admin shop add Poster 100")
        await ann.say("!buy poster")
        main, chat.community = chat.host.communities
        assert "No purchases" in await told(boss, "!mod queue")
        for typed in ("!mod refund 1", "!mod fulfil 1"):
            assert "isn't waiting" in await told(boss, typed)
        for typed in ("!admin shop remove 1", "!admin shop change 1 price 1", "!buy 1"):
            assert "no such reward" in await told(boss, typed)
        chat.community = main
        assert "1 in all" in await told(boss, "!mod queue")


async def test_a_fulfil_is_taken_back_without_a_charge(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 stock 2")
    ann = await rich(chat, "Ann", channel=TWITCH)
    await ann.say("!buy poster")
    assert "is waiting already" in await told(mod, "!mod reopen 1")
    assert "no purchase 2" in await told(mod, "!mod reopen 2")
    await mod.say("!mod fulfil 1")
    assert "Only mods" in await told(ann, "!mod reopen 1")
    reopened = await told(mod, "!mod reopen 1")
    assert reopened == "Reopened: Poster for Ann is waiting again, as purchase 1."
    assert (chat.unasked[-1].text, chat.unasked[-1].to) == (reopened, ann.player)
    assert "#1 Poster for Ann" in await told(mod, "!mod queue")
    assert await ann.points() == 900
    assert "1 left" in await told(ann, "!shop")
    assert "Mod: mod reopen Ann #1 Poster" in await told(boss, "!admin log")


async def test_each_refund_is_taken_back_once_at_the_price_that_was_paid(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 stock 2")
    ann = await rich(chat, "Ann")
    await ann.say("!buy poster")
    await boss.say("!admin shop change poster price 500")
    for _ in range(3):
        for action, points, left in (("refund", 1000, 2), ("reopen", 900, 1)):
            replies = await asyncio.gather(*(mod.say(f"!mod {action} 1") for _ in range(3)))
            assert sum(not reply.refused for reply in replies) == 1
            assert await ann.points() == points
            assert f"{left} left" in await told(ann, "!shop")
        await chat.restart()


@pytest.mark.parametrize(
    ("terms", "meanwhile", "why"),
    [
        ("stock 5", "!admin points ann -901", "it cost 100, and Ann now has only 99"),
        ("stock 1", "!buy poster", "has sold out"),
        ("limit 1", "!buy poster", "as often as is allowed"),
    ],
)
async def test_a_refund_stands_if_what_it_gave_back_is_gone(chat, mod, terms, meanwhile, why):
    ann = await rich(chat, "Ann", role=Role.ADMIN)
    for typed in (f"!admin shop add Poster 100 {terms}", "!buy poster", "!mod refund 1", meanwhile):
        assert not (await ann.say(typed)).refused
    before = await told(ann, "!shop"), await told(mod, "!mod queue")
    assert why in await told(mod, "!mod reopen 1")
    assert (await told(ann, "!shop"), await told(mod, "!mod queue")) == before


async def test_a_second_refund_goes_to_those_who_paid_the_second_time(chat, boss, mod):
    await boss.say("!admin shop add Poster 100")
    ann = await rich(chat, "Ann", 100, channel=TWITCH)
    annie = await rich(chat, "Annie", 80, channel=DISCORD)
    await ann.say("!buy poster")
    await mod.say("!mod refund 1")
    await boss.say("!admin points twitch:ann -70")
    await link(ann, annie)
    await mod.say("!mod reopen 1")
    await ann.say("!unlink")
    assert (await ann.points(), await annie.points()) == (0, 10)
    await mod.say("!mod refund 1")
    assert (await ann.points(), await annie.points()) == (30, 80)


async def test_a_skin_is_not_reopened_and_kept_for_a_refund(chat, boss, mod):
    await boss.say("!admin shop add skin: gold price: 100")
    await (await rich(chat, "Ann")).say("!buy 1")
    assert "not for roles or skins" in await told(mod, "!mod reopen 1")
