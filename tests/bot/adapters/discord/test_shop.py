"""A reward that asks for text: by the slash command, and by the modal."""

import pytest

from bot.adapters.discord.controls import ANSWER
from bot.adapters.discord.text import escape
from bot.model.message import Role
from bot.model.players import Player
from tests.shopping import fund


@pytest.fixture
async def ann(server):
    boss, ann = server.chat.viewer("Boss", Role.ADMIN), server.member("ann")
    await boss.say("!admin shop add Song 100 ask: Which song?")
    await fund(server.chat, 250, Player("discord", str(ann.id), "ann"))
    return ann


async def buy_button(server, ann):
    offer = (await ann.slash(server.games, "shop", reward="song")).response.message
    return await ann.click(offer, label="Buy for 100 points")


async def test_the_button_opens_a_modal_that_buys_even_after_a_restart(server, ann):
    shown = await buy_button(server, ann)
    assert (shown.modal["title"], await server.points(ann)) == ("100 points: Song", 250)
    assert "Which song?" in str(shown.modal)
    await server.restart()
    sold = await ann.submit_modal(shown, {ANSWER: "Sorry"})
    assert 'Your answer: "Sorry"' in sold.response.content
    assert not sold.response.ephemeral
    assert await server.points(ann) == 150


async def test_a_modal_buys_only_at_the_price_that_it_showed(server, ann):
    shown = await buy_button(server, ann)
    await server.chat.viewer("Boss", Role.ADMIN).say("!admin shop change song price: 200")
    assert "is now 200" in (await ann.submit_modal(shown, {ANSWER: "Hey"})).response.content


async def test_a_blank_answer_is_told_in_words(server, ann):
    answer = await ann.submit_modal(await buy_button(server, ann), {ANSWER: "\u200b"})
    assert "needs your answer" in answer.response.content
    assert await server.points(ann) == 250


async def test_the_slash_command_takes_the_text_or_asks_for_it(server, ann):
    text = "**Hey** @everyone and !fire"
    sold = await ann.slash(server.games, "buy", reward="Song", text=text)
    assert escape(text) in sold.response.content
    await ann.submit_modal(await ann.slash(server.games, "buy", reward="Song"), {ANSWER: "Two"})
    poor = await ann.slash(server.games, "buy", reward="Song")
    assert (poor.modal, "and you have 50" in poor.response.content) == (None, True)
    mod = server.member("mod", manage_messages=True)
    assert escape(text) in (await mod.slash(server.games, "mod queue")).response.content
