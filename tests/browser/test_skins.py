"""A skin from the shop, on the overlay."""

from bot.model.message import Role
from tests.browser.studio import until
from tests.browser.test_overlay_show import count
from tests.shopping import rich

ALIEN_GREEN = (0x6F, 0xE8, 0x4B)
USER_PANEL = (0, 956, 1920, 1080)


async def test_a_bought_skin_shows_on_the_rocket_until_it_is_taken_off(studio):
    chat = studio.chat
    await chat.viewer("Boss", Role.ADMIN).say("!admin shop add skin: saucer price: 100")
    ann = await rich(chat, "Ann")
    await ann.say("!buy saucer")
    await studio.open()
    await studio.begin(duration=60, hits=10_000)

    async def alien_is(seen):
        await ann.send("!fire")
        await studio.play(1.5)
        await studio.shows("Ann")

        async def matches():
            green = count((await studio.pixels()).crop(USER_PANEL), ALIEN_GREEN, within=6)
            return green > 30 if seen else green == 0

        await until(matches)

    await alien_is(seen=True)
    await ann.say("!skin off")
    await alien_is(seen=False)
