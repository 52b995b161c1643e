"""Hints, odds, reviews and computer rivals."""

import asyncio
import re
import threading
from decimal import Decimal

import pytest

from bot.features.yahtzee import coach, solver_cache
from render.tunes import Tune
from tests.games.test_cota import cards
from tests.rigging import cota_answer, finish_yahtzee, rig, rig_dice


async def said_unasked(chat):
    async with asyncio.timeout(60):
        while not chat.unasked:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return chat.unasked.pop()


async def test_a_hint_names_the_best_move_and_keeps_the_game_off_the_leaderboards(chat):
    ann = chat.viewer("Ann")
    assert await ann.send("!hint") == []
    board = await ann.say("!yahtzee solo")
    rig_dice(ann, "11666")
    hint = await ann.click(board, "hint")
    assert hint.private
    assert "Keep 6 6 6 (!keep 6 6 6)" in hint.text
    assert "265.1" in hint.text
    assert "marked as helped" in hint.text
    await chat.restart()
    assert not (await ann.click(board, "roll")).private, "a hint spends no button"
    assert "not on the leaderboards: Ann." in (await finish_yahtzee(ann)).text
    assert "Nobody" in (await ann.say("!leaders yahtzee")).text
    assert "with help" in (await ann.say("!yahtzee stats")).text
    assert await ann.points() > 0


async def test_a_hint_is_only_for_the_player_to_move_and_marks_only_them(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    assert (await bob.say("!hint")).text == "It is Ann's turn."
    await ann.say("!hint")
    await finish_yahtzee(ann, bob)
    leaders = (await ann.say("!leaders yahtzee")).text
    assert ("Bob" in leaders, "Ann" in leaders) == (True, False)


async def test_a_review_follows_each_game_and_can_be_asked_for(chat):
    ann = chat.viewer("Ann")
    assert "no finished game" in (await ann.say("!yahtzee review")).text
    await ann.say("!yahtzee solo")
    rig_dice(ann, "66666")
    await finish_yahtzee(ann)
    review = await said_unasked(chat)
    title, worst, *others = review.hint.splitlines()
    assert (title, len(others)) == ("Costliest choices:", 2)
    assert worst.startswith(
        "Round 1, 2 rolls left, dice 6 6 6 6 6. Took 0 in Ones. Better: 50 in Yahtzee. Cost: "
    )
    assert review.text.startswith("Review for Ann: par 254.6, luck ")
    assert (await chat.app.draw(review.picture)).startswith(b"\x89PNG")
    par, luck, skill = map(Decimal, re.findall(r"[-+]?\d+\.\d", review.text))
    assert f"Best: {int(par + luck + skill)}." in (await ann.say("!yahtzee stats")).text
    assert (par + luck + skill) % 1 == 0
    assert (await ann.say("!yahtzee review")).text == review.text
    await ann.say("!yahtzee solo")
    await ann.say("!yahtzee quit")
    assert "played to its end" in (await ann.say("!yahtzee review")).text


@pytest.mark.parametrize(("level", "name"), [("easy", "Rookie Bot"), ("", "Steady Bot")])
async def test_a_game_against_the_computer(chat, level, name):
    ann = chat.viewer("Ann")
    await ann.say(f"!yahtzee bot {level}")
    mine, theirs, turn, _dice = (await ann.say("!score chance")).text.splitlines()
    assert mine.startswith("Scored: Ann")
    assert theirs.startswith(f"Then {name} rolls ")
    assert turn == "Round 2 of 13: Ann's turn."
    await chat.restart()
    end = await finish_yahtzee(ann)
    assert (f"The winner is {name}!" in end.text, end.sound) == (True, Tune.SAD)
    assert name not in (await ann.say("!leaders")).text + (await ann.say("!leaders yahtzee")).text
    await ann.say("!yahtzee again")
    assert [seat.player.name for seat in ann.table("yahtzee").seats] == ["Ann", name]


async def test_play_never_waits_for_the_solver(chat, monkeypatch):
    built = threading.Event()
    load = coach.load_or_build
    monkeypatch.setattr(
        coach, "load_or_build", lambda folder, gently: built.wait() and load(folder)
    )
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee bot perfect")
    assert "Total for Perfect Bot" in (await finish_yahtzee(ann)).text
    assert not chat.unasked
    built.set()
    assert "Review for Ann" in (await said_unasked(chat)).text


async def test_rivals_fill_a_lobby_but_never_host_it_or_play_on_alone(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 4")
    assert "easy, normal and perfect" in (await ann.say("!yahtzee bot godlike")).text
    await ann.say("!yahtzee bot easy")
    await bob.say("!yahtzee join")
    assert "Only the host" in (await bob.say("!yahtzee bot")).text
    assert "Bob, Rookie Bot." in (await ann.say("!yahtzee quit")).text
    assert "Rookie Bot 2" in (await bob.say("!yahtzee bot easy")).text
    await bob.say("!yahtzee start")
    assert "already have a game" in (await bob.say("!yahtzee bot")).text
    assert (await bob.say("!yahtzee quit")).board.over
    assert list(chat.host.tables.repository) == []


async def test_cota_odds_count_the_unseen_cards_and_mark_the_game(chat):
    ann = chat.viewer("Ann")
    assert "no game" in (await ann.say("!cota odds")).text
    await ann.say("!cota play")
    dealt = cards("KS 3H 9S 5D 4H")
    rig(ann, "cota", deck=dealt + tuple(c for c in ann.table("cota").state.deck if c not in dealt))
    await ann.say("!red")
    assert "Black 25/51 (49%), Red 26/51 (51%)" in (await ann.say("!cota odds")).text
    await ann.say("!red")
    assert (await ann.say("!cota odds")).text == "The odds: Over 43/50 (86%), Under 4/50 (8%)."
    while ann.table("cota"):
        await ann.say(f"!{cota_answer(ann, right=True)}")
    assert await ann.points() == 50
    assert "Nobody" in (await ann.say("!leaders cota")).text


@pytest.mark.parametrize(("level", "is_hurried"), [("perfect", True), ("easy", False)])
async def test_the_table_is_hurried_as_a_perfect_rival_sits_down(
    chat, monkeypatch, level, is_hurried
):
    awaited = threading.Event()
    monkeypatch.setattr(solver_cache, "_awaited", awaited)
    monkeypatch.setattr(coach, "load_or_build", lambda *_, **__: None)
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee 3")
    await ann.say(f"!yahtzee bot {level}")
    assert awaited.is_set() is is_hurried
