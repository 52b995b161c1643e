import time
from random import Random

import pytest

from bot.features.seasons.calendar import Season
from bot.model.message import Role
from bot.store import ranks
from bot.store.ladders import ladder_of
from tests.bot.features.barrage.studio import Studio
from tests.bot.features.progress.players import DAY, bar, erase, link, profile
from tests.chat import DISCORD, TWITCH
from tests.events import settle


@pytest.fixture
async def players(chat):
    """January 2027 has them in this order."""
    viewers = [chat.viewer(name, channel=TWITCH) for name in ("Ann", "Bob", "Cy", "Di")]
    await chat.set("barrage.every", 0)
    await settle(chat, "barrage", dict(zip(viewers, (9, 7, 5, 1), strict=True)))
    return viewers


def closings(chat):
    return [reply.text for reply in chat.unasked if "is over!" in reply.text]


async def test_spending_and_gifts_change_no_rank(chat, players):
    ann, *_, di = players
    admin = chat.viewer("Boss", Role.ADMIN)
    await admin.say("!admin shop add Mug price: 90")
    assert not (await ann.say("!buy mug")).refused
    await admin.say("!admin points di 5000")
    assert (await di.say("!season")).text == (
        "This season (January 2027) ends in 17 days. You are number 4, with 10 points earned. "
        "Leaders: 1. Ann (90), 2. Bob (70), 3. Cy (50), 4. Di (10)."
    )
    assert (await di.say("!leaders")).text.endswith("You are number 1, with 5,010.")
    assert "You are" not in (await ann.say("!leaders")).text


@pytest.mark.parametrize("period", ["all", "2027-01"])
async def test_everyones_own_place_is_their_place_in_the_list(chat, period):
    chance = Random(2)
    crowd = [chat.viewer(f"V{n}", channel=(TWITCH, DISCORD)[n % 2]) for n in range(60)]
    await settle(chat, "barrage", {viewer: chance.randrange(6) for viewer in crowd})
    for first in range(0, 24, 2):
        await link(*chance.sample(crowd[first : first + 2], 2))
    for viewer in (crowd[0], crowd[5], *crowd[30:36]):
        await bar(viewer)
    db, community = chat.host.db, chat.community

    async def check():
        listed = dict(await ranks.top(db, community, period, 100))
        assert len(listed) > 25
        for viewer in crowd:
            own = await ranks.rank_of(db, community, viewer.player, period)
            assert own == listed.get(community.people.as_one(viewer.player))

    await check()
    await settle(chat, "barrage", dict.fromkeys([*crowd[40:50], chat.viewer("New")], 3))
    await chat.viewer("Boss", Role.ADMIN).say("!admin points v41 -5000")
    await check()
    await erase(crowd[49])
    await settle(chat, "barrage", {crowd[50]: 9})
    await check()


async def test_a_rank_follows_a_new_length_of_season(chat, players):
    *_, di = players
    await ladder_of(chat.host.db, chat.community.id, "2027-Q1")
    await chat.set("season.length", "quarter")
    assert "You are number 4," in (await di.say("!season")).text
    assert (await di.say("!top season")).text == "!season shows the leaders of this season."


async def test_it_closes_at_midnight_once_with_a_podium_and_lasting_medals(chat, players):
    ann, *_, di = players
    await chat.restart(after=16 * DAY)
    async with Studio(chat).page() as page:
        await chat.clock.advance(
            Season.at(chat.community, chat.clock.now()).ends - chat.clock.now() - 1
        )
        assert closings(chat) == []
        await chat.clock.advance(2)
        podium = page.of_type("podium")[-1]["podium"]
        assert [each["name"] for each in podium["standings"]] == ["Ann", "Bob", "Cy", "Di"]
        await chat.clock.advance(30)
        assert page.of_type("podium")[-1]["podium"] is None
    await chat.restart(after=40 * DAY)
    async with Studio(chat).page() as page:
        await chat.clock.advance(60)
        assert [frame["podium"] for frame in page.of_type("podium")] == [None]
    (closing,) = closings(chat)
    assert "(January 2027) is over! The winners: 1. Ann (90), 2. Bob (70), 3. Cy (50)." in closing
    assert "1 season medal" in (await ann.say("!profile")).text
    assert "medal" not in (await di.say("!profile")).text
    assert (await profile(ann)).rank is None


async def test_one_that_ended_while_chatcade_was_off_waits_for_an_overlay(chat, players):
    await chat.restart(after=100 * DAY)
    await chat.clock.advance(600)
    assert len(closings(chat)) == 1
    await chat.restart()
    async with Studio(chat).page() as page:
        await chat.clock.advance(25)
        assert page.of_type("podium")[-1]["podium"]["title"] == "January 2027"
    assert len(closings(chat)) == 1


async def test_a_start_under_next_years_date_takes_no_season_away(chat, players):
    ann, *_, di = players
    chat.clock.jumped = 365 * DAY
    await chat.restart()
    chat.clock.jumped = 0
    await chat.restart()
    await settle(chat, "barrage", {di: 20})
    assert "medal" not in (await ann.say("!profile")).text
    await chat.restart(after=20 * DAY)
    await chat.clock.advance(60)
    assert "The winners: 1. Di (210), 2. Ann (90)" in closings(chat)[-1]


@pytest.mark.parametrize(
    ("length", "title", "days", "points"),
    [("week", "Week of Jan 18, 2027", 7, 30), ("quarter", "Q1 2027", 73, 120)],
)
async def test_another_length_counts_the_days_that_it_covers(
    chat, players, length, title, days, points
):
    ann, also_ann = players[0], chat.viewer("Annie", channel=DISCORD)
    await link(ann, also_ann)
    await chat.clock.advance(3 * DAY)
    await settle(chat, "barrage", {ann: 1})
    await chat.set("season.length", length)
    await chat.clock.advance(1)
    await settle(chat, "barrage", {also_ann: 2})
    text = (await ann.say("!season")).text
    assert f"({title}) ends in {days} days. You are number 1, with {points} points" in text
    assert (f"1. Ann ({points})" in text, closings(chat)) == (True, [])
    await chat.restart(after=days * DAY)
    await chat.clock.advance(60)
    assert f"({title}) is over! The winners: 1. Ann ({points})" in closings(chat)[0]


@pytest.mark.parametrize("length", ["week", "month", "quarter"])
async def test_every_day_is_in_one_season(chat, length):
    await chat.set("season.length", length)
    for now in range(1_798_000_000, 1_835_000_000, DAY):
        season = Season.at(chat.community, now)
        assert Season.named(season.period) == season
        assert time.strftime("%Y-%m-%d", time.localtime(now)) in season.days
        assert (
            Season.at(chat.community, season.ends - 1)
            == season
            != Season.at(chat.community, season.ends)
        )


async def test_the_standings_source_follows_play_and_panic_and_is_no_overlay(chat, players):
    studio = Studio(chat)
    async with studio.page(chat.host.overlays.standings(chat.community)) as page:
        await settle(chat, "barrage", {players[3]: 20})
        await chat.clock.advance(5)
        assert [(row["name"], row["points"]) for row in page.frames[-1]["rows"][:2]] == [
            ("Di", 210),
            ("Ann", 90),
        ]
        assert not chat.overlay.showing
        await studio.mod.send("!mod panic")
        await chat.clock.advance(0)
        assert {row["name"] for row in page.frames[-1]["rows"]} == {""}
