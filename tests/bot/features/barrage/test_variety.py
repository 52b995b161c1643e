"""The varied barrage, which follows a community's first event."""

from itertools import pairwise

import pytest

from bot.features.shooting.typed import read_weapon
from bot.model.moderation import Banned
from games.shooting.weapons import Weapon


@pytest.fixture
async def studio(studio):
    await studio.start()
    await studio.mod.send("!barrage stop")
    await studio.wait(20)
    return studio


def details(studio):
    return studio.runner.report().details


async def play(studio, *, volleys, viewers=20):
    """One that a crowd wins with 5 volleys each, and loses with none. Gives the results."""
    await studio.start(duration=6)
    await studio.crowd(viewers, volleys)
    async with studio.page() as page:
        await studio.finish()
        await studio.wait(6)
    return page.of_type("results")[0]["results"]


async def lose(studio):
    await studio.start(duration=4)
    for viewer in await studio.crowd(5, volleys=4):
        await viewer.send("!move 100"), await viewer.send("!aim 60")
    await studio.finish()
    await studio.wait(6)


async def test_the_first_event_is_plain_and_the_next_is_announced_with_its_twist(studio, chat):
    assert details(studio) == {"target": "car"}
    assert [choice.command for choice in chat.unasked[0].choices] == ["fire"]
    await studio.start()
    opening, twist = chat.unasked[-1], details(studio)["twist"].replace("_", " ").capitalize()
    assert f"The twist: {twist}. The heat is 0, and the record is 0." in opening.text
    assert "!fire laser" in opening.hint
    assert [choice.command for choice in opening.choices] == ["fire", "fire laser", "fire bomb"]
    assert f"The twist: {twist}." in (await chat.viewer("Ann").say("!barrage")).text


@pytest.mark.parametrize(("variety", "kinds"), [("on", {"laser", "bomb"}), ("off", set())])
async def test_weapons_work_typed_and_clicked_but_not_in_the_plain_game(
    studio, chat, variety, kinds
):
    await studio.start(variety=variety, duration=30)
    async with studio.page() as page:
        await chat.viewer("Ann").send("!fire LASER")
        await chat.viewer("Cy").send("!fire at will")
        if kinds:
            assert (
                "on its way" in (await chat.viewer("Bo").click(chat.unasked[-1], "fire bomb")).text
            )
        await studio.wait(3)
    assert {shot.get("kind") for shot in page.all("shots")} - {"critical"} == {None, *kinds}


@pytest.mark.parametrize(
    ("typed", "weapon"),
    [
        ("Laser!", Weapon.LASER),
        ("láser 2", Weapon.LASER),
        ("the bombs \U000e0000", Weapon.BOMB),
        ("bomb laser", Weapon.BOMB),
        ("2", Weapon.VOLLEY),
        ("bombastic", Weapon.VOLLEY),
    ],
)
def test_any_word_but_a_weapon_is_ignored(typed, weapon):
    assert read_weapon(typed) is weapon


async def test_heat_follows_wins_and_losses_across_restarts_and_plain_events(studio, chat):
    results = await play(studio, volleys=5)
    assert (results["ending"], results["heat"]) == ("down", {"level": 1, "record": 1})
    blow = f"{results['finalBlow']['name']} landed the final blow."
    assert f"{blow} The heat rises to 1, a new record!" in chat.unasked[-1].text
    assert "Heat 0" in chat.unasked[-1].picture.alt
    assert await studio.ledger() == results["paid"]

    await studio.set(variety="off")
    await lose(studio)
    await chat.restart()
    await studio.start(variety="on")
    assert (await studio.reload())["setup"]["heat"] == {"level": 1, "record": 1}
    await studio.mod.send("!barrage stop")
    assert (await play(studio, volleys=0))["heat"] == {"level": 1, "record": 1}

    await lose(studio)
    assert "The heat drops to 0. The record is 1." in chat.unasked[-1].text


async def test_no_twist_comes_twice_running_even_with_a_plain_event_between(studio):
    twists = []
    for variety in ["on", "off"] * 20:
        await studio.start(variety=variety)
        await studio.mod.send("!barrage stop")
        twists += [details(studio)["twist"]] if variety == "on" else []
    assert all(one != other for one, other in pairwise(twists))


async def test_fixed_hits_are_exact_and_leave_the_heat_out(studio):
    await studio.start(hits=17)
    await studio.crowd(30, volleys=3)
    report = await studio.finish()
    assert (report.ending, report.hits) == ("down", 17)
    assert {"heat", "next_heat"}.isdisjoint(details(studio))


async def test_a_picture_as_the_gift_always_rides_the_cart(studio, chat):
    await chat.set("overlay.gift", "logo.png")
    for _ in range(4):
        await studio.start()
        assert (await studio.reload())["setup"]["target"] == "car"
        await studio.mod.send("!barrage stop")


@pytest.mark.parametrize(
    ("chosen", "seconds", "volleys"), [(None, 60, 5), (None, 180, 17), (3, 20, 3), (3, 120, 6)]
)
async def test_a_longer_event_has_more_volleys(studio, chat, chosen, seconds, volleys):
    await studio.set(duration=60, reload=10, **({"volleys": chosen} if chosen else {}))
    await studio.mod.send(f"!barrage start {seconds}")
    assert f"You have {volleys} volleys." in chat.unasked[-1].text


async def test_a_ban_takes_the_name_off_the_final_blow(studio, chat):
    await studio.start(hits=1)
    await studio.crowd(1, volleys=4)
    await studio.finish()
    assert (await studio.reload())["results"]["finalBlow"]["name"] == "Viewer0"
    chat.moderate(Banned("viewer0"))
    assert (await studio.reload())["results"]["finalBlow"]["name"] == "A viewer"
    await studio.wait(6)
    assert "A viewer landed the final blow." in chat.unasked[-1].text


async def test_stand_ins_show_off_the_weapons_in_a_test_that_leaves_the_heat_alone(studio):
    async with studio.page() as page:
        await studio.mod.send("!barrage test")
        await studio.finish()
    results = page.of_type("results")[0]["results"]
    assert {"laser", "bomb"} & {shot.get("kind") for shot in page.all("shots")}
    assert (results["ending"], results["heat"], details(studio)) == (
        "down",
        None,
        {"target": "car"},
    )
