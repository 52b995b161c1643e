"""Joining a tug, and what chat hears of it."""

import io

import pytest
from PIL import Image

from bot.features.tug.presenter import COLOURS
from bot.model.message import Via
from tests.chat import DISCORD

RED, BLUE = COLOURS


async def colours(studio):
    await studio.wait(0.1)
    return {rocket["name"]: rocket["colour"] for rocket in (await studio.event())["rockets"]}


async def test_a_viewer_picks_a_team_once_or_joins_the_smaller(studio, chat):
    await studio.start()
    await chat.viewer("Ann").send("!fire BLUE!")
    await chat.viewer("Bob").send("!fire laser for blue")
    await chat.viewer("Cy").send("!fire bluer")
    await chat.viewer("Di").send("!play")
    await chat.viewer("Ann").send("!fire red")
    assert await colours(studio) == {"Ann": BLUE, "Bob": BLUE, "Cy": RED, "Di": RED}
    assert "A tug starts in 1 s. Players: Red 2, Blue 2." in studio.runner.status()
    assert (await chat.viewer("Ann").say("!event me")).text == (
        "Your team is the blue one, on the right. So far you have 0 hits, for 0 points."
    )


async def test_discord_has_a_button_for_each_team(studio, chat):
    await studio.start(volleys=2)
    (opening,), ann = chat.unasked, chat.viewer("Ann", channel=DISCORD)
    assert [choice.label for choice in opening.choices] == ["Fire for Red", "Fire for Blue"]
    assert [(await ann.click(opening, f"fire {t}")).text for t in ("blue", "red", "blue")] == [
        "You fired for the blue team. Keep firing!",
        "You can't change teams, so you fired for the blue team.",
        "You have used all your volleys.",
    ]


async def test_a_full_event_turns_a_newcomer_away(studio, chat, monkeypatch):
    monkeypatch.setattr("games.shooting.rockets.MAX_SHOOTERS", 1)
    await studio.start()
    await studio.crowd(1)
    reply = await chat.viewer("Late", channel=DISCORD).say("fire red", via=Via.BUTTON)
    assert reply.text == "This event is full. Join the next one!"
    await studio.finish()
    assert studio.runner.report().players == 1


async def test_the_opening_teaches_only_what_works(studio, chat):
    await chat.set("chat.commands", "fire=off")
    await studio.start()
    assert "!fire" not in chat.unasked[0].text
    assert chat.unasked[0].text.endswith("Type !play to join in.")


async def test_a_rocket_moves_only_after_joining_and_only_on_its_side(studio, chat):
    await studio.start()
    ann = chat.viewer("Ann")
    await ann.send("!move 10")
    assert await colours(studio) == {}
    for text in ("!fire red", "!move 100"):
        await ann.send(text)
    await studio.wait(0.1)
    assert 800 < (await studio.event())["rockets"][0]["x"] < 960


async def test_computers_are_labelled_even_in_a_panic_and_never_paid(studio, chat):
    await studio.start()
    (ann,) = await studio.crowd(1, volleys=5)
    await studio.wait(1.5)
    chat.on_air.set_panic(True)
    names = sorted(rocket["name"] for rocket in (await studio.event())["rockets"])
    assert names == ["", "Computer", "Computer", "Computer"]
    await studio.finish()
    assert len((await studio.event())["results"]["standings"]) == 1
    assert await studio.ledger() == await ann.points() > 0


async def test_the_closing_names_the_team_and_the_winning_shot(studio, chat):
    await studio.start()
    for text in ["!fire blue"] * 5:
        await chat.viewer("Ann").send(text)
        await chat.viewer("Amy").send(text)
    for name in ("Bob", "Ben"):
        for text in ("!fire red", "!aim -60"):
            await chat.viewer(name).send(text)
    closing = await studio.closing()
    assert closing.text.startswith("Team Blue wins the tug! Winning shot: A")
    assert "Team Blue wins!" in closing.picture.alt
    assert Image.open(io.BytesIO(closing.picture.draw())).width == 900
    assert "Team Blue won the last tug" in studio.runner.status()
    report = studio.runner.report()
    assert (report.ending, report.figures["red"], report.figures["blue"]) == ("blue", 2, 2)
    await studio.wait(20)
    assert (await chat.viewer("Bob").say("!event me")).text == "You won 0 points with 0 hits."


@pytest.mark.parametrize(
    ("stop", "said", "last"),
    [
        (False, "Nobody played the tug.", "Nobody played the last tug."),
        (True, "The tug was stopped.", "The last tug was stopped (points paid: 0)."),
    ],
)
async def test_one_without_a_winner_says_so(studio, stop, said, last):
    await studio.start()
    if stop:
        await studio.mod.send("!event stop")
    closing = await studio.closing()
    assert closing.text == said
    assert closing.picture.draw().startswith(b"\x89PNG")
    assert last in studio.runner.status()
