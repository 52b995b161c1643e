"""Wallets of more than two accounts, and what features are told of players and their pay."""

from functools import partial

import pytest

from bot.features import FEATURES
from bot.host.feature import Feature
from bot.host.players import Removal
from bot.model.message import Role
from tests.bot.features.barrage.studio import Studio
from tests.bot.features.test_cota import win
from tests.bot.features.test_forget import forget
from tests.bot.features.test_link import link
from tests.bot.host.test_crowds import VOTE, crowd, winning_answer
from tests.chat import DISCORD, TWITCH, Chat
from tests.shopping import rich, told
from tests.totals import lifetime_totals


async def no_check():
    pass


@pytest.fixture
async def three(chat):
    """With 100, 20 and 3 points."""
    ann = await rich(chat, "Ann", 100, channel=TWITCH)
    annie, anna = await rich(chat, "Annie", 20, channel=DISCORD), await rich(chat, "Anna", 3)
    await link(ann, annie)
    await chat.host.players.link(chat.community, [annie.player, anna.player], no_check)
    return ann, annie, anna


async def points(*viewers):
    return [await viewer.points() for viewer in viewers]


async def test_three_accounts_have_one_wallet_one_rank_and_one_rocket(chat, three):
    await chat.restart()
    assert await points(*three) == [123] * 3
    assert (await told(three[2], "!leaders")).splitlines()[1:] == [
        "1. Ann: 123",
        "You are number 1, with 123.",
    ]
    studio = Studio(chat)
    await studio.start()
    for viewer in three:
        await viewer.send("!fire")
    report = await studio.finish()
    assert report.shooters == 1
    assert await points(*three) == [123 + report.paid] * 3


async def test_a_refund_goes_back_to_all_who_paid_though_they_have_parted(chat, three):
    await chat.viewer("Boss", Role.ADMIN).send("!admin shop add Poster 122")
    await three[2].send("!buy poster")
    assert await points(*three) == [1] * 3
    for viewer in three[:2]:
        await viewer.send("!unlink")
    await chat.viewer("Mod", Role.MOD).send("!mod refund 1")
    assert await points(*three) == [100, 20, 3]


@pytest.mark.parametrize(
    "leaves", [lambda ann: ann.send("!unlink"), forget], ids=["unlink", "erase"]
)
async def test_when_the_first_account_leaves_the_others_stay_together(chat, three, leaves):
    ann, annie, anna = three
    await leaves(ann)
    for _ in range(2):
        assert await points(annie, anna) == [23, 23]
        assert "Annie: 23" in await told(anna, "!leaders")
        assert chat.community.people.as_one(anna.player) == annie.player
        await chat.restart()


async def test_a_feature_hears_of_each_removal_and_each_kind_of_pay(tmp_path):
    removed, settled = [], []

    async def on_settled(tx, settlement):
        rows = await tx.rows("SELECT name, won FROM shares JOIN accounts ON id = account")
        settled.append((settlement.reason, dict(rows)))

    def on_removed(_community, player, why):
        removed.append((player.name, why))

    spy = Feature(on_settled=on_settled, on_player_removed=on_removed)
    async with Chat(tmp_path, features=(*FEATURES, lambda _host: spy)) as chat:
        ann, studio = chat.viewer("Ann", channel=TWITCH), Studio(chat)
        await win(ann)
        await studio.mod.send("!cota crowd")
        while crowd(chat):
            await ann.send(f"!{winning_answer(chat)}")
            await chat.clock.advance(VOTE)
        await studio.start(hits=1000)
        await ann.send("!fire")
        await studio.finish()
        assert settled == [("cota", {"Ann": 1}), ("crowd", {"Ann": 1}), ("barrage", {"Ann": 0})]
        totals = partial(lifetime_totals, chat.host.db, chat.community.id, ann.player)
        assert [each.played for each in (await totals()).values()] == [1, 1, 1]
        assert sum(each.points for each in (await totals()).values()) == await ann.points()

        await link(ann, chat.viewer("Annie", channel=DISCORD))
        await chat.viewer("Boss", Role.ADMIN).send("!admin bar twitch:ann")
        await forget(ann)
        assert await totals() == {}
    assert removed == [
        ("Annie", Removal.LINKED), ("Ann", Removal.BARRED), ("Annie", Removal.BARRED),
        ("Ann", Removal.ERASED),
    ]  # fmt: skip
