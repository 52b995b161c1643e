"""The daily challenge on Discord: a private board, and a post each day."""

import pytest

from config.errors import Problem
from tests.bot.adapters.discord.plays import control
from tests.bot.features.daily.plays import DAY
from tests.standins.discord import controls, menu, private, until


def posts(server, channel=None):
    return [m for m in server.public(channel) if "Here is the daily challenge" in m.content]


async def delivered(server):
    """Until all that the host has offered by now is posted or left out."""
    await server.clock.settle()
    sender = server.env.bot._sender
    await until(lambda: not any(sender._waiting.values()))


async def finish(server, member, board):
    while server.table(member, "daily"):
        box = menu(server.now(board))
        await member.select(board, [box.options[0].value], custom_id=box.custom_id)


async def test_it_is_played_in_one_private_message_past_its_token_and_a_restart(server):
    ann = server.member("ann")
    board = (await ann.slash(server.games, "daily")).response
    assert board.ephemeral
    assert "Hint" not in controls(server.now(board))
    await server.env.advance_time(3600)
    await ann.click(board, label="Roll (2 left)")
    assert "1 roll left" in server.now(board).content
    await server.restart()
    await ann.click(board, label="Roll (1 left)")
    assert "Choose a box" in server.now(board).content

    again = (await ann.slash(server.games, "daily")).response
    assert again.ephemeral
    assert "Choose a box" in again.content
    await finish(server, ann, again)
    assert "You scored" in server.now(again).content
    assert not [m for m in server.public() if m.attachments or "Dice" in m.content]
    shared = (await ann.click(again, label="Share")).response
    assert not shared.ephemeral
    assert "Here is how ann did" in shared.content


async def test_a_click_on_an_old_copy_changes_nothing_and_brings_it_up_to_date(server):
    ann = server.member("ann")
    old, new = [(await ann.slash(server.games, "daily")).response for _ in range(2)]
    await ann.click(new, label="Roll (2 left)")
    assert "earlier move" in private(await ann.click(old, label="Roll (2 left)"))
    assert "1 roll left" in server.now(old).content


async def test_quick_clicks_all_count_and_leave_the_newest_board(server):
    ann = server.member("ann")
    board = (await ann.slash(server.games, "daily")).response
    holds = [control(server, board, f"daily hold {position}") for position in range(1, 5)]
    server.latency = 0.01
    for custom_id in holds:
        server.press(ann, board, custom_id)
    await server.settle()
    assert sum(label.startswith("Held") for label in controls(server.now(board))) == 4


async def test_a_board_that_can_not_be_edited_comes_as_a_new_private_one(server):
    ann = server.member("ann")
    board = (await ann.slash(server.games, "daily")).response
    server.fail("PATCH", "/webhooks/*", 404, 10008)
    assert "1 roll left" in private(await ann.click(board, label="Roll (2 left)"))
    assert server.public() == []


async def test_a_typed_daily_gets_a_button_and_no_dice(server):
    ann = server.member("ann")
    await ann.send(server.games, f"{server.mention} daily")
    (invitation,) = server.public()
    assert (await ann.click(invitation, label="Play")).response.ephemeral
    for typed in ("daily", "daily show", "daily roll", "roll"):
        await ann.send(server.games, f"{server.mention} {typed}")
    assert not [message for message in server.public() if "Dice:" in message.content]


async def test_a_daily_outlives_its_channel(server):
    ann, lounge = server.member("ann"), server.guild.create_text_channel("lounge")
    await ann.slash(lounge, "daily")
    await server.delete_channel(lounge)
    assert "Round 1 of 13" in private(await ann.slash(server.games, "daily"))


async def test_it_is_posted_once_a_day_across_restarts_with_yesterdays_best(server):
    ann = server.member("ann")
    await server.chat.set("discord.daily_channel", server.games.mention)
    await delivered(server)
    (post,) = posts(server)
    await finish(server, ann, (await ann.click(post, label="Play")).response)
    await server.restart()
    await server.chat.set("cota.reward", 5)
    await delivered(server)
    assert len(posts(server)) == 1

    for _ in range(24):
        await server.clock.advance(DAY / 24)
        await delivered(server)
    _, second = posts(server)
    assert "Yesterday's best:" in second.content
    assert "ann: " in second.content
    assert "stream" not in second.content + second.attachments[0].description

    server.clock.jumped = DAY  # Chatcade was off at midnight.
    await server.restart()
    await delivered(server)
    assert len(posts(server)) == 3
    server.clock.jumped = 0
    await server.restart()
    await delivered(server)
    assert len(posts(server)) == 3


async def test_a_post_that_fails_is_tried_again(server):
    server.fail("POST", "/channels/*/messages", 403, 50001)
    await server.chat.set("discord.daily_channel", server.games.mention)
    await delivered(server)
    assert posts(server) == []
    await server.clock.advance(3600)
    await delivered(server)
    assert len(posts(server)) == 1


async def test_it_is_posted_only_in_a_channel_of_its_own_server_where_it_can_be_played(server):
    foreign = server.env.create_guild("Elsewhere").create_text_channel("theirs")
    await server.settle()
    await server.chat.set("discord.daily_channel", foreign.mention)
    await delivered(server)
    await server.chat.set("daily.channels", "twitch")
    await server.chat.set("discord.daily_channel", server.games.mention)
    await delivered(server)
    assert posts(server, foreign) == posts(server) == []
    with pytest.raises(Problem, match="must be one channel"):
        await server.chat.set("discord.daily_channel", "1 2")
