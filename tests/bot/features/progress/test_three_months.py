"""Three months over a change of daylight saving, beside a tally of our own."""

import csv
import sys
import time
from collections import Counter, defaultdict
from random import Random

import pytest

from bot.store.export import export
from bot.store.export_format import Format
from games.progress import level_of
from tests.bot.features.progress.players import HOUR, bar, erase, link, unlink, xp
from tests.chat import DISCORD, TWITCH
from tests.events import settle

CAP = 100

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs to change the time zone")


@pytest.fixture(params=[("Europe/Berlin", 2), ("America/New_York", 9)], ids=["spring", "autumn"])
def first_month(request, monkeypatch):
    zone, month = request.param
    monkeypatch.setenv("TZ", zone)
    time.tzset()
    yield month
    monkeypatch.undo()
    time.tzset()


class Channel:
    """Its viewers by their ids, and what each of them should have."""

    def __init__(self, chat):
        self.chat = chat
        self.playing = {n: chat.viewer(n, channel=TWITCH) for n in ("ann", "bob", "cy", "di", "ed")}
        self.playing["annie"] = chat.viewer("annie", channel=DISCORD)
        self.xp, self.today, self.months = Counter(), Counter(), defaultdict(Counter)
        self.podiums = {}

    def wallet(self, user):
        people = self.chat.community.people
        return [each.id for each in people.wallet(people.as_one(self.playing[user].player))]

    async def change(self, day):
        viewers = self.playing
        match day:
            case 10:
                await link(viewers["ann"], viewers["annie"])
            case 20:
                viewers["bob"] = self.chat.viewer("Roberta", channel=TWITCH, user_id="bob")
            case 35:
                await bar(viewers.pop("cy"))
            case 45:
                await erase(viewers["di"])
                for counts in (self.xp, *self.months.values()):
                    del counts["di"]
                self.podiums = {
                    month: [each for each in best if each[0] != "di" or month == max(self.podiums)]
                    for month, best in self.podiums.items()
                }
            case 70:
                await unlink(viewers["annie"])

    async def play(self, chance):
        day = time.strftime("%Y-%m-%d", time.localtime(self.chat.clock.now()))
        users = {self.wallet(user)[0]: user for user in chance.sample(sorted(self.playing), 4)}
        scores = {user: chance.randrange(1, 4000) for user in users.values()}
        await settle(self.chat, "barrage", {self.playing[user]: n for user, n in scores.items()})
        for user, score in scores.items():
            before = max(self.today[each, day] for each in self.wallet(user))
            self.xp[user] += (gain := min(30, CAP - before))
            self.today |= Counter({(each, day): before + gain for each in self.wallet(user)})
            self.months[day[:7]][user] += 10 * score
        wallets = Counter()
        for user in self.playing:
            wallets[self.wallet(user)[0]] += self.months[day[:7]][user]
        self.podiums[day[:7]] = wallets.most_common(3)


async def test_nothing_is_awarded_twice_or_lost_and_the_export_has_it_all(
    chat, first_month, tmp_path
):
    chance, channel, clock = Random(first_month), Channel(chat), chat.clock
    await chat.set("progress.daily_xp", CAP)
    await chat.set("barrage.every", 0)
    for day in range(95):
        # A stream over midnight, with Chatcade off since the last one or left running.
        wait = time.mktime((2027, first_month, 1 + day, 22, 30, 0, 0, 0, -1)) - clock.now()
        await (clock.advance(wait) if day % 10 == 9 else chat.restart(after=wait))
        await clock.advance(60)
        await channel.change(day)
        for _ in range(chance.choice((0, 2, 7))):
            await channel.play(chance)
            await clock.advance(HOUR / 3)

    assert {user: await xp(viewer) for user, viewer in channel.playing.items()} == {
        user: channel.xp[user] for user in channel.playing
    }
    assert CAP in channel.today.values()
    announced = [reply.text for reply in chat.unasked if "is over!" in reply.text]
    assert len(announced) == len(set(announced)) == 3

    export(chat.data_dir, tmp_path / "out", Format.CSV)

    def sheet(name):
        with (tmp_path / "out" / f"{name}.csv").open(encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    exported = {row["user_id"]: (int(row["xp"]), int(row["level"])) for row in sheet("progress")}
    assert exported == {user: (gain, level_of(gain)) for user, gain in channel.xp.items()}
    for month in sorted(channel.podiums)[:3]:
        rows = (
            row for row in sheet("seasons") if row["season"] == month and int(row["place"]) <= 3
        )
        assert [(row["user_id"], int(row["points"])) for row in rows] == channel.podiums[month]
    earned = Counter((row["name"], row["achievement"]) for row in sheet("achievements"))
    assert (earned["Roberta", "demolition"], set(earned.values())) == (1, {1})
