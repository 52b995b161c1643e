"""Faults that Discord's REST side throws at a game."""

import threading

import pytest

from bot.adapters.discord.interactions import GRACE_SECONDS
from bot.model.players import Channel
from bot.model.reply import Choice, Reply
from render.picture import Picture
from tests.bot.adapters.discord.plays import control, start_cota, start_duel
from tests.standins.discord import controls, private, until


async def typed_move(server, member, channel=None):
    await member.send(channel or server.games, f"{server.mention} red")


async def say(server, reply):
    count = len(server.public())
    server.host.connections.say(
        server.chat.community, Channel("discord", str(server.games.id)), reply
    )
    await until(lambda: len(server.public()) > count)
    return server.public()[count:]


async def test_all_are_acknowledged_while_pictures_are_queued(server):
    ann, bob, cy = (server.member(name) for name in ("ann", "bob", "cy"))
    board = await start_cota(server, ann)
    async with server.drawing_blocked():
        click = server.press(ann, board, control(server, board, "red"))
        doubled = server.press(ann, board, control(server, board, "red"))
        results = [
            click,
            doubled,
            server.invoke(bob, "cota"),
            server.invoke(cy, "cota", action="play"),
        ]
        await server.acknowledged(*results)
        assert server.now(board).content == board.content
    await server.settle()
    assert [len(message.attachments) > 0 for message in server.public()] == [True] * 3


async def test_a_click_is_acknowledged_while_the_host_is_busy(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    async with server.host_blocked():
        click = server.press(ann, board, control(server, board, "red"))
        await server.acknowledged(click, after=GRACE_SECONDS)
    await server.settle()
    assert server.now(board).content != board.content


async def test_pictures_are_drawn_off_the_loop(server):
    threads = []

    def draw():
        threads.append(threading.current_thread())
        return b"png"

    await say(server, Reply("Look", picture=Picture("p", "alt", draw)))
    assert threads != [threading.current_thread()]
    assert len(threads) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060), (500, 0)])
async def test_a_move_counts_and_shows_when_its_acknowledgement_fails(server, status, code):
    ann = server.member("ann")
    server.fail("POST", "/interactions/*", status, code, times=2)
    server.fail("*", "/webhooks/*", 404, 10015, times=None)
    await ann.slash(server.games, "cota", action="play")
    (board,) = server.public()
    await ann.click(board, label="Red")
    (after,) = server.public()
    assert (after.id, after.content != board.content) == (board.id, True)


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_dead_token_falls_back_to_the_channel_with_the_whole_picture(server, status, code):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    server.fail("PATCH", "/webhooks/*", status, code)
    await ann.click(board, label="Red")
    after = server.now(board)
    assert after.content != board.content
    assert (await after.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_board_is_edited_long_after_its_token_has_expired(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    await server.env.advance_time(3600)
    await typed_move(server, ann)
    assert server.now(board).content != board.content


@pytest.mark.parametrize(("status", "code"), [(429, 30046), (400, 30046), (400, 50083)])
async def test_a_board_that_may_not_be_edited_is_posted_anew(server, status, code):
    ann = server.member("ann")
    old = await start_cota(server, ann)
    server.fail("PATCH", "/channels/*", status, code)
    await typed_move(server, ann)
    (new,) = server.public()
    assert (new.id != old.id, new.content != old.content) == (True, True)
    assert (await new.attachments[0].read()).startswith(b"\x89PNG")


async def test_a_deleted_board_is_posted_again_and_that_one_is_remembered(server):
    ann, mod = server.member("ann"), server.member("mod", manage_messages=True)
    await mod.delete(await start_cota(server, ann))
    await typed_move(server, ann)
    (new,) = server.public()
    await server.restart()
    await ann.send(server.games, f"{server.mention} cota quit")
    assert [message.id for message in server.public()] == [new.id]
    assert "Goodbye" in server.now(new).content


async def test_a_click_on_a_copy_that_could_not_be_deleted_leads_to_the_board(server):
    ann = server.member("ann")
    old = await start_cota(server, ann)
    server.fail("DELETE", "/channels/*", 500)
    new = (await ann.slash(server.games, "cota", action="show")).response
    assert private(await ann.click(old, label="Red")).endswith(new.message.jump_url)
    assert new.content != old.content == server.now(old).content


async def test_a_board_whose_id_was_never_saved_is_found_by_a_click(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    async with server.host.db.transaction() as tx:
        await tx.execute("DELETE FROM adapter_state")
    await server.restart()
    await ann.click(board, label="Red")
    assert [message.id for message in server.public()] == [board.id]
    assert server.now(board).content != board.content


@pytest.mark.parametrize("in_thread", [False, True])
async def test_deleting_a_channel_ends_its_games_only(server, in_thread):
    ann, bob = server.member("ann"), server.member("bob")
    doomed = server.thread(ann) if in_thread else server.guild.create_text_channel("doomed")
    await start_cota(server, ann, doomed)
    await start_cota(server, bob)
    await server.delete_channel(doomed)
    assert (server.table(ann, "cota"), bool(server.table(bob, "cota"))) == (None, True)


async def test_a_channel_found_gone_ends_its_game(server):
    ann, bob = server.member("ann"), server.member("bob")
    await start_duel(server, ann, bob)
    server.fail("*", "/channels/*", 404, 10003, times=None)
    await server.wait(server.chat.community.settings.yahtzee.turn_seconds)
    assert server.table(ann, "yahtzee") is None


async def test_turns_go_on_while_nothing_can_be_delivered(server, caplog):
    ann, bob = server.member("ann"), server.member("bob")
    board = await start_duel(server, ann, bob)
    server.deny(server.games, view_channel=True)
    for turn in (1, 0):
        await server.wait(server.chat.community.settings.yahtzee.turn_seconds)
        assert server.table(ann, "yahtzee").turn == turn
    assert not server.calls("POST", "/channels/")
    assert caplog.text.count("#games on Discord: the bot needs View Channel and Send Messages") == 1

    await ann.click(board, custom_id=control(server, board, "roll"))
    assert "Round 2" in server.public()[-1].content


async def test_an_edit_that_met_an_outage_is_tried_again(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    server.fail("PATCH", "/channels/*", 503, times=2)
    await typed_move(server, ann)
    assert "saved" in server.public()[-1].content
    for seconds in (2, 10):
        assert server.now(board).content == board.content
        await server.wait(seconds)
    assert server.now(board).content != board.content


@pytest.mark.parametrize("typed", [False, True])
async def test_without_attach_files_it_plays_in_text_and_says_so(server, typed):
    ann = server.member("ann")
    server.deny(server.games, attach_files=True, embed_links=True, read_message_history=True)
    if typed:
        await ann.send(server.games, f"{server.mention} cota play")
    else:
        await start_cota(server, ann)
    (board,) = server.public()
    assert f"{server.mention} red" in board.content
    await ann.click(board, label="Red")
    for message in (board, server.now(board)):
        assert (message.attachments, message.embeds, message.reference) == ([], [], None)
        assert "Attach Files" in message.content


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (413, 40005)])
async def test_a_refused_upload_falls_back_to_text(server, status, code):
    server.fail("POST", "/channels/*/messages", status, code)
    (message,) = await say(server, Reply("Look", "A cat", Picture("p", "alt", lambda: b"png")))
    assert (message.content.startswith("Look\nA cat"), message.attachments) == (True, [])


@pytest.mark.logs_errors
async def test_a_picture_that_cannot_be_drawn_falls_back_to_text(server):
    (message,) = await say(server, Reply("Look", "A cat", Picture("p", "alt", lambda: 1 / 0)))
    assert message.content == "Look\nA cat"


async def test_a_name_pings_nobody_and_formats_nothing(server):
    victim = server.member("victim")
    for nick in ("@everyone **x** https://a.bc", victim.mention):
        await server.member("sly", nick=nick).slash(server.games, "yahtzee")
        await server.member("sly", nick=nick).send(server.games, f"{server.mention} rewards")
    for message in server.public():
        assert not any(bad in message.content for bad in ("@everyone", "**", "://", victim.mention))
    bodies = [
        call.json.get("data", call.json) for m in ("POST", "PATCH") for call in server.calls(m)
    ]
    pings = [body.get("allowed_mentions") for body in bodies if body.get("content")]
    assert pings == [{"parse": []}] * 4


async def test_an_oversized_reply_is_brought_within_every_limit(server):
    choices = (
        *(Choice("⚀" * 90, "same") for _ in range(7)),
        Choice("Too long", "x" * 100),
        *(
            Choice(f"{n}" * 120, f"pick {n}", row=1, menu="m" * 200, about="a" * 200)
            for n in range(99)
        ),
    )
    picture = Picture("p", "alt " * 400, lambda: b"png")
    await say(server, Reply("a_line\n" * 400, "Type it.", picture, choices=choices))
    await until(lambda: server.public()[-1].components)
    first, last = server.public()
    assert (first.content + last.content).count("a\\_line") == 400
    assert last.content.endswith("Type it.")
    assert [len(row.children) for row in last.components] == [5, 2, 1, 1, 1]
    assert [button.emoji for button in last.components[0].children] == [None] * 5
    assert len(last.attachments[0].description) == 1024


async def test_no_view_is_kept_so_none_can_expire(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    await ann.click((await ann.slash(server.games, "cota")).response, label="Rules")
    await typed_move(server, ann)
    assert server.env.bot.persistent_views == []
    await server.env.advance_time(3600)
    await ann.click((await ann.click(board, label="Quit")).response, label="Yes, quit")
    assert "Play Again" in controls(server.now(board))


async def test_a_game_is_played_in_a_thread_of_a_closed_channel(server):
    ann = server.member("ann")
    thread = server.thread(ann)
    server.deny(server.games, send_messages=True)
    await ann.send(thread, f"{server.mention} cota play")
    (board,) = server.public(thread)
    await ann.click(board, label="Red")
    assert server.now(board).content != board.content

    mod = server.member("mod", manage_messages=True)
    await mod.send(thread, f"{server.mention} mod end")
    assert "A mod ended this game." in server.now(board).content
