"""From Twitch chat, through twitchio and the simulation, to the overlay and the ledger."""

from tests.bot.adapters.twitch.stream import Stream
from tests.browser.studio import Studio, until
from tests.standins.twitch.payloads import user_id

VIEWERS = [f"viewer{number}" for number in range(300)]
REWARD, BONUS = 10, 7
OPEN_SKY = (0, 416, 1920, 880)  # Where nothing but bullets is drawn.
LEDGER = "SELECT user_id, amount FROM ledger JOIN accounts ON accounts.id = ledger.account"


async def test_300_viewers_fire_and_are_paid_for_their_hits(tmp_path, page):
    async with Stream(tmp_path / "data") as stream:
        await stream.start()
        twitch = stream.twitch
        await page.set_viewport_size({"width": 960, "height": 540})
        async with Studio(stream.chat, page) as studio:
            await studio.open()
            for key, value in {
                "countdown": 1,
                "hits": 200,
                "reward": REWARD,
                "bonus": BONUS,
            }.items():
                await stream.chat.set(f"barrage.{key}", value)
            await twitch.chat("streamer", "!barrage start 20")
            await until(lambda: studio.runner.active)
            await studio.play(3)
            await studio.shows("18")

            async def bullets():
                return (await studio.pixels()).crop(OPEN_SKY).getbbox()

            assert not await bullets()
            for login in VIEWERS:
                line = await twitch.chat(login, "!fire", colour="#1E90FF")
            await twitch.deliver(line)
            await stream.catch_up()
            await studio.play(0.4)
            await until(bullets)
            await studio.shows("viewer")

            report = await studio.play_to_the_end()
            await studio.shows(f"Chat wins {report.paid:,} points")

        assert (report.ending, report.shooters, report.bullets) == ("down", 300, 900)
        scores = {
            login: await studio.runner.score(stream.viewer(login).player, "barrage")
            for login in VIEWERS
        }
        hits = {user_id(login): score.score for login, score in scores.items() if score.score}
        assert sum(hits.values()) == report.hits >= 200
        paid = dict.fromkeys(hits, 0)
        for user, amount in await stream.host.db.rows(LEDGER):
            paid[user] += amount
        assert paid == {user: count * REWARD + BONUS for user, count in hits.items()}
        assert sum(paid.values()) == report.paid

        await studio.play(5)
        await twitch.wait_for(f"Points won: {report.paid:,}, among")
        assert len([line for line in twitch.said if "@streamer" not in line]) == 2
