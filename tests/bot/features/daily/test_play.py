"""One day of the daily challenge."""

import json
import re

import pytest

from bot.adapters.web import BRIDGED
from bot.model.message import Role, Via
from bot.store.export import export
from bot.store.export_format import Format
from config.model import CommunityConfig, Config
from games.luck import Luck
from games.turns import Ending
from games.yahtzee.rivals import Level
from tests.bot.features.daily.plays import ask, finish, is_dealt, play
from tests.chat import DISCORD, TWITCH
from tests.games.yahtzee.test_daily import RULES, ending
from tests.rigging import rig
from tests.totals import lifetime_totals

SHARE = r"Daily Jan 15, 2027: (\d+) [🟩🟨⬛]{13} 🔥1"


def seed(viewer):
    return viewer.table("daily").state.seed


async def test_everyone_gets_the_same_dice_in_private_even_after_a_restart(chat, ann, bob):
    first = await ask(ann, "daily")
    assert first.private
    assert not [choice for choice in first.choices if not choice.command.startswith("daily ")]
    await chat.restart()
    cy = chat.viewer("Cy")
    for other in (bob, cy):
        assert (await ask(other, "daily")).picture.alt.replace(
            other.player.name, "Ann"
        ) == first.picture.alt
    assert seed(ann) == seed(bob) == seed(cy)
    assert seed(ann) not in repr(first)
    assert (await ann.click(first, "daily roll")).private
    assert "1 roll left" in (await ask(ann, "daily")).text


async def test_another_community_has_other_dice(chat):
    await chat.app.configure(Config((CommunityConfig("main", {}), CommunityConfig("other", {}))))
    seeds = set()
    for community in chat.host.communities:
        chat.community = community
        await ask(cy := chat.viewer("Cy"), "daily")
        seeds.add(seed(cy))
    assert len(seeds) == 2


async def test_it_pays_half_the_score_under_its_own_name_and_is_played_once(chat, ann):
    end = await play(ann, well=True)
    score = int(re.search(SHARE, end.text)[1])
    assert f"You scored {score}, and so did Steady Bot" in end.text
    assert await ann.points() == score // 2
    totals = await lifetime_totals(chat.host.db, chat.community.id, ann.player)
    assert totals == {"daily": (1, 0, score, score // 2)}
    again = await ask(ann, "daily")
    assert (again.board, again.private) == (None, True)
    assert "number 1 of 1" in again.text
    assert chat.host.tables.of(chat.community) == []


async def test_beating_the_rival_is_a_win(chat, ann):
    seeds = map(str, range(100))
    lucky = next(s for s in seeds if RULES.outcome(ending(s, Level.EASY), 0).ending is Ending.WON)
    await ask(ann, "daily")
    rig(ann, "daily", seed=lucky, board=RULES.set_up(1, Luck(lucky)).board)
    assert "and beat Steady Bot" in (await finish(ann, Level.EASY)).text
    assert (await lifetime_totals(chat.host.db, chat.community.id, ann.player))["daily"].won == 1


async def test_what_is_shared_is_public_and_has_only_a_score_and_squares(ann):
    assert "no finished daily" in (await ask(ann, "daily share")).text
    shared = await ann.click(await play(ann), "daily share")
    assert not shared.private
    assert re.fullmatch(f"Here is how Ann did:\n{SHARE}", shared.full_text)
    assert [choice.command for choice in shared.choices] == ["daily play"]


async def test_the_board_has_those_who_finished_and_are_not_barred(chat, ann, bob, tia):
    assert "Nobody has finished" in (await ask(ann, "daily top")).text
    cy, di, ed = (chat.viewer(name, channel=DISCORD) for name in ("Cy", "Di", "Ed"))
    for viewer, well in ((ann, False), (bob, True), (cy, True), (tia, False)):
        await play(viewer, well=well)
    await ask(di, "daily")
    await ask(ed, "daily")
    await ask(ed, "daily quit")

    async def board():
        return re.sub(r": \d+", "", (await ask(ann, "daily top")).text).splitlines()[1:]

    own = ["Own dice, in chat:", "1. Tia"]
    assert await board() == [
        "Same dice:",
        "1. Bob",
        "2. Cy",
        "3. Ann",
        "You are number 3 of 3.",
        *own,
    ]
    await chat.viewer("Boss", Role.ADMIN, DISCORD).say("!admin bar Bob")
    assert await board() == ["Same dice:", "1. Cy", "2. Ann", "You are number 2 of 2.", *own]


@pytest.mark.parametrize("channel", [TWITCH, BRIDGED], ids=["twitch", "bridged"])
async def test_a_chat_that_everybody_reads_never_sees_the_shared_dice(chat, ann, channel):
    await ask(ann, "daily")
    tia, uma = (chat.viewer(name, channel=channel) for name in ("Tia", "Uma"))
    assert "Type !daily play" in (await tia.say("!daily")).text
    assert tia.table("daily") is None
    assert not (await tia.say("!daily play")).private
    await uma.say("!daily play")
    assert len({seed(ann), seed(tia), seed(uma)}) == 3
    assert "1 roll left" in (await tia.say("!keep none")).text
    assert "1 roll left" in (await tia.say("!daily")).text


async def test_twitch_points_to_discord_only_where_it_can_be_played_there(chat, tia):
    assert "Discord" not in (await tia.say("!daily")).text
    await chat.app.configure(Config((CommunityConfig("main", {"discord": "5"}),)))
    for channels, points_there in (("all", True), ("twitch 100", True), ("twitch", False)):
        await chat.set("daily.channels", channels)
        assert ("on Discord" in (await tia.say("!daily")).text) == points_there


async def test_a_secret_game_is_not_shown_where_it_is_asked_for_in_public(chat, ann):
    assert (await ann.say("!daily")).choices[0].command == "daily play"
    assert ann.table("daily") is None
    await ask(ann, "daily")
    board = await ask(cy := chat.viewer("Cy"), "daily")
    cy.channel = BRIDGED
    for viewer in (ann, cy):
        before = viewer.table("daily")
        for typed in ("!daily", "!daily show", "!daily roll", "!roll", "!daily quit"):
            assert not [reply for reply in await viewer.send(typed) if reply.board]
        assert viewer.table("daily") == before
    assert "a secret" in (await cy.click(board, "daily roll")).text


async def test_there_is_no_hint_review_or_overlay(chat):
    cy, mod = chat.viewer("Cy"), chat.viewer("Mod", Role.MOD)
    await cy.say("!daily")
    assert "has no hints" in (await cy.say("!hint")).text
    for typed in ("!mod show cy", "!mod show cy daily"):
        assert "never shown on the overlay" in (await mod.say(typed)).text
    await finish(cy)
    assert "no finished game" in (await cy.say("!yahtzee review")).text
    await chat.clock.advance(60)
    assert not [reply for reply in chat.unasked if reply.board or "Review" in reply.text]


async def test_a_mod_ends_a_secret_game_only_by_name_and_nothing_of_it_is_said(chat, ann):
    mod = chat.viewer("Mod", Role.MOD, DISCORD)
    await ask(ann, "daily")
    assert (await mod.say("!mod end all")).refused
    assert not (await mod.say("!mod end ann")).refused
    assert not [reply for reply in chat.unasked if reply.board]
    assert not await is_dealt(ann)


async def test_plain_moves_go_to_a_game_of_yahtzee_first(tia):
    await tia.say("!yahtzee solo")
    assert "!daily keep 6 6" in (await tia.say("!daily play")).brief
    await tia.say("!score chance")
    await tia.say("!daily keep none")
    yahtzee, daily = (tia.table(game).state.board for game in ("yahtzee", "daily"))
    assert (yahtzee.round, yahtzee.rolls_left, daily.round, daily.rolls_left) == (2, 2, 1, 1)


async def test_a_full_chat_uses_up_no_try(chat, tia):
    await chat.set("twitch.tables", 0)
    assert not await is_dealt(tia)
    await chat.set("twitch.tables", 1)
    assert await is_dealt(tia)


@pytest.mark.parametrize("typed", ["daily tpo", "daily top monday", "daily play tomorrow"])
async def test_unclear_words_use_up_no_try(ann, typed):
    assert (await ann.say(typed, via=Via.SLASH)).refused
    assert ann.table("daily") is None


async def test_the_export_has_each_daily_and_no_seed(chat, ann, tia, tmp_path):
    await ask(ann, "daily")
    secret = seed(ann)
    await finish(ann, Level.NORMAL)
    await tia.say("!daily play")
    paths = export(chat.data_dir, tmp_path, Format.JSON).paths
    done, begun = json.loads((tmp_path / "dailies.json").read_text("utf-8"))
    told = [
        (row["name"], row["day"], row["dice"], row["ending"], row["streak"])
        for row in (done, begun)
    ]
    assert told == [
        ("Ann", "2027-01-15", "shared", "finished", 1),
        ("Tia", "2027-01-15", "own", None, None),
    ]
    assert (done["score"] // 2, done["rounds"].split()) == (await ann.points(), ["same"] * 13)
    assert not [path for path in paths if secret in path.read_text("utf-8")]


async def test_a_streams_chat_is_told_whom_the_daily_is_against(chat):
    first = await chat.viewer("Nina", channel=TWITCH).say("!daily play")
    assert "Steady Bot plays the same dice" in first.brief
