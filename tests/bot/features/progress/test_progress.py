import sqlite3
from pathlib import Path

import pytest

from bot.host.events import payout
from config.words import Words
from games.achievements import ACHIEVEMENTS, BITS
from games.progress import LEVEL_STARTS, STEP, WIN_XP, level_of, xp_for
from tests.bot.features.barrage.studio import Studio
from tests.bot.features.daily.plays import play
from tests.bot.features.progress.players import (
    DAY,
    HOUR,
    achievements,
    erase,
    link,
    profile,
    unlink,
    xp,
)
from tests.chat import DISCORD, TWITCH
from tests.events import settle
from tests.released.replay import person, reopened
from tests.rigging import finish_yahtzee


@pytest.fixture
def ann(chat):
    return chat.viewer("Ann", channel=TWITCH)


@pytest.fixture
def also_ann(chat):
    return chat.viewer("Annie", channel=DISCORD)


def test_the_rules_keep_what_the_store_counts_on():
    assert [level_of(each) for each in (0, 49, 50, 149, 150, 10**9)] == [1, 1, 2, 2, 3, 50]
    assert {start % STEP for start in LEVEL_STARTS} == {0}
    games = {each.game or "other" for each in ACHIEVEMENTS}
    most = max(xp_for(game, "won", is_event=e) for game in games for e in (True, False))
    assert most + WIN_XP < STEP
    assert 30 <= len(BITS) == len(ACHIEVEMENTS) < 63
    assert (BITS["lift_off"], BITS["part_of_the_show"]) == (1, 2**38), "add new ones at the end"
    assert len({Words()(f"achievement.{name}.title") for name in BITS}) == len(BITS)


async def test_an_event_gives_xp_to_those_who_play_and_its_closing_line_says_what_is_new(chat):
    studio, talker = Studio(chat), chat.viewer("Talker")
    for _ in range(2):
        await studio.start(duration=2, hits=1)
        (ann,) = await studio.crowd(1, volleys=2)
        await talker.send("hello"), await talker.send("!move left")
        await studio.wait(12)
    assert chat.unasked[1].text.endswith("New achievements: Unwrapped and Lift-off for Viewer0!")
    assert chat.unasked[3].text.endswith("\nViewer0 has reached level 2!")
    assert (await xp(ann), await xp(talker)) == (60, 0)
    await chat.restart()
    await studio.start(countdown=30)
    await ann.send("!fire")
    await studio.wait(0.1)
    assert [rocket["level"] for rocket in (await studio.reload())["rockets"]] == [2]


async def test_a_finished_table_gives_xp_and_a_quit_or_an_empty_stop_gives_none(
    chat, ann, monkeypatch
):
    # The coach's review comes from a thread, so before or after the news.
    monkeypatch.setattr("bot.features.yahtzee.coach.reviewable", lambda _: [])
    await ann.say("!yahtzee solo")
    await ann.say("!yahtzee quit")
    await settle(chat, "barrage", {ann: 0}, "stopped")
    assert (await xp(ann), await achievements(ann)) == (0, set())
    await ann.say("!yahtzee solo")
    await finish_yahtzee(ann)
    await chat.clock.advance(2)
    assert (await xp(ann), chat.unasked[-1].text) == (25, "New achievement: Full Card for Ann!")


async def test_the_announcements_can_be_turned_off_and_obey_the_filter(chat, ann):
    await chat.set("barrage.blocked_words", "ann")
    key = await settle(chat, "race", {ann: 1}, "finished")
    (line,) = chat.host.events.after_event
    assert line(chat.community, key) == "New achievement: On the Grid for A viewer!"
    await chat.set("progress.announce", "off")
    assert line(chat.community, await settle(chat, "boss", {ann: 1})) == ""


async def test_a_wallet_has_one_cap_a_day_whatever_is_linked_unlinked_or_erased(
    chat, ann, also_ann
):
    await chat.set("progress.daily_xp", 100)
    await settle(chat, "barrage", {ann: 1})
    await link(ann, also_ann)
    for _ in range(3):
        await settle(chat, "barrage", {also_ann: 1})
    assert (await xp(ann), await xp(also_ann), chat.community.people.level(also_ann.player)) == (
        100,
        100,
        2,
    )
    await unlink(also_ann)
    await settle(chat, "barrage", {ann: 1, also_ann: 1})
    assert (await xp(ann), await xp(also_ann)) == (30, 70)
    assert [chat.community.people.level(each.player) for each in (ann, also_ann)] == [1, 2]
    await link(ann, also_ann)
    await erase(also_ann)
    await settle(chat, "barrage", {ann: 1})
    assert (await xp(ann), await xp(also_ann)) == (30, 0)
    await chat.clock.advance(DAY)
    await settle(chat, "barrage", {ann: 1})
    assert await xp(ann) == 60


@pytest.mark.parametrize("at_once", [1, 1000])
async def test_accounts_linked_in_mid_event_get_its_xp_once(
    chat, ann, also_ann, monkeypatch, at_once
):
    monkeypatch.setattr(payout, "PAID_AT_ONCE", at_once)
    await link(ann, also_ann)
    await settle(chat, "barrage", {ann: 1, also_ann: 1})
    assert await xp(ann) == 30
    await settle(chat, "barrage", {ann: 0, also_ann: 1}, "stopped")
    assert (await xp(ann), chat.community.people.level(ann.player)) == (50, 2)


async def test_linking_adds_up_what_both_have_had_of_the_days_cap(chat, ann, also_ann):
    await chat.set("progress.daily_xp", 70)
    await settle(chat, "barrage", {ann: 1, also_ann: 1})
    await link(ann, also_ann)
    await link(ann, also_ann)
    await settle(chat, "barrage", {ann: 1})
    assert await xp(also_ann) == 70


async def test_a_streak_counts_streams_and_forgives_one(chat, ann):
    other, streaks = chat.viewer("Other"), []
    for plays in (2, 1, 0, 1, 0, 0, 0, 1):
        for _ in range(plays):
            await settle(chat, "barrage", {ann: 1})
            await chat.clock.advance(HOUR)
        await settle(chat, "barrage", {other: 1})
        streaks.append((await profile(ann)).streak)
        await chat.restart(after=3 * DAY)
    assert streaks == [1, 2, 2, 3, 3, 3, 0, 1]
    assert "back_again" in await achievements(ann)


async def test_games_while_the_stream_is_off_are_no_stream_to_miss(chat, ann, also_ann):
    await settle(chat, "barrage", {ann: 1})
    await chat.twitch_says(live=False)
    for _ in range(4):
        await chat.clock.advance(DAY)
        await settle(chat, "barrage", {also_ann: 1})
    assert [(await profile(each)).streak for each in (ann, also_ann)] == [1, 0]


async def test_each_kind_of_achievement_is_earned_when_it_is_due_and_not_before(
    chat, ann, monkeypatch
):
    monkeypatch.setattr(payout, "PAID_AT_ONCE", 3)
    crowd = {chat.viewer(f"V{n}"): 10 - n for n in range(10)}
    await settle(chat, "barrage", dict(list(crowd.items())[:4]), heat=4)
    assert await achievements(next(iter(crowd))) == {"lift_off", "unwrapped"}
    await settle(chat, "barrage", {ann: 15} | crowd, heat=5, target="golden_car")
    first, third, fourth = [await achievements(each) for each in (ann, *list(crowd)[1:3])]
    assert fourth == {"lift_off", "unwrapped", "heatwave", "gold_rush"}
    assert (third - fourth, first - third) == ({"podium"}, {"top_gun", "sharpshooter"})
    for mode in ("boss", "tug", "race"):
        assert "all_rounder" not in await achievements(ann)
        await settle(chat, mode, {ann: 1}, "lost")
    assert await achievements(ann) - first == {
        "face_off",
        "team_player",
        "on_the_grid",
        "all_rounder",
    }


async def test_a_settlement_that_fails_leaves_no_level_in_memory(chat, ann):
    await settle(chat, "barrage", {ann: 1})

    async def fail(*_):
        raise sqlite3.OperationalError("full")

    chat.host.settlements.on_settled(fail)
    with pytest.raises(sqlite3.Error):
        await settle(chat, "barrage", {ann: 1})
    assert (await xp(ann), chat.community.people.level(ann.player)) == (30, 1)
    await chat.restart()  # Which pays it from its checkpoint, if that was saved.
    assert await xp(ann) == 30


async def test_a_profile_is_one_line_and_a_picture(chat, ann):
    await settle(chat, "barrage", {chat.viewer("Best"): 9, ann: 4})
    reply = await ann.say("!profile")
    assert reply.text == (
        "Ann is at level 1. Level 2 is 20 XP away. 40 points, number 2 this season, "
        "2 of 39 achievements. Try next: Face-off (fight a boss)."
    )
    assert "Lift-off, Unwrapped" in reply.picture.alt
    assert (await chat.app.draw(reply.picture)).startswith(b"\x89PNG")


async def test_with_no_stream_a_profile_has_the_dailys_streak_and_the_skin(chat, also_ann):
    for _ in range(2):
        chat.clock.jumped += DAY
        await play(also_ann)
    plain = await also_ann.say("!profile")
    assert "2 dailies in a row" in plain.text
    assert "Daily streak: 2" in plain.picture.alt
    chat.community.people.wear(also_ann.player, "shark")
    assert (await also_ann.say("!profile")).picture.draw() != plain.picture.draw()


async def test_players_from_before_start_with_what_their_results_would_have_given(tmp_path):
    async with reopened(
        Path(__file__).parents[3] / "released" / "0.1.0", tmp_path / "data"
    ) as chat:
        db, expected = chat.host.db, {}
        results = await db.rows(
            "SELECT platform, name, game, ending FROM results JOIN accounts AS a ON a.id = account"
        )
        votes_and_events = await db.rows(
            """SELECT platform, name, game, won, played, score FROM totals
            JOIN accounts ON id = account WHERE game IN ('barrage', 'crowd')"""
        )
        for platform, name, game, ending in results:
            gain = xp_for(game, ending, is_event=False) + WIN_XP * (ending == "won")
            expected[platform, name] = expected.get((platform, name), 0) + gain
        for platform, name, game, won, played, _ in votes_and_events:
            gain = played * xp_for(game, "", is_event=game == "barrage") + WIN_XP * won
            expected[platform, name] = expected.get((platform, name), 0) + gain
        for _ in ("at first", "after a restart"):
            rows = await chat.host.db.rows(
                "SELECT platform, name, xp FROM progress JOIN accounts ON id = account WHERE xp"
            )
            assert {(p, n): gain for p, n, gain in rows} == {k: v for k, v in expected.items() if v}
            await chat.restart()
        assert len(rows) > 3
        platform, name, *_ = next(row for row in votes_and_events if row["game"] == "barrage")
        veteran = person(chat, f"{platform}:{name}")
        assert ("lift_off" in await achievements(veteran), (await profile(veteran)).streak) == (
            True,
            1,
        )
