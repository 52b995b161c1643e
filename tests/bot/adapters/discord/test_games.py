"""Whole games through the real discord.py client."""

import asyncio
import io

import discord
from PIL import Image

from bot.adapters.discord import create_client
from bot.app import open_app
from bot.features.barrage.report import barrage_report
from render import tunes
from tests.bot.adapters.discord.plays import control, cota_answer, start_cota, start_duel
from tests.standins.discord import controls, menu, private, run, until


async def test_cota_is_won_in_one_message_across_a_restart(server):
    ann = server.member("ann")
    welcome = (await ann.slash(server.games, "cota")).response
    board = (await ann.click(welcome, label="Play")).response
    first = await board.attachments[0].read()
    assert Image.open(io.BytesIO(first)).format == "PNG"
    assert board.attachments[0].description

    wrong = control(server, board, cota_answer(server, ann, right=False))
    await ann.click(board, custom_id=wrong)
    picture, tune = board.attachments
    assert "Wrong!" in board.content
    assert await picture.read() not in (first, b"")
    assert await tune.read() == tunes.encode(tunes.Tune.SAD)

    await server.restart()
    while server.table(ann, "cota"):
        right = control(server, board, cota_answer(server, ann, right=True))
        assert (await ann.click(board, custom_id=right)).acknowledged
        has_tune = "Wrong!" in board.content or not server.table(ann, "cota")
        assert len(board.attachments) == 1 + has_tune

    assert await board.attachments[1].read() == tunes.encode(tunes.Tune.HAPPY)
    assert await server.points(ann) == server.chat.community.settings.cota.reward > 0
    assert [message.id for message in server.public()] == [welcome.id, board.id]

    again = await ann.click(board, label="Play Again")
    assert server.public()[-1].id == again.response.id != board.id
    assert server.table(ann, "cota")


async def test_two_play_yahtzee_to_its_end_across_a_restart(server):
    ann, bob = server.member("ann"), server.member("bob")
    board = await start_duel(server, ann, bob)
    await ann.click(board, custom_id=control(server, board, "hold 2"))
    held = server.table(ann, "yahtzee").state.board.dice[1]
    assert server.now(board).components[0].children[1].style is discord.ButtonStyle.success
    await ann.click(board, custom_id=control(server, board, "roll"))
    assert server.table(ann, "yahtzee").state.board.dice[1] == held

    for turn in range(26):
        if turn == 11:
            await server.restart()
        boxes = menu(server.now(board))
        result = await (ann, bob)[turn % 2].select(board, [boxes.options[0].value])
        assert result.acknowledged
        assert not private(result)

    (final,) = server.public()
    assert final.id == board.id
    assert list(controls(final)) == ["Play Again", "Quit"]
    assert server.table(ann, "yahtzee") is None
    assert await server.points(ann) + await server.points(bob) > 0


async def test_simultaneous_clicks_make_one_move(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    move, server.latency = server.table(ann, "cota").move, 0.005
    clicks = [server.press(ann, board, control(server, board, c)) for c in ("red", "black", "red")]
    await server.settle()

    assert server.table(ann, "cota").move == move + 1
    assert sorted("earlier move" in private(click) for click in clicks) == [False, True, True]
    assert len(server.calls("PATCH")) == 2  # The first board, and the one move.
    assert all(f":{move + 1}:" in each for each in controls(server.now(board)).values())


async def test_a_doubled_winning_click_pays_once(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    server.latency = 0.005
    while server.table(ann, "cota"):
        right = control(server, board, cota_answer(server, ann, right=True))
        clicks = [server.press(ann, board, right) for _ in range(2)]
        await server.settle()
    assert [private(click) for click in clicks].count("That game is over.") == 1
    assert await server.points(ann) == server.chat.community.settings.cota.reward


async def test_three_race_for_the_last_seat(server):
    ann, *others = (server.member(name) for name in ("ann", "bob", "cy", "di"))
    board = (await ann.slash(server.games, "yahtzee", seats="2")).response
    join, server.latency = control(server, board, "yahtzee join"), 0.005
    clicks = [server.press(other, board, join) for other in others]
    await server.settle()

    assert len(server.table(ann, "yahtzee").seats) == 2
    assert sorted(bool(private(click)) for click in clicks) == [False, True, True]
    assert "Join" not in controls(server.now(board))


async def test_quick_moves_share_an_edit_and_the_newest_is_shown_last(server):
    ann = server.member("ann")
    board = (await ann.slash(server.games, "yahtzee", action="solo")).response
    holds = [control(server, board, f"hold {position}") for position in range(1, 6)]
    server.latency = 0.005
    async with server.drawing_blocked():
        clicks = [server.press(ann, board, hold) for hold in holds]
        await server.acknowledged(*clicks)
        await until(lambda: all(server.table(ann, "yahtzee").state.board.held))
        await server.chat.clock.settle()
    await server.settle()

    dice = server.now(board).components[0].children
    assert [die.style for die in dice] == [discord.ButtonStyle.success] * 5
    assert len(server.calls("PATCH")) == 1 + 1  # The first board, and none that was replaced.


async def test_another_players_click_is_answered_privately(server):
    ann, bob, cy = (server.member(name) for name in ("ann", "bob", "cy"))
    board = await start_duel(server, ann, bob)
    before, roll = server.table(ann, "yahtzee"), control(server, board, "roll")

    assert private(await bob.click(board, custom_id=roll)) == "It is ann's turn."
    assert "That table is ann's" in private(await cy.click(board, custom_id=roll))
    assert server.table(ann, "yahtzee") == before
    assert [message.content for message in server.public()] == [board.content]


async def test_a_stale_click_mends_a_board_that_a_crash_left_behind(server):
    ann = server.member("ann")
    board = await start_cota(server, ann)
    red = control(server, board, "red")
    server.fail("PATCH", "*", 500, times=2)
    await ann.click(board, custom_id=red)
    await server.restart()
    assert server.now(board).content == board.content

    assert "earlier move" in private(await ann.click(board, custom_id=red))
    assert server.now(board).content != board.content


async def test_a_timed_out_turn_is_shown_in_the_same_message(server):
    ann, bob = server.member("ann"), server.member("bob")
    board = await start_duel(server, ann, bob)
    await server.restart()
    await server.wait(server.chat.community.settings.yahtzee.turn_seconds)
    await server.shows(board, "Time ran out for ann")
    assert len(server.public()) == 1


async def test_show_moves_a_solo_board_and_leaves_a_shared_one_in_its_channel(server):
    ann, bob = server.member("ann"), server.member("bob")
    other = server.guild.create_text_channel("other")
    await start_cota(server, ann)
    moved = (await ann.slash(other, "cota", action="show")).response
    assert (server.public(), [m.id for m in server.public(other)]) == ([], [moved.id])

    old = await start_duel(server, ann, bob)
    result = await bob.slash(other, "yahtzee", action="show")
    (new,) = server.public()
    assert new.id != old.id
    assert private(result).endswith(new.jump_url)


async def test_a_slash_command_that_changes_a_board_points_to_it(server):
    ann, bob = server.member("ann"), server.member("bob")
    lobby = (await ann.slash(server.games, "yahtzee")).response
    result = await bob.slash(server.games, "yahtzee", host=ann.mention)
    assert "Welcome to the table, bob" in lobby.content
    assert private(result).endswith(lobby.message.jump_url)
    assert len(server.public()) == 1


async def test_a_crowd_votes_on_one_message_across_a_restart(server):
    mod, ann = server.member("mod", manage_messages=True), server.member("ann")
    assert "begun" in private(await mod.slash(server.games, "cota", action="crowd"))
    (board,) = server.public()
    await server.restart()
    assert "Your vote: Red" in private(await ann.click(board, label="Red"))
    await server.wait(20)
    await server.shows(board, "Chat chose Red")
    assert len(server.public()) == 1


async def test_a_crowd_game_outlives_its_channel(server):
    mod, stage = (
        server.member("mod", manage_messages=True),
        server.guild.create_text_channel("stage"),
    )
    await mod.slash(stage, "cota", action="crowd")
    await server.delete_channel(stage)
    for _ in range(2):
        await mod.send(server.games, f"{server.mention} red")
        await mod.send(server.games, f"{server.mention} over")
        await server.wait(20)
    await until(server.public)
    assert server.host.crowds.table(server.chat.community)
    assert "Chat chose" in server.public()[0].content


async def test_a_barrage_started_by_a_slash_command_runs_by_the_real_clock(tmp_path):
    async with open_app(tmp_path) as app, run(create_client(app), settle_timeout=20) as env:
        guild = env.create_guild()
        games = guild.create_text_channel("games")
        role = guild.create_role("boss", permissions=discord.Permissions(manage_guild=True))
        boss = guild.add_member(env.create_user("boss"), roles=[role])
        await boss.slash(games, "admin set", key="barrage.countdown", value="120")
        await boss.slash(games, "barrage", action="start")
        (call,) = (message for message in games.history() if message.components)
        await boss.click(call, label="Fire")
        for _ in range(5000):  # A barrage that thinks it is late would catch up in these.
            await asyncio.sleep(0)
        report = barrage_report(app.host.events[app.host.communities.main])
        assert (report.phase, report.shooters, report.bullets) == ("countdown", 1, 0)


async def test_it_needs_only_a_data_folder_and_runs_twice_on_one_app(tmp_path):
    async with open_app(tmp_path) as app:
        async with run(create_client(app), settle_timeout=20) as env:
            guild = env.create_guild()
            games, ann = (
                guild.create_text_channel("games"),
                guild.add_member(env.create_user("ann")),
            )
            board = (await ann.slash(games, "cota", action="play")).response
            before = board.content
            await env.restart_bot(create_client(app))
            await ann.click(board, label="Red")
            assert board.content != before

        async with run(create_client(app), settle_timeout=20) as env:
            guild = env.create_guild(id=guild.id)
            games, bob = (
                guild.create_text_channel("games"),
                guild.add_member(env.create_user("bob")),
            )
            assert "0" in (await bob.slash(games, "rewards")).response.content
