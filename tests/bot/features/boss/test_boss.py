"""A boss fight as chat, the buttons and the overlay meet it."""

import pytest

from bot.features.boss.presenter import read_side
from bot.model.message import Role
from games.boss.weak_points import Side
from tests.bot.features.barrage.studio import Studio

NAMES = {"dragon": "Queen Cinder", "kraken": "Captain Inkbeard", "robot": "Lord Lag"}


@pytest.fixture
def studio(chat):
    return Studio(chat)


async def start(studio, seconds=20, **settings):
    """With a countdown of 1 s, a strike is marked and a weak point open from the start."""
    await studio.set(**{"countdown": 1, "reload": 1} | settings)
    await studio.mod.send(f"!event start boss {seconds}")
    await studio.wait(0.1)
    return studio.chat.unasked[-1]


async def on_screen(studio):
    async with studio.page() as page:
        return page.of_type("boss")[-1]["event"]


async def finish(studio):
    await studio.finish()
    await studio.wait(6)
    return studio.chat.unasked[-1]


async def test_it_lasts_two_minutes_unless_asked_and_names_its_boss(studio):
    await studio.mod.send("!event start boss")
    event = await on_screen(studio)
    name = NAMES[event["setup"]["boss"]]
    assert (event["duration"], event["volleys"], event["setup"]["shields"]) == (120, 11, 4)
    assert studio.chat.unasked[-1].text.startswith(f"Boss fight! {name} attacks in 15 s.")
    assert f"{name} attacks in 15 s, with 0 shooters" in (await studio.mod.say("!event")).text


async def test_a_length_out_of_range_is_refused_with_the_right_form(studio):
    reply = await studio.mod.say("!event start boss 10")
    assert reply.text == "Choose a length from 20 to 180 seconds, such as !event start boss 60."


async def test_a_win_names_the_final_blow_and_the_next_boss_is_another_and_hotter(studio):
    await start(studio)
    first = (await on_screen(studio))["setup"]["boss"]
    ann = studio.chat.viewer("Ann")
    for _ in range(20):
        await ann.send("!fire")
    closing = await finish(studio)
    assert closing.text.startswith(
        f"Victory! You beat {NAMES[first]}. Ann landed the final blow. The heat rises to 1"
    )
    assert f"Chat beat {NAMES[first]}" in closing.picture.alt
    assert f"You won {await ann.points()} points" in (await ann.say("!event me")).text
    assert f"Last time chat beat {NAMES[first]}" in (await ann.say("!event")).text

    await studio.chat.restart()
    await start(studio)
    setup = (await on_screen(studio))["setup"]
    assert setup["boss"] != first
    assert setup["heat"] == {"level": 1, "record": 1}


async def test_a_typed_shield_is_silent_and_shows_on_the_rocket_and_the_rest_are_struck(studio):
    await start(studio)
    (zone, *_) = (await on_screen(studio))["facts"]["mark"]["zones"]
    place = (sum(zone) / 2 - 86) / 17.48
    ann, bob = await studio.crowd(2)
    for viewer in (ann, bob):
        await viewer.send(f"!move {place:.1f}")
    assert await ann.send("!SHIELD please") == []
    await studio.wait(0.1)
    facts = (await on_screen(studio))["facts"]
    assert (facts["shielded"], facts["raised"]) == ([0], 1)

    await studio.wait(19.9)
    facts = (await on_screen(studio))["facts"]
    assert (facts["mark"], facts["shielded"], facts["jammed"]) == (None, [], [1])
    assert "got away with" in (await finish(studio)).text
    figures = studio.runner.report().figures
    assert (figures["shielded"], figures["struck"]) == (1, 1)


async def test_each_button_says_what_came_of_it(studio):
    opening = await start(studio, 24, reload=2)
    ann, bob = studio.chat.viewer("Ann"), studio.chat.viewer("Bob")
    assert "No weak point is open" in (await ann.click(opening, "aim left")).text
    await studio.wait(3)
    side = Side((await on_screen(studio))["facts"]["weak"]["side"])
    wrong = next(each for each in Side if each is not side)
    answers = [
        await ann.click(opening, command)
        for command in ("shield", f"aim {wrong.name.lower()}", f"aim {side.name.lower()}")
    ]
    assert all(answer.private for answer in answers)
    assert [answer.text for answer in answers] == [
        "Your shield is up until the strike has landed.",
        "The weak point is on another side. Your rocket aims by itself.",
        "You are locked on to the weak point. Now fire!",
    ]
    await ann.send("!aim lfet")
    await studio.wait(0.1)
    assert (await on_screen(studio))["facts"]["locked"] == [0]
    await studio.wait(18)
    assert (await ann.click(opening, "shield")).text == "You have used all your shields."
    assert "that shield was wasted" in (await bob.click(opening, "shield")).text


async def test_a_shield_that_is_turned_off_is_not_taught(studio):
    await studio.chat.viewer("Owner", Role.ADMIN).say("!admin command shield off")
    opening = await start(studio)
    assert "shield" not in opening.full_text + str(opening.choices)
    assert "shield" not in (await on_screen(studio))["works"]


async def test_a_shield_in_a_barrage_or_in_no_event_does_nothing(studio):
    ann = studio.chat.viewer("Ann")
    assert await ann.send("!shield") == []
    await studio.start()
    assert await ann.send("!shield") == []
    assert (await studio.finish()).shooters == 0


async def test_a_test_run_shows_a_strike_a_weak_point_and_every_phase(studio):
    async with studio.page() as page:
        await studio.mod.send("!event test boss")
        await studio.finish()
    assert {"strike", "weak", "phase", "final_blow"} <= {m["kind"] for m in page.all("moments")}
    assert any(tick.get("facts", {}).get("shielded") for tick in page.of_type("tick"))


@pytest.mark.parametrize(
    ("side", "typed"),
    [
        (Side.LEFT, ["left", "LEFT!!", "ｌｅｆｔ", "-20", "left 10"]),
        (Side.MIDDLE, ["middle", "mid", "Center", "centre pls", "up", "0"]),
        (Side.RIGHT, ["right", "right x3", "45"]),
        (None, ["", "auto", "banana"]),
    ],
)
def test_a_side_is_read_from_what_people_type(side, typed):
    assert [read_side(text) for text in typed] == [side] * len(typed)
