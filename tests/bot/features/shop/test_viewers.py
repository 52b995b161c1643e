import asyncio
import sqlite3
from pathlib import Path

import pytest

from bot.features.shop import checkout, skins
from bot.features.shop.skins import SKINS
from bot.model.message import Via
from config.words import default_lines
from tests.bot.features.test_forget import forget, on_disk
from tests.bot.features.test_link import link
from tests.chat import DISCORD, TWITCH
from tests.shopping import fund, rich, told


async def test_a_viewer_browses_and_buys(chat, boss):
    ann = await rich(chat, "Ann")
    assert "empty" in await told(ann, "!shop")
    await boss.say("!admin shop add Pick the next song 300 stock 2")
    await boss.say("!admin shop add Pick the next game 900")
    assert await told(ann, "!shop") == (
        "The shop (you have 1,000 points):\n"
        "#1 Pick the next song (300 points, 2 left)\n"
        "#2 Pick the next game (900 points)"
    )
    assert "Several rewards fit" in await told(ann, "!buy pick")
    for nothing in ("pony", "0", "-1", "3", "9" * 30, "%", "2 songs"):
        assert "no such reward" in await told(ann, f"!buy {nothing}")
    assert "Pick the next song to Ann" in await told(ann, "!buy SONG")
    assert "costs 900, and you have 700" in await told(ann, "!buy #2")
    await chat.restart()
    assert "1 left" in await told(ann, "!shop 1")
    assert await ann.points() == 700


async def test_a_hundred_at_once_for_the_last_one_sell_one(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 stock: 1")
    crowd = [chat.viewer(f"Viewer{number}") for number in range(100)]
    await fund(chat, 100, *(viewer.player for viewer in crowd))
    answers = await asyncio.gather(*(told(viewer, "!buy poster") for viewer in crowd))
    assert sum("Sold for 100" in answer for answer in answers) == 1
    assert sum("sold out" in answer for answer in answers) == 99
    assert sorted([await viewer.points() for viewer in crowd]) == [0] + [100] * 99
    assert "1 in all" in await told(mod, "!mod queue")


async def test_purchases_at_once_take_no_wallet_below_zero(chat, boss):
    await boss.say("!admin shop add Poster 400")
    ann = await rich(chat, "Ann")
    await asyncio.gather(*(ann.say("!buy poster") for _ in range(5)))
    assert await ann.points() == 200


async def test_a_button_buys_once_for_each_viewer_and_only_at_its_price(chat, boss):
    await boss.say("!admin shop add Poster 100")
    ann, bob, cy = [await rich(chat, name) for name in ("Ann", "Bob", "Cy")]
    offer = await ann.click(await ann.say("!shop"), "shop #1")
    click = offer.choices[0].command
    await asyncio.gather(ann.click(offer, click), ann.click(offer, click))
    await chat.restart()
    assert "used that button" in await told(ann, f"!{click}")
    await bob.click(offer, click)
    await boss.say("!admin shop change poster price 900")
    assert "is now 900" in (await cy.click(offer, click)).text
    await boss.say("!admin shop remove poster")
    await boss.say("!admin shop add Mug 100")
    assert "no such reward" in (await cy.click(offer, click)).text
    assert [await viewer.points() for viewer in (ann, bob, cy)] == [900, 900, 1000]


async def test_a_rename_changes_nothing(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 limit 1")
    await boss.say("!admin shop add skin gold 100")
    ann = await rich(chat, "Ann", user_id="7")
    await ann.say("!buy poster")
    await ann.say("!buy gold")
    renamed, impostor = chat.viewer("Zoe", user_id="7"), chat.viewer("Ann", user_id="8")
    await boss.say("!admin shop change poster name: Big poster")
    assert "limited to 1" in await told(renamed, "!buy big poster")
    assert "Golden rocket" in await told(renamed, "!skin")
    assert "you have 0" in await told(impostor, "!buy poster")
    await mod.say("!mod refund 1")
    assert (await renamed.points(), await impostor.points()) == (900, 0)


async def test_a_limit_covers_a_linked_wallet_and_outlasts_erasure(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 limit 1")
    ann = await rich(chat, "Zedekiah", channel=TWITCH, user_id="u987654")
    annie = chat.viewer("Annie", channel=DISCORD)
    await link(ann, annie)
    await ann.say("!buy poster")
    await mod.say("!mod fulfil 1")
    assert "limited to 1" in await told(annie, "!buy poster")
    await forget(ann)
    for trace in (b"Zedekiah", b"zedekiah", b"u987654"):
        assert trace not in on_disk(chat)
    await fund(chat, 100, ann.player)
    assert "limited to 1" in await told(ann, "!buy poster")


async def test_erasure_restocks_what_waits_and_repays_the_linked_account(chat, boss, mod):
    await boss.say("!admin shop add Poster 100 stock 1")
    ann = await rich(chat, "Ann", 30, channel=TWITCH)
    annie = await rich(chat, "Annie", 70, channel=DISCORD)
    await link(ann, annie)
    await ann.say("!buy poster")
    await forget(ann)
    assert await annie.points() == 70
    assert "1 left" in await told(annie, "!shop")
    assert "No purchases" in await told(mod, "!mod queue")


@pytest.mark.logs_errors
async def test_a_write_that_fails_after_the_payment_takes_nothing(chat, boss, monkeypatch):
    async def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    await boss.say("!admin shop add skin: gold price: 100 stock: 1 limit: 1")
    ann = await rich(chat, "Ann")
    with monkeypatch.context() as broken:
        broken.setattr(skins, "wear", full_disk)
        assert "couldn't be saved" in await told(ann, "!buy gold")
    assert await ann.points() == 1000
    assert "Sold for 100" in await told(ann, "!buy gold")


async def test_skins_are_bought_once_switched_and_shared_by_a_link(chat, boss):
    await boss.say("!admin shop add skin gold 100")
    await boss.say("!admin shop add Jaws 100 skin shark")
    ann, annie = await rich(chat, "Ann", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    await link(ann, annie)
    assert "no rocket skins" in await told(ann, "!skin")
    await ann.say("!buy gold")
    await annie.say("!buy jaws")
    assert "already have" in await told(annie, "!buy gold")
    assert "don't own" in await told(ann, "!skin dragon")
    assert chat.community.people.skin(ann.player) == "shark"
    await annie.click(await annie.say("skin", via=Via.SLASH), "skin gold")
    await chat.restart()
    assert chat.community.people.skin(ann.player) == "gold"
    await ann.say("!skin off")
    assert chat.community.people.skin(ann.player) is None
    await ann.say("!skin Space Shark")
    await ann.say("!unlink")
    for _ in range(2):
        assert [chat.community.people.skin(v.player) for v in (ann, annie)] == [None, "shark"]
        await chat.restart()


@pytest.mark.parametrize("skin", SKINS)
def test_every_skin_has_a_name_and_a_drawing(skin):
    art = Path(__file__).parents[4] / "render/pages/overlay/core/skins.js"
    assert default_lines()[f"shop.skins.{skin}"]
    assert f'["{skin}", ' in art.read_text("utf-8")


async def test_twitch_gets_the_shop_in_pages(chat, boss):
    for letter in "ABCDEFG":
        await boss.say(f"!admin shop add Thing {letter} 10")
    ann = chat.viewer("Ann", channel=TWITCH)
    first, second = await told(ann, "!shop"), await told(ann, "!shop page 2")
    assert ("Thing E" in first, "Thing F" in first, "!shop page 2" in first) == (True, False, True)
    assert ("Thing E" in second, "Thing G" in second, "More" in second) == (False, True, False)


async def test_a_full_queue_takes_no_more(chat, boss, monkeypatch):
    monkeypatch.setattr(checkout, "MAX_WAITING", 1)
    await boss.say("!admin shop add Poster 100")
    ann = await rich(chat, "Ann")
    await ann.say("!buy poster")
    assert "too many purchases" in await told(ann, "!buy poster")
    assert await ann.points() == 900


async def test_punctuation_and_courtesies_may_follow(chat, boss, mod):
    for reward in ("Poster 10!", "Hug 10", "Hug! 10", "skin gold 10"):
        assert "Added" in await told(boss, f"!admin shop add {reward}")
    ann = await rich(chat, "Ann")
    for typed in ("!shop?", "!shop Kappa", "!shop page 1!", "!buy!"):
        assert "The shop (you have" in await told(ann, typed)
    for typed, sold in {"poster!": "Poster", "1 🎉": "Poster", "hug, please": "Hug"}.items():
        assert f": {sold} to Ann" in await told(ann, f"!buy {typed}")
    assert ": Hug! to Ann" in await told(ann, "!buy hug!")
    await ann.say("!buy gold")
    assert "Your skin: Golden" in await told(ann, "!skin?")
    assert "Give a purchase's number" in await told(mod, "!mod refund 1 and 2")
    assert "Refunded" in await told(mod, "!mod refund #1, sorry")


async def test_an_erasure_does_the_same_work_however_many_others_wait(chat, boss):
    await boss.say("!admin shop add Poster 1")
    bob, db = await rich(chat, "Bob"), chat.host.db

    async def steps_to_erase(name):
        ann, steps = await rich(chat, name), []
        await ann.say("!buy poster")
        for connection in (db._reader, db._writer):
            await connection.set_progress_handler(lambda: steps.append(1), 10)
        await forget(ann)
        return len(steps)

    alone = await steps_to_erase("Ann")
    for _ in range(100):
        await bob.say("!buy poster")
    assert 0 < await steps_to_erase("Cy") <= alone * 1.1
