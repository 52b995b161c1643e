import pytest

from bot.host.events.supporters import FRESH, MAX_WAITING, SECONDS
from bot.model.moderation import Banned
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption, Sub, Tip


def fan(name, login=""):
    return Player("twitch", name.lower(), name, login)


def thanked(page):
    """Each thank-you as it was last shown."""
    shown = (frame["thanks"] for frame in page.of_type("thanks"))
    return {(each["kind"], each["name"]): each["amount"] for each in shown if each}


async def test_supporters_wait_for_the_next_countdown_and_are_thanked_once(studio):
    for support in (
        Raid(40, fan("Ann")),
        Sub(fan("Bob")),
        Redemption("x"),
        Tip(500),
        GiftedSubs(5, fan("Cy")),
    ):
        studio.runner.support(support)
    async with studio.page() as page:
        await studio.wait(60)
        await studio.mod.send("!barrage test")
        await studio.wait(5)
        assert thanked(page) == {}
        await studio.start(countdown=15)
        await studio.wait(15)
        assert thanked(page) == {
            ("raid", "Ann"): 40,
            ("sub", "Bob"): 1,
            ("tip", ""): 500,
            ("gift", "Cy"): 5,
        }
        await studio.finish()
        page.frames.clear()
        await studio.start(countdown=15)
        await studio.wait(5)
        assert thanked(page) == {}


async def test_a_hundred_gifts_are_one_thank_you_and_one_crate_that_pays_nobody(studio):
    await studio.start(duration=30)
    await studio.wait(2)
    async with studio.page() as page:
        for _ in range(100):
            studio.runner.support(GiftedSubs(1, fan("Ann")))
            await studio.wait(0.02)
        report = await studio.finish()
    assert thanked(page) == {("gift", "Ann"): 100}
    assert [(each["kind"], each["power"]) for each in page.all("moments")] == [("crate", "double")]
    assert (report.paid, page.of_type("thanks")[-1]["thanks"]) == (0, None)


@pytest.mark.parametrize(("how", "name"), [("filter", "plainlogin"), ("panic", ""), ("ban", "")])
async def test_a_supporters_name_is_shown_only_if_it_may_be(chat, studio, how, name):
    await studio.start(countdown=15)
    studio.runner.support(Sub(fan("Spoiler", "plainlogin")))
    await studio.wait(1)
    async with studio.page() as page:
        assert thanked(page) == {("sub", "Spoiler"): 1}
        page.frames.clear()
        if how == "filter":
            await studio.set(blocked_words="spoiler")
        elif how == "panic":
            await studio.mod.send("!mod panic")
        else:
            chat.moderate(Banned("spoiler"), "twitch")
        await studio.wait(0.1)
        assert thanked(page) == {("sub", name): 1}


async def test_too_many_are_thanked_together_and_old_ones_not_at_all(studio):
    studio.runner.support(Sub(fan("Yesterday")))
    await studio.wait(FRESH + 1)
    for number in range(1000):
        studio.runner.support(Sub(fan(f"Fan{number}")))
    async with studio.page() as page:
        await studio.start(countdown=60)
        await studio.wait((MAX_WAITING + 2) * SECONDS)
    assert len(thanked(page)) <= MAX_WAITING + 1
    assert sum(thanked(page).values()) == 1000
    assert ("sub", "Yesterday") not in thanked(page)
