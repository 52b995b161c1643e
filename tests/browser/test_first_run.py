"""The home page, from `chatcade start` on an empty folder."""

from functools import partial

import pytest
from playwright.async_api import expect

from bot.adapters import PLATFORMS
from bot.app import open_app
from bot.store.backups import Occasion, back_up
from tests.bot.adapters.obs.conftest import obs  # noqa: F401
from tests.bot.cli.conftest import discord, twitch, youtube  # noqa: F401
from tests.bot.store.folders import give, points_in
from tests.browser.owner import Owner
from tests.browser.studio import until
from tests.chat import Chat
from tests.contracts.toy_platform import Pigeon
from tests.standins.discord_loopback import ENOUGH, TOKEN
from tests.standins.youtube import KEY

# ruff: noqa: F811

MOST_CLICKS, INSTALLERS_CLICKS = 8, 2
CHANNEL = "The Twitch channel"
BROKEN = '# Mine.\n[discord]\ntoken = "hunter2\n[barrage]\nrewrad = 5\nbonus = "lots"\n'
MENDED = '# Mine.\n[discord]\ntoken = ""\n[barrage]\nreward = 5\n# bonus = "lots"\n'


@pytest.fixture
async def owner(tmp_path, page, twitch, discord, obs, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    async with Owner(tmp_path / "Zoë's data", page, opened) as owner:
        yield owner


async def test_one_name_and_a_few_clicks_put_an_event_on_air(
    owner, context, twitch, obs, monkeypatch
):
    platforms = (*PLATFORMS, Pigeon().platform)
    monkeypatch.setattr("bot.cli.live.open_app", partial(open_app, platforms=platforms))
    monkeypatch.setattr("bot.adapters.twitch.setup.packaged_client_id", lambda: twitch.client_id)
    owner.write(".env", "CHATCADE_BARRAGE_COUNTDOWN=1\nCHATCADE_STREAM_DELAY=0")  # To save time.
    page = owner.page
    await owner.start()
    await expect(page.get_by_label(CHANNEL)).to_be_focused()
    await page.keyboard.type("https://www.twitch.tv/Streamer")
    await owner.press("Continue")
    await owner.sees("Say something in your chat")
    for name, text in (("ann", "<b>hello</b> there"), ("bob", "fuck this"), ("cy", "Let's play!")):
        await twitch.chat(name, text)
    await owner.sees("<b>hello</b> there", "Let's play!")
    assert "bob" not in await owner.on_screen()

    await owner.press("Connect to OBS and add the overlay")
    await expect(page.get_by_role("button", name="Next")).to_be_visible()
    assert obs.scenes["Game"]
    source = await context.new_page()  # As OBS opens it.
    await source.set_viewport_size({"width": 320, "height": 180})
    await source.goto((owner.data_dir / "overlay.html").as_uri())
    await page.bring_to_front()
    await owner.press("Next")
    await owner.press("Start my first event")
    await owner.sees("is on air", "Showing in OBS", "Reading chat")
    assert owner.clicks == 4 <= MOST_CLICKS - INSTALLERS_CLICKS
    await source.close()

    async def fire():
        await twitch.chat(f"viewer{next(viewers)}", "!fire")
        answer = await page.request.get(f"{owner.url}/api/v1/barrage", headers=headers)
        return (await answer.json())["hits"]

    viewers, headers = iter(range(10**6)), {"Authorization": f"Bearer {owner.tokens.control}"}
    await until(fire)
    shown = await owner.on_screen()
    assert not [t for t in (owner.tokens.control, owner.tokens.overlay, "key=") if t in shown]
    assert owner.tokens.control not in owner.opened[0]

    # A platform that the page has never heard of, and a sign-in with a packaged id.
    await owner.press("Add a loft")
    await owner.answer("The loft", "attic")
    await owner.sees("streamer, attic")
    twitch.oauth.approve_as = None
    async with context.expect_page() as tab:
        await owner.press("Sign in to Twitch")
    await (await tab.value).wait_for_url("**/activate?device-code=CODE0000")
    twitch.oauth.approve_as = "streamer"
    await owner.press("Done")
    await owner.sees("Chatcade speaks as streamer")
    assert twitch.client_id in owner.read("config.toml")

    await page.get_by_role("link", name="Open the control page").click()
    await expect(page.locator("#panic")).to_be_visible()
    await owner.quit()
    assert sum(points_in(owner.data_dir / "chatcade.db").values()) > 0


@pytest.mark.parametrize(
    ("is_live", "hint"), [(False, "once you are live"), (True, "Say something in your chat")]
)
async def test_youtube_alone_asks_for_a_line_only_while_it_is_live(youtube, owner, is_live, hint):
    if is_live:
        youtube.go_live()
    owner.write(".env", f"CHATCADE_YOUTUBE_API_KEY={KEY}\nCHATCADE_YOUTUBE_CHANNEL=@streamer")
    await owner.start()
    await owner.sees(hint)


@pytest.mark.logs_errors
async def test_broken_files_slips_back_a_reload_and_a_restart_lose_nothing(
    owner, page, browser, twitch, discord, caplog
):
    await mend_the_files(owner, browser)
    await give_the_channel(owner, page)
    await sign_in(owner, page, twitch)
    await add_discord(owner, discord)
    await choose_triggers_and_bots(owner, page, twitch)
    await check_and_disconnect(owner, page)
    assert owner.read("config.toml").startswith(MENDED)
    errors = [each.getMessage() for each in caplog.records if each.levelname == "ERROR"]
    assert [each for each in errors if "can't start yet" not in each] == []


async def mend_the_files(owner, browser):
    async with Chat(owner.data_dir) as chat:
        await give(chat, "Ann", 70)
    database = owner.data_dir / "chatcade.db"
    back_up(owner.data_dir, Occasion.DAILY, 1e9)
    points = points_in(database)
    database.write_bytes(b"not a database" * 100)
    owner.write("config.toml", BROKEN)
    await owner.start()
    await owner.sees("There is a mistake in config.toml", "line 3")
    assert "hunter2" not in await owner.on_screen()

    stranger = await browser.new_page()
    await stranger.goto(owner.opened[0])  # Its key has been used.
    await expect(stranger.get_by_role("heading")).to_have_text("This page is locked")
    await stranger.close()

    await owner.answer("Line 3", 'token = ""')
    await owner.sees("Did you mean barrage.reward?")
    await owner.answer("Line 5", "reward = 5")
    await owner.sees("barrage.bonus must be")
    await owner.press("Turn this setting off")
    await owner.sees("database is damaged")
    await owner.press("Restore this backup")
    await owner.sees("Let's get your chat playing")
    assert owner.read("config.toml") == MENDED
    assert points_in(database) == points != {}

    owner.write("config.toml", MENDED.replace("reward = 5", "reward = -5"))
    await owner.sees("Chatcade plays on")
    await owner.answer("Line 5", "reward = 5")
    await owner.sees("Let's get your chat playing")
    assert len(owner.opened) == 1


async def give_the_channel(owner, page):
    field = page.get_by_label(CHANNEL)
    await field.fill("kick.com/streamer")
    await expect(page.get_by_label("The Kick channel")).to_have_value("kick.com/streamer")
    await owner.press("Twitch")
    await owner.answer(CHANNEL, "my channel")
    await owner.sees("must be one channel's name")
    await page.reload()
    await expect(field).to_have_value("my channel")
    await owner.answer(CHANNEL, "@Streamer")
    await owner.sees("Put the games on your stream")
    await page.go_back()
    await expect(field).to_have_value("streamer")
    await owner.press("Continue")
    await owner.press("Skip for now")
    await owner.sees("nobody would see the event")


async def sign_in(owner, page, twitch):
    await owner.press("Sign in to Twitch")
    await owner.sees("Register Your Application")
    await owner.answer("The client id", "not-my-client-id")
    await owner.sees("doesn't accept the client id")
    twitch.oauth.confidential, twitch.oauth.approve_as = True, None
    await owner.answer("The client id", twitch.client_id)
    await owner.press("Register another")
    await owner.sees("Register a new application with the client type Public")
    assert twitch.requests["/oauth2/device"] == 2  # Both for the wrong id.
    twitch.oauth.confidential = False
    await owner.press("Continue")
    await owner.sees("Waiting for you")
    await page.reload()
    await owner.sees("Waiting for you")
    assert "CODE0000" not in await owner.on_screen()
    await owner.press("Show the code")
    await owner.sees("CODE0000")

    await owner.quit()
    await owner.sees("Chatcade isn't answering")
    twitch.oauth.approve_as = "gamebot"
    await owner.start(follow=False)
    await expect(page.get_by_label("The client id")).to_have_value(twitch.client_id)
    await owner.press("Continue")
    await owner.sees("Signed in as gamebot", "/mod gamebot")
    await owner.press("Done")
    await owner.sees("You're ready to play", "Chatcade speaks as gamebot")


async def add_discord(owner, discord):
    discord.servers = []
    await owner.press("Connect Discord")
    await owner.answer("The bot's token", "a-bad.bot.token")
    await owner.sees("Discord doesn't accept the bot token")
    await owner.answer("The bot's token", TOKEN)
    await owner.press("I have added it")
    await owner.sees("isn't in your server yet")
    await owner.press("Back")
    await owner.press("Change: Discord")
    discord.servers = [(1001, "The Den", ENOUGH), (1002, "The <i>Attic</i>", ENOUGH)]
    await owner.press("I have added it")
    await owner.press("The <i>Attic</i>")
    await owner.press("Done")


async def choose_triggers_and_bots(owner, page, twitch):
    await owner.press("Change: When events start")
    await page.get_by_label("When a raid brings at least … viewers").fill("lots")
    await owner.press("Done")
    await owner.sees("this must be a whole number")
    await owner.answer("When a raid brings at least … viewers", "12")
    await owner.sees("Saved.")
    await owner.press("Done")
    await owner.sees("about every 20 minutes and on a raid")
    await until(lambda: twitch.eventsub.listeners("streamer"))
    await twitch.chat("nightbot", "Follow the channel!")
    await owner.sees("nightbot is in your chat")
    await owner.press("Leave those words to it")
    await owner.press("Change: Other bots")
    await owner.press("No, Chatcade answers them")
    await owner.press("Done")
    await owner.sees("Chatcade answers words such as !points")


async def check_and_disconnect(owner, page):
    await owner.press("Finish without one")
    await owner.press("Check: Discord")
    await owner.sees("In The <i>Attic</i> its role has all that it needs")
    await owner.press("Change: Discord")
    await owner.sees("Keep the saved one")
    assert TOKEN not in await page.content() + await owner.on_screen()
    await owner.press("Disconnect")
    await page.locator("#ask .danger").click()
    await owner.sees("Connect Discord")
    assert TOKEN not in owner.read("config.toml")
