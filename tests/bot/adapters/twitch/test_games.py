"""Whole games, played from nothing but the lines that the bot says."""

import re

import pytest

QUESTION = re.compile(r"(\w+) or [\w ]+\?")
BOX = re.compile(r"Pays most: (\D+) (\d+)|pay nothing in ([\w ]+)")


@pytest.mark.parametrize("account", ["streamer", "chatcadebot"])
async def test_cota_is_played_to_its_end(stream, twitch, account):
    await stream.start(account)
    await stream.chat.set("twitch.lines", 100)
    assert "Type !cota play" in await stream.ask("ann", "!cota")
    line = await stream.ask("ann", "!cota play")
    assert line.startswith("🎲 @ann ")
    assert "Black or Red?" in line
    while answer := QUESTION.search(line):
        line = await stream.ask("ann", f"!{answer[1]}")
    won = "You Have Won The Game!" in line
    assert won or "You Lose!" in line
    assert await stream.viewer("ann").points() == won * stream.community.settings.cota.reward
    assert f"1 played, {won:d} won" in await stream.ask("ann", "!cota stats")


async def test_two_viewers_play_yahtzee_to_its_end(stream, twitch):
    await stream.start("chatcadebot")
    await stream.chat.set("twitch.lines", 100)
    assert "Seated (1 of 2)" in await stream.ask("ann", "!yahtzee 2")
    line = await stream.ask("bob", "!yahtzee join")
    totals, turns = {"ann": 0, "bob": 0}, 0
    while turn := re.search(r"Round \d+ of 13: (\w+)'s turn", line):
        player, turns = turn[1], turns + 1
        assert line.startswith(f"🎲 @{player} ")
        if turns <= 2:
            face = re.search(r"Dice: (\d)", line)[1]
            line = await stream.ask(player, f"!keep {face}")
            assert "Rolls left: 1." in line
        best, points, other = BOX.search(line).groups("")
        box, points = best or other, points or 0
        totals[player] += int(points)
        line = await stream.ask(player, f"!score {box}")
        assert f"{player} takes {points} in {box}" in line
    assert turns == 26
    for player, total in totals.items():
        final = re.search(rf"Total for {player}: (\d+) \(.*?(\d+).*?(\d+)\), earning (\d+)", line)
        shown, upper, extra, earned = map(int, final.groups())
        assert shown == total + upper + extra
        assert await stream.viewer(player).points() == earned


async def test_a_game_typed_faster_than_the_bot_may_speak_keeps_its_order_and_its_ending(
    stream, twitch
):
    await stream.start("chatcadebot", window=0.5)
    await stream.chat.set("twitch.lines", 1)
    boxes = "ones twos threes fours fives sixes three_of_a_kind four_of_a_kind full_house"
    await twitch.chat("ann", "!yahtzee solo")
    for box in [*boxes.split(), "small straight", "large straight", "yahtzee", "chance"]:
        await twitch.chat("ann", f"!score {box}")
    ending = await twitch.wait_for("Total for ann")
    assert re.search(r"takes \d+ in Chance", ending)
    assert len(twitch.said) < 14


async def test_a_turn_that_times_out_is_told_in_chat(stream, twitch):
    await stream.start()
    await stream.ask("ann", "!yahtzee 2")
    await stream.ask("bob", "!yahtzee join")
    await stream.chat.clock.advance(
        stream.viewer("ann").table("yahtzee").deadline - stream.host.clock.monotonic()
    )
    assert "so the turn was played for them" in await twitch.wait_for("Time ran out")


async def test_the_streamer_can_play_while_the_bot_speaks_as_them(stream):
    await stream.start("streamer")
    assert "Black or Red?" in await stream.ask("streamer", "!cota play")


@pytest.mark.parametrize(
    "typed", ["!REWARDS", "!rewards\u034f", "!rewards\U000e0000", "@Bob !rewards"]
)
async def test_commands_are_read_as_chat_clients_send_them(stream, typed):
    await stream.start()
    assert "You have 0 points" in await stream.ask("ann", typed)
