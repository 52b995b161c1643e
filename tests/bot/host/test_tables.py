import asyncio

import pytest

from bot.model.message import Role, Ticket, Via
from bot.model.players import Channel
from tests.chat import DISCORD, TWITCH
from tests.rigging import cota_answer, finish_yahtzee

DAY = 24 * 3600


async def test_a_doubled_click_makes_one_move(chat):
    ann = chat.viewer("Ann")
    board = await ann.say("!cota play")
    replies = await asyncio.gather(*(ann.click(board, "red") for _ in range(5)))
    assert [reply.private for reply in replies] == [False, True, True, True, True]
    assert ann.table("cota").state.turned == 1


async def test_a_doubled_play_opens_one_table(chat):
    ann = chat.viewer("Ann")
    menu = await ann.say("!cota")
    replies = await asyncio.gather(ann.click(menu, "cota play"), ann.click(menu, "cota play"))
    assert [reply.private for reply in replies] == [False, True]


async def test_another_players_click_touches_neither_table(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    board = await ann.say("!cota play")
    await bob.say("!cota play")
    before = ann.table("cota"), bob.table("cota")
    for command in ("red", "cota quit"):
        assert "That table is Ann's" in (await bob.click(board, command)).text
    assert (ann.table("cota"), bob.table("cota")) == before


async def test_a_click_on_an_unknown_table_or_another_games(chat):
    ann = chat.viewer("Ann")
    other = (await ann.say("!yahtzee solo")).board.ticket
    for ticket in (Ticket("nothing", 1), other):
        assert "gone" in (await ann.say("red", via=Via.BUTTON, ticket=ticket)).text


async def test_only_as_many_join_as_there_are_seats(chat):
    lobby = await chat.viewer("Host").say("!yahtzee 3")
    crowd = [chat.viewer(f"V{n}") for n in range(10)]
    await asyncio.gather(*(viewer.click(lobby, "yahtzee join") for viewer in crowd))
    assert sum(viewer.table("yahtzee") is not None for viewer in crowd) == 2


async def test_a_table_has_ten_seats_at_most(chat):
    host = chat.viewer("Host")
    assert "from 1 to 10" in (await host.say("!yahtzee 11")).text
    lobby = await host.say("!yahtzee")
    crowd = [chat.viewer(f"V{n}") for n in range(10)]
    replies = [await viewer.click(lobby, "yahtzee join") for viewer in crowd]
    assert len(host.table("yahtzee").seats) == 10
    assert crowd[-1].table("yahtzee") is None
    assert replies[-1].private


async def test_games_and_buttons_go_on_after_a_restart_with_full_time(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    board = await ann.say("!hold 2")
    await chat.clock.advance(80)
    await chat.restart(after=DAY)
    assert (await ann.say("!yahtzee show")).text == board.text
    await chat.clock.advance(89)
    assert not chat.unasked
    assert not (await ann.click(board, "roll")).private
    end = await finish_yahtzee(ann, bob)
    paid = await ann.points()
    await chat.restart()
    assert await ann.points() == paid > 0
    assert "Seated (1 of 2)" in (await ann.click(end, "yahtzee again")).text


async def test_a_lobby_closes_after_five_minutes(chat):
    await chat.viewer("Ann").say("!yahtzee")
    await chat.clock.advance(299)
    assert not chat.unasked
    await chat.clock.advance(2)
    assert chat.unasked[0].text.endswith("The table is closed.")


async def test_a_solo_game_closes_after_seven_idle_days_however_often_we_restart(chat):
    await chat.set("barrage.every", 0)
    ann = chat.viewer("Ann")
    await ann.say("!cota play")
    await chat.clock.advance(6 * DAY)
    await ann.say("!red")
    await chat.restart(after=6 * DAY)
    assert ann.table("cota")
    await chat.clock.advance(DAY + 1)
    assert "7 days" in chat.unasked[0].text
    assert "1 played, 0 won" in (await ann.say("!cota stats")).text


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_saved_changes_nothing(chat):
    ann = chat.viewer("Ann")
    await ann.say("!cota play")
    while ann.table("cota").state.row[2:] == ():
        await ann.say(f"!{cota_answer(ann, right=True)}")
    before, winning = ann.table("cota"), f"!{cota_answer(ann, right=True)}"
    async with chat.host.db.transaction() as tx:
        await tx.execute(
            "CREATE TRIGGER fail BEFORE INSERT ON ledger BEGIN SELECT RAISE(FAIL, 'no room'); END"
        )
    assert "nothing changed" in (await ann.say(winning)).text
    assert ann.table("cota") == before
    assert not await chat.host.db.rows("SELECT * FROM results")
    async with chat.host.db.transaction() as tx:
        await tx.execute("DROP TRIGGER fail")
    assert "Congratulations" in (await ann.say(winning)).text
    assert await ann.points() == 50


async def test_twitch_has_two_tables_and_a_resting_game_gives_way(chat):
    ann, bob, cy = (chat.viewer(name, channel=TWITCH) for name in ("Ann", "Bob", "Cy"))
    await ann.say("!cota play")
    await bob.say("!yahtzee solo")
    assert "room for 2 tables" in (await cy.say("!cota play")).text
    assert not (await chat.viewer("Di").say("!cota play")).private
    await chat.clock.advance(100)
    await bob.say("!roll")
    await chat.clock.advance(21)
    assert not (await cy.say("!cota play")).private
    assert "room for 2 tables" in (await ann.say("!red")).text


async def test_twitch_tables_pause_during_a_barrage(chat):
    ann, bob = (chat.viewer(name, channel=TWITCH) for name in ("Ann", "Bob"))
    mod = chat.viewer("Mo", Role.MOD)
    await ann.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    await chat.clock.advance(85)
    await mod.send("!barrage start")
    await chat.clock.advance(10)
    assert "paused" in (await ann.say("!roll")).text
    await mod.send("!barrage stop")
    await chat.clock.advance(80)
    assert ann.table("yahtzee").turn == 0
    await chat.clock.advance(15)
    assert ann.table("yahtzee").turn == 1


async def test_a_mod_ends_a_game_at_no_cost_to_its_players(chat):
    ann, bob, mod = chat.viewer("Ann"), chat.viewer("Bob"), chat.viewer("Mo", Role.MOD)
    assert "No such game" in (await mod.say("!mod end")).text
    await ann.say("!cota play")
    await bob.say("!yahtzee solo")
    assert (await ann.say("!mod end all")).text == "Only mods can do that."
    assert "Playing: Ann, Bob." in (await mod.say("!mod end")).text
    assert (await mod.say("!mod end @ann")).text == "Ended 1 game."
    told = chat.unasked.pop()
    assert (told.text, told.picture, told.sound) == ("A mod ended this game.", None, None)
    assert "Latest: stopped." in (await ann.say("!cota stats")).text
    await mod.say("!mod end")
    assert bob.table("yahtzee") is None


async def test_a_paused_turn_gets_its_clock_back_though_pausing_was_turned_off(chat):
    ann, bob = (chat.viewer(name, channel=TWITCH) for name in ("Ann", "Bob"))
    mod = chat.viewer("Mo", Role.MOD)
    await chat.set("yahtzee.turn_seconds", 5)
    await ann.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    await mod.send("!barrage start")
    await chat.clock.advance(6)
    await chat.set("twitch.pause_tables", "off")
    await mod.send("!barrage stop")
    await chat.clock.advance(1)
    await chat.clock.advance(6)
    assert ann.table("yahtzee").turn == 1


async def test_a_doubled_click_seats_one_computer_player(chat):
    ann = chat.viewer("Ann")
    lobby = await ann.say("!yahtzee")
    first, second = await asyncio.gather(*(ann.click(lobby, "yahtzee bot") for _ in range(2)))
    assert (first.private, second.private) == (False, True)
    assert "Seated (3 of 10)" in (await chat.viewer("Bob").click(lobby, "yahtzee join")).text
    assert "Steady Bot 2" in (await ann.click(first, "yahtzee bot")).text
    await ann.click(lobby, "yahtzee start")
    assert "already have a game" in (await ann.say("!yahtzee bot")).text


async def test_a_solo_game_follows_its_player_to_a_new_name_and_channel(chat):
    elsewhere = Channel("discord", "200")
    await chat.viewer("Ann", channel=DISCORD).say("!yahtzee solo")
    anna = chat.viewer("Anna", channel=elsewhere, user_id="ann")
    assert "Anna's turn" in (await anna.say("!roll")).text
    await chat.restart()
    assert (await chat.viewer("Mo", Role.MOD, elsewhere).say("!mod end")).text == "Ended 1 game."


async def test_a_helped_game_that_is_quit_has_no_word_of_the_leaderboards(chat):
    ann = chat.viewer("Ann")
    await ann.say("!cota play")
    await ann.say("!cota odds")
    assert (await ann.say("!cota quit")).text.endswith("You Lose!")


async def test_help_lists_only_the_games_that_are_played_here(chat):
    await chat.set("cota.channels", "discord")
    assert "!cota" not in (await chat.viewer("Ann", channel=TWITCH).say("!games")).text
    assert "!cota" in (await chat.viewer("Bob", channel=DISCORD).say("!games")).text


async def test_a_mod_ends_only_the_game_of_the_player_named(chat):
    players = [chat.viewer(name, channel=DISCORD) for name in ("Ann Lee", "All Star", "Ann")]
    players.append(chat.viewer("Ann", channel=TWITCH))
    for player in players:
        await player.say("!cota play")
    for player in players[:3]:
        reply = await chat.viewer("Mo", Role.MOD, DISCORD).say(f"!mod end {player.player.name}")
        assert (reply.text, player.table("cota")) == ("Ended 1 game.", None)
    assert players[3].table("cota")


async def last_turn(chat, *names):
    """A game of Yahtzee in which only the last of these has a box to fill."""
    host, *guests = players = [chat.viewer(name) for name in names]
    await host.say(f"!yahtzee {len(players)}")
    for guest in guests:
        await guest.say("!yahtzee join")
    for player in (players * 13)[:-1]:
        board = await player.say(f"!score {next(iter(host.table('yahtzee').state.board.offers))}")
    return board, *players


async def test_a_game_that_a_mod_ends_in_its_last_round_has_no_winner_and_no_loser(chat):
    board, ann, _, cy = await last_turn(chat, "Ann", "Bob", "Cy")
    await chat.viewer("Mo", Role.MOD).say("!mod end")
    told = next(reply for reply in chat.unasked if reply.board)
    await chat.restart()
    _, later = await cy.send("roll", via=Via.BUTTON, ticket=board.board.ticket)
    for reply in (told, later):
        assert "Game over!" in reply.text
        assert "win" not in reply.text + reply.picture.alt
    logged = await chat.host.db.rows("SELECT ending FROM results ORDER BY id")
    assert [ending for (ending,) in logged] == ["finished", "finished", "stopped"]
    assert await ann.points() > 0 == await cy.points()


async def test_a_player_who_is_barred_before_the_others_finish_is_not_paid(chat):
    _, ann, bob = await last_turn(chat, "Ann", "Bob")
    await chat.viewer("Boss", Role.ADMIN).say("!admin bar Ann")
    assert "limit" not in (await finish_yahtzee(bob)).text
    assert await bob.points() > 0 == await ann.points()
