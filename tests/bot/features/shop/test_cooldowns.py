import asyncio

import pytest

from tests.bot.features.test_forget import forget
from tests.bot.features.test_link import link
from tests.chat import DISCORD, TWITCH
from tests.shopping import fund, rich, told

DAY = 86400


async def sells(viewer):
    return "Sold" in await told(viewer, "!buy hug")


async def test_one_for_everyone_holds_a_crowd_to_one_sale_and_outlasts_a_restart(chat, boss):
    await boss.say("!admin shop add Hug 10 cooldown: 5 minutes")
    crowd = [await rich(chat, f"Viewer{number}") for number in range(20)]
    assert sum(await asyncio.gather(*map(sells, crowd))) == 1
    await chat.restart(after=61)
    assert "It is back in 4 minutes" in await told(crowd[-1], "!buy hug")
    await chat.clock.advance(238.5)
    assert "It is back in 1 second" in await told(crowd[-1], "!buy hug")
    await chat.clock.advance(0.5)
    assert await sells(crowd[-1])
    assert await crowd[-1].points() == 990


async def test_a_refund_ends_only_the_cooldown_that_its_sale_began(chat, boss, mod):
    await boss.say("!admin shop add Hug 10 cooldown: 1 minute, 1 hour each")
    ann, bob = await rich(chat, "Ann"), await rich(chat, "Bob")
    assert await sells(ann)
    await chat.clock.advance(60)
    assert "you can buy Hug again in 59 minutes" in await told(ann, "!buy hug")
    assert await sells(bob)
    await mod.say("!mod refund 1")
    assert "back in 60 seconds" in await told(ann, "!buy hug")
    await mod.say("!mod refund 2")
    assert await sells(ann)


async def test_linking_unlinking_and_erasing_end_none(chat, boss, mod):
    await boss.say("!admin shop add Hug 10 cooldown: 1 hour each")
    await boss.say("!admin shop add Mug 10 cooldown: 1 hour each")
    await boss.say("!admin shop add Rug 10 cooldown: 1 hour")
    ann, annie = await rich(chat, "Ann", channel=TWITCH), await rich(chat, "Annie", channel=DISCORD)
    assert await sells(ann)
    await link(ann, annie)
    assert not await sells(annie)
    for reward in ("mug", "rug"):
        await ann.say(f"!buy {reward}")
    await chat.host.players.unlink(chat.community, ann.player)
    assert "again in" in await told(annie, "!buy mug")
    for number in (1, 2, 3):
        await mod.say(f"!mod fulfil {number}")
    await forget(ann)
    await fund(chat, 100, ann.player)
    assert "again in" in await told(ann, "!buy hug")
    assert "back in" in await told(annie, "!buy rug")


async def test_a_new_length_counts_at_once(chat, boss):
    await boss.say("!admin shop add Hug 10 cooldown: 1 day")
    ann = await rich(chat, "Ann")
    await sells(ann)
    await chat.clock.advance(60)
    await boss.say("!admin shop change hug cooldown: 1 minute")
    assert [await sells(ann), await sells(ann)] == [True, False]
    await boss.say("!admin shop change hug cooldown: off")
    assert await sells(ann)


@pytest.mark.parametrize(
    ("wrong", "holds"), [(365 * DAY, False), (DAY, False), (-DAY, False), (5, True)]
)
async def test_a_sale_under_a_wrong_clock_holds_nobody_up(chat, boss, monkeypatch, wrong, holds):
    await boss.say("!admin shop add Hug 10 cooldown: 1 minute, 5 minutes each")
    ann, then = await rich(chat, "Ann"), chat.clock.now() + wrong
    with monkeypatch.context() as patch:
        patch.setattr(chat.clock, "now", lambda: then)
        assert await sells(ann)
    assert await sells(ann) is not holds
    assert not await sells(ann)
