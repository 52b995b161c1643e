"""A break pays each wallet so much a day, and everything that tells of pay says what was paid."""

import json
from contextlib import closing
from sqlite3 import OperationalError, connect

import pytest

from bot.host.events import payout
from bot.store.folder import DATABASE
from bot.store.settlement import Settlements
from tests.bot.adapters.webhook.conftest import chat, deliver, receiver
from tests.bot.features.test_forget import forget
from tests.bot.features.test_link import link
from tests.bot.host.breaks.room import Room, toy_room
from tests.bot.host.test_crowds import VOTE, winning_answer
from tests.chat import DISCORD, TWITCH
from tests.contracts.test_event_modes import PLAYERS, SECONDS, check_pay, play
from tests.declared import MODES

__all__ = ["chat", "receiver"]

CAP = 30  # Less than the winner of one toy event earns.


@pytest.fixture
async def capped(room):
    await room.chat.set("event.break_points", CAP)
    await room.mod.send("!brb")
    return room


@pytest.mark.parametrize("mode", MODES)
async def test_all_that_tells_of_pay_agrees_with_the_ledger(chat, receiver, mode, monkeypatch):
    monkeypatch.setattr(payout, "PAID_AT_ONCE", 5)
    room = Room(chat)
    await room.set(countdown=1, reload=1)
    await chat.set("event.break_points", 1)
    async with room.page() as page:
        room.runner.begin(chat.host.events.modes[mode], SECONDS, in_break=True)
        await play(chat, room.runner)
        await room.wait(6)
    paid = await check_pay(chat, mode)
    wallets = {f"Viewer{n}": await chat.viewer(f"Viewer{n}").points() for n in range(PLAYERS)}
    assert max(wallets.values()) == 1
    results = page.of_type("results")[-1]["results"]
    listed = {each["name"]: each["points"] for each in results["standings"]}
    assert (results["paid"], sum(listed.values())) == (paid, paid)
    assert listed.items() <= wallets.items()
    best = results["standings"][0]
    assert f"{best['name']} +1" in room.said[-1]
    assert "Some players have reached today's limit of 1 point from breaks." in room.said[-1]
    mine = (await chat.viewer(best["name"]).say("!event me")).text
    assert mine.endswith("You have reached today's limit of 1 point from breaks.")
    await deliver(chat)
    finished, earned = (each["data"] for each in receiver.events)
    assert finished.get("points", paid) == paid, json.dumps(finished)
    assert sum(each["points"] for each in earned["players"]) == paid


async def test_a_restart_does_not_lift_it_and_a_new_day_does(capped):
    room, ann = capped, capped.ann
    assert (await room.play(ann)).paid == CAP
    await room.chat.restart()
    await ann.send("!fire")
    await room.wait(1.5)
    assert (await room.runner.score(ann.player, room.runner.report().mode)).points == 0
    async with room.page() as page:
        assert (await room.play(ann)).paid == 0
    (standing,) = page.of_type("results")[-1]["results"]["standings"]
    assert (standing["points"], standing["capped"]) == (0, True)
    room.chat.clock.jumped += 86400
    await room.play(ann)
    assert await ann.points() == 2 * CAP


async def test_a_mods_own_event_and_a_limit_of_0_pay_in_full(capped):
    room = capped
    await room.mod.send("!event start dice")
    assert (await room.play(room.ann)).paid > 100
    assert (await room.play(room.ann)).paid == CAP
    await room.chat.set("event.break_points", 0)
    assert (await room.play(room.ann)).paid > 100


async def test_linking_in_mid_event_unlinking_and_erasing_do_not_lift_it(capped):
    room, chat = capped, capped.chat
    ann, annie = chat.viewer("Ann", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    await room.next_event()
    for viewer in (ann, annie) * CAP:
        await viewer.send("!fire")
    await link(ann, annie)
    assert (await room.play()).paid == CAP
    await chat.host.players.unlink(chat.community, annie.player)
    assert (await room.play(ann, annie)).paid == 0
    await forget(ann)
    assert (await room.play(ann)).paid == 0


async def test_a_crash_is_paid_within_it(capped, tmp_path):
    await capped.next_event()
    for _ in range(CAP + 1):
        await capped.ann.send("!fire")
    await capped.wait(1.2)
    (tmp_path / "crashed").mkdir()
    with (
        closing(connect(capped.chat.data_dir / DATABASE)) as disk,
        closing(connect(tmp_path / "crashed" / DATABASE)) as copy,
    ):
        disk.backup(copy)
    async with toy_room(tmp_path / "crashed") as revived:
        await revived.wait(21)
        assert await revived.ann.points() == revived.runner.report().paid == CAP
        assert f"The {CAP} points that chat had earned are paid." in revived.said[0]


@pytest.mark.logs_errors
async def test_a_payment_that_fails_half_way_is_capped_once(capped, monkeypatch):
    room, settle, calls = capped, Settlements.settle, []

    async def second_fails(*args):
        calls.append(args)
        if len(calls) == 2:
            raise OperationalError("database or disk is full")
        await settle(*args)

    monkeypatch.setattr(payout, "PAID_AT_ONCE", 2)
    monkeypatch.setattr(Settlements, "settle", second_fails)
    await room.next_event()
    viewers = await room.crowd(5, volleys=CAP + 1)
    await room.until(lambda: not room.runner.is_unpaid)
    report = room.runner.report()
    assert report.paid == await room.ledger() == 5 * CAP
    assert {(await room.runner.score(v.player, report.mode)).points for v in viewers} == {CAP}


async def test_its_crowd_game_shares_only_what_is_left_also_after_a_restart(room):
    chat, ann, bea = room.chat, room.ann, room.chat.viewer("Bea")
    await chat.set("event.break_points", 10)
    await room.mod.send("!brb")
    for _ in range(3):
        await room.play(ann)
    await room.until(lambda: room.crowd_game)
    await chat.restart()
    while room.crowd_game:
        for voter in (ann, bea):
            await voter.send(f"!{winning_answer(chat)}")
        await room.wait(VOTE)
    assert (await ann.points(), await bea.points()) == (10, 10)
    assert room.said[-1].endswith("The voters share 10 points.")
