from tests.bot.features.progress.players import DAY
from tests.browser.studio import until
from tests.events import settle


async def test_the_standings_source_shows_the_leaders_and_then_draws_nothing_more(chat, studio):
    await settle(chat, "barrage", {chat.viewer("<b>Ann"): 9, chat.viewer("Bob"): 7})
    await studio.page.goto(f"{studio.address}&show=standings")
    await studio.play_until(lambda: studio.has("1<b>Ann902Bob70"), step=1)
    assert await studio.has("January 2027")
    assert not await studio.is_drawing()
    assert not chat.overlay.pages
    await studio.mod.send("!mod panic")
    await studio.drops("Ann")
    assert await studio.has("90")


async def test_the_podium_of_a_closed_season_comes_and_goes(chat, studio):
    await chat.set("barrage.every", 0)
    await settle(chat, "barrage", {chat.viewer("Ann"): 9, chat.viewer("Bob"): 7})
    chat.clock.jumped = 20 * DAY
    await studio.open()
    await until(lambda: chat.overlay.showing)
    await studio.play(21)
    await studio.shows("Season champions", "January 2027", "Ann190", "Bob270")
    await studio.play(21)
    await studio.comes_to_rest()
