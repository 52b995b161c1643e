"""Emotes from 7TV and the like, as the page draws them."""

from tests.bot.adapters.emotes.conftest import go_on_stream, services  # noqa: F401
from tests.browser.studio import until
from tests.chat import TWITCH
from tests.standins.emotes import picture, seventv

# ruff: noqa: F811

GREEN, BLUE, MAGENTA, YELLOW = (
    (0, 100, 0, 255),
    (0, 0, 255, 255),
    (255, 0, 255, 255),
    (201, 203, 5, 255),
)


async def test_an_emote_moves_wears_a_hat_and_leaves_with_a_panic(services, studio, context):
    services.on_7tv(*map(seventv, ("moves", "still", "Gone")), seventv("hat", outer=1))
    services.draw("moves", picture(GREEN, BLUE, duration=300))
    services.draw("still", picture(YELLOW))
    services.draw("hat", picture(MAGENTA, size=(14, 56)))
    await context.add_init_script("delete window.ImageDecoder")  # As at an address on the network.
    await go_on_stream(studio.chat)
    await studio.open()
    await until(lambda: studio.chat.community.emotes)
    await studio.begin()
    await studio.chat.viewer("Bob", channel=TWITCH).send("moves hat still Gone nice")
    await studio.play_until(lambda: studio.has("nice"), step=0.3)
    await studio.play(3)
    seen = set()

    async def colours():
        counted = (await studio.pixels()).getcolors(2**24)
        return {colour for count, colour in counted if count > 80} & {GREEN, BLUE, MAGENTA, YELLOW}

    async def has_shown_both_frames():
        seen.add(frozenset(await colours()))
        return {frozenset((each, MAGENTA, YELLOW)) for each in (GREEN, BLUE)} <= seen

    await until(has_shown_both_frames)
    text = await studio.text()
    assert ("Gone" in text, "moves" in text) == (True, False)

    await studio.mod.send("!mod panic")
    await studio.drops("nice")
    assert not await colours()
