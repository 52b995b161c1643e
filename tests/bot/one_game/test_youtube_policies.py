"""Names that expire, and a chat that plays only for fun."""

from dataclasses import replace

import pytest

from bot.store.accounts import saved_player
from bot.store.folder import DATABASE
from tests.bot.one_game.chats import MARKS, viewer
from tests.events import settle

DAY = 86_400


async def name_of(who):
    saved = await saved_player(who.chat.host.db, who.chat.community.id, who.player)
    return saved.name, saved.login


async def link(chat, *accounts):
    async def agreed():
        pass

    await chat.host.players.link(chat.community, [each.player for each in accounts], agreed)


@pytest.mark.parametrize("is_closed", [True, False])
async def test_a_name_goes_within_30_days_of_being_heard_and_comes_back(chat, is_closed):
    async def wait(days):
        await (chat.restart(after=days * DAY) if is_closed else chat.clock.advance(days * DAY))

    gone, stays = viewer(chat, "youtube", "Gonçalo"), viewer(chat, "youtube", "Stays")
    gone.player, other = replace(gone.player, id="UC1"), viewer(chat, "kick", "Other")
    await gone.send("hello")
    await settle(chat, "barrage", {gone: 3, stays: 2, other: 1})
    await wait(20)
    await stays.send("hello")
    await chat.clock.advance(61)
    assert await name_of(gone) == ("Gonçalo", "gonçalo")
    await wait(9.9)
    assert await name_of(gone) == ("A YouTube viewer", "")
    assert [(await name_of(each))[0] for each in (stays, other)] == ["Stays", "Other"]
    for file in chat.data_dir.glob(f"{DATABASE}*"):
        assert "onçalo".encode() not in file.read_bytes()
    assert "1. A YouTube viewer: 30" in (await viewer(chat, "twitch", "Ann").say("!top")).text
    await gone.send("I am back")
    await chat.clock.advance(61)
    assert (await name_of(gone), await gone.points()) == (("Gonçalo", "gonçalo"), 30)


async def test_a_name_that_was_saved_just_before_a_stop_expires_too(chat):
    maria = viewer(chat, "youtube", "Maria")
    maria.player = replace(maria.player, login="")
    for _ in range(2):
        await settle(chat, "barrage", {maria: 1})
        assert await name_of(maria) == ("Maria", "")
        await chat.restart(after=30 * DAY)
        assert await name_of(maria) == ("A YouTube viewer", "")


async def test_a_partners_game_does_not_bring_back_an_expired_name(chat):
    youtube, kick = viewer(chat, "youtube", "Maria"), viewer(chat, "kick", "Mia")
    await link(chat, youtube, kick)
    await chat.restart()
    await chat.restart(after=30 * DAY)
    await link(chat, kick, viewer(chat, "twitch", "Mia"))
    assert await name_of(youtube) == ("A YouTube viewer", "")


@pytest.mark.parametrize("mode", ["barrage", "race"])
async def test_kept_out_it_plays_and_wins_nothing_even_through_a_link(chat, studio, mode):
    await chat.set("youtube.rewards", "off")
    youtube = [viewer(chat, "youtube", f"Y{n}") for n in range(4)]
    kick, partner = [viewer(chat, "kick", f"K{n}") for n in range(4)], viewer(chat, "twitch", "Y0")
    await link(chat, youtube[0], partner)
    await studio.set(countdown=1, reload=1)
    await studio.runner.start(mode, 8 if mode == "barrage" else 20)
    for each in (youtube + kick) * 4:
        await each.send("!fire")
    await studio.finish()
    async with studio.page() as page:
        event = page.of_type(mode)[-1]["event"]
    results = event["results"]
    assert (event.get("totals") or event["field"])["points"] == results["paid"], "the top bar's"
    theirs = [each for each in results["standings"] if each["name"].startswith(MARKS["youtube"])]
    assert [(each["points"], each["unpaid"]) for each in theirs] == [(0, True)] * 4
    assert any(each["score"] for each in theirs)
    assert results["paid"] == await studio.ledger() == sum([await k.points() for k in kick]) > 0
    rows = await chat.host.db.rows(
        "SELECT platform FROM progress JOIN accounts ON id = account WHERE xp"
    )
    assert {row[0] for row in rows} == {"kick"}


async def test_kept_out_it_cannot_enter_a_giveaway_and_chat_is_told(chat, studio):
    await chat.set("youtube.rewards", "off")
    await studio.mod.send("!giveaway start A poster")
    assert "The chat on YouTube can't enter." in chat.unasked[-1].text
    for where in ("youtube", "kick"):
        await viewer(chat, where, "Maria").send("!play")
    assert studio.runner.report().players == 1


async def test_kept_out_its_votes_count_and_get_no_share(chat, studio):
    await chat.set("youtube.rewards", "off")
    await studio.mod.send("!cota crowd")
    for where in ("youtube", "kick"):
        await viewer(chat, where, "Maria").send("!red")
    assert sum(chat.host.crowds.ballot(chat.community).counts) == 2
    await studio.wait(21)
    rows = await chat.host.db.rows("SELECT platform FROM accounts WHERE platform != 'house'")
    assert {row[0] for row in rows} - {"api"} == {"kick"}
