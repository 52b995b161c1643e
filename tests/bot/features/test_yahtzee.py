import re

import pytest

from bot.model.reply import Look
from render.tunes import Tune
from tests.chat import DISCORD
from tests.rigging import finish_yahtzee, rig_dice


async def two_at_a_table(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 2")
    return ann, bob, await bob.say("!yahtzee join")


async def test_a_solo_game_pays_a_quarter(chat):
    ann = chat.viewer("Ann")
    first = await ann.say("!yahtzee solo")
    assert first.text.startswith("Welcome to Yahtzee!\nRound 1 of 13: Ann's turn.")
    assert sum(choice.command.startswith("score ") for choice in first.choices) == 13
    assert all(choice.about for choice in first.choices if choice.menu)
    for box in ann.table("yahtzee").state.board.offers:
        rig_dice(ann, "23456")
        end = await ann.say(f"!score {box}")
    assert "Total for Ann: 110 (upper bonus 0, Yahtzee bonus 0), earning 27 points." in end.text
    assert (end.sound, [c.label for c in end.usable]) == (Tune.HAPPY, ["Play Again", "Quit"])
    assert await ann.points() == 27
    assert (await ann.say("!yahtzee quit")).text == "Thank you for playing Yahtzee!"
    assert "1. Ann: 110" in (await ann.say("!leaders yahtzee")).text
    assert "Round 1 of 13" in (await ann.say("!yahtzee again")).text


async def test_a_lobby_waits_for_its_host(chat):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob", "Cy"))
    lobby = await ann.say("!yahtzee")
    assert lobby.text == "Welcome to Yahtzee!\nSeated (1 of 10): Ann."
    await bob.click(lobby, "yahtzee join")
    assert "already have a game" in (await bob.click(lobby, "yahtzee join")).text
    assert "hasn't started" in (await bob.say("!roll")).text
    assert (await bob.click(lobby, "yahtzee start")).text == "Only the host, Ann, can do that."
    assert "already 2 players" in (await ann.say("!yahtzee solo")).text
    assert "Ann's turn" in (await ann.click(lobby, "yahtzee start")).text
    assert "already started" in (await cy.click(lobby, "yahtzee join")).text


async def test_play_starts_a_game_as_it_does_in_the_other_games(chat):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob", "Cy"))
    assert "Round 1 of 13: Ann's turn." in (await ann.say("!yahtzee play")).text
    assert "the game you have going" in (await ann.say("!yahtzee play")).text
    assert "Seated (1 of 3): Bob." in (await bob.say("!yahtzee play 3")).text
    await cy.say("!yahtzee join")
    assert "Only the host" in (await cy.say("!yahtzee play")).text
    assert "Round 1 of 13: Bob's turn." in (await bob.say("!yahtzee play please")).text


async def test_the_rules_describe_every_box(chat):
    _, *boxes = (await chat.viewer("Ann").say("!yahtzee rules")).text.splitlines()
    assert (len(boxes), boxes[-1]) == (13, "Chance: any dice pay their sum.")


async def test_several_tables_in_one_channel(chat):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob Lee", "Cy"))
    assert "No table here" in (await cy.say("!yahtzee join")).text
    await ann.say("!yahtzee 2")
    assert "Waiting here: Ann." in (await cy.say("!yahtzee join @bob")).text
    await bob.say("!yahtzee 2")
    assert "No table here" in (await chat.viewer("Di", channel=DISCORD).say("!yahtzee join")).text
    assert "Waiting here: Ann, Bob Lee." in (await cy.say("!yahtzee join")).text
    assert "Bob Lee's turn" in (await cy.say("!yahtzee join @bob lee")).text


async def test_a_lobby_passes_to_the_next_player_and_closes_when_empty(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 3")
    await bob.say("!yahtzee join")
    assert "Seated (1 of 3): Bob." in (await ann.say("!yahtzee quit")).text
    closed = await bob.say("!yahtzee quit")
    assert (closed.board.over, closed.choices, bob.table("yahtzee")) == (True, (), None)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("!keep 5 5", "You can't keep 5 5: your dice are 6 6 3 2 5."),
        ("!keep", "Type the faces"),
        ("!keep 2x6", "Type the faces"),
        ("!keep 6s", "Type the faces"),
        ("!keep 3 sixes", "Type the faces"),
        ("!keep 2 x 6", "Type the faces"),
        ("!keep 6 6 and the 3", "Type the faces"),
        ("!keep all 6's", "Type the faces"),
        ("!keep all but the 2", "Type the faces"),
        ("!keep all but one", "Type the faces"),
        ("!keep all except the last", "Type the faces"),
        ("!keep 2 six", "Type the faces"),
        ("!keep 6 6 and three", "Type the faces"),
        ("!roll all but one", "Nothing was rolled"),
        ("!roll all the others", "Nothing was rolled"),
        ("!roll 3 2", "Nothing was rolled"),
        ("!roll the twos", "Nothing was rolled"),
        ("!hold 3 3", "also go by faces"),
        ("!hold all sixes", "also go by faces"),
        ("!score 4 twos", "Choose a box, as in"),
        ("!score 3 in ones", "Choose a box, as in"),
        ("!score 4 in a row", "Choose a box, as in"),
        ("!score two pair", "Choose a box, as in"),
        ("!score full straight", "Choose a box, as in"),
        ("!score big yahtzee", "Choose a box, as in"),
        ("!score 3s of a kind", "Choose a box, as in"),
        ("!score sixes three of a kind", "Choose a box, as in"),
        ("!hold 6", "from 1 to 5"),
        ("!hold 0", "from 1 to 5"),
        ("!release 1", "isn't held"),
        ("!score", "Choose a box, as in"),
        ("!score three of", "Choose a box, as in"),
        ("!score ones", "already filled, with 0"),
    ],
)
async def test_a_bad_move_is_refused_with_its_reason(chat, text, reason):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    rig_dice(ann, "23456")
    await ann.say("!score ones")
    rig_dice(ann, "66325")
    before = ann.table("yahtzee")
    reply = await ann.say(text)
    assert reply.private
    assert reason in reply.text
    assert ann.table("yahtzee") == before


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("!score threes xd", "3 in Threes"),
        ("!score fours ok", "0 in Fours"),
        ("!score sixes 12", "12 in Sixes"),
        ("!score 6 please", "12 in Sixes"),
        ("!score three of a kidn", "0 in Three of a Kind"),
        ("!score large straigth", "0 in Large Straight"),
        ("!score chance y not", "22 in Chance"),
        ("!score yahtze", "0 in Yahtzee"),
        ("!keep 6 6 <3 Kappa123", "Holding 6 6. You have 1 roll"),
        ("!keep all please", "Choose a box"),
        ("!keep all five", "Choose a box"),
        ("!roll one more time :3", "1 roll left"),
    ],
)
async def test_words_after_a_move_do_not_change_it(chat, text, result):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    rig_dice(ann, "66325")
    assert result in (await ann.say(text)).text


@pytest.mark.parametrize(
    ("text", "kept"), [("!roll", (6, 6)), ("!roll all", ()), ("!roll all five", ())]
)
async def test_rolling_all_spares_no_die_that_was_kept_before(chat, text, kept):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    rig_dice(ann, "66325")
    await ann.say("!keep 6 6")
    await ann.say(text)
    assert ann.table("yahtzee").state.board.rerolls[-1].kept == kept


async def test_quick_holds_all_count_and_a_roll_spends_the_buttons(chat):
    ann = chat.viewer("Ann")
    board = await ann.say("!yahtzee solo")
    await ann.click(board, "hold 1")
    held = await ann.click(board, "hold 3")
    assert [c.command for c in held.choices if c.look is Look.ON] == ["release 1", "release 3"]
    assert (await ann.click(board, "hold 3")).private
    assert "1 roll left" in (await ann.click(board, "roll")).text
    assert "earlier move" in (await ann.click(board, "roll")).text
    last = await ann.say("!keep none")
    assert "Choose a box." in last.text
    assert "roll" not in [choice.command for choice in last.usable]


async def test_a_joker_names_the_box_it_must_go_in(chat):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    rig_dice(ann, "44444")
    await ann.say("!score yahtzee")
    rig_dice(ann, "44444")
    assert "!score fours" in (await ann.say("!score chance")).text
    assert "takes 20 in Fours. Yahtzee bonus: +100!" in (await ann.say("!score fours")).text


async def test_two_play_to_the_end_and_meet_again(chat):
    ann, bob, _ = await two_at_a_table(chat)
    assert (await bob.say("!roll")).text == "It is Ann's turn."
    end = await finish_yahtzee(ann, bob)
    assert "The winner is " in end.text
    assert "Seated (1 of 2): Bob." in (await bob.click(end, "yahtzee again")).text
    assert (await bob.click(end, "yahtzee again")).private
    assert "Bob's turn" in (await ann.click(end, "yahtzee again")).text
    await ann.click(end, "yahtzee quit")
    assert ann.table("yahtzee"), "the old table's Quit must not leave the new one"


async def test_a_slow_player_is_scored_for_and_then_dropped(chat):
    ann, bob, _ = await two_at_a_table(chat)
    await chat.clock.advance(60)
    await ann.say("!roll")
    await chat.clock.advance(29)
    assert not chat.unasked
    await chat.clock.advance(2)
    assert chat.unasked.pop().text.startswith("Time ran out for Ann")
    await bob.say("!score chance")
    await chat.clock.advance(91)
    assert "Ann, who is out of the game" in chat.unasked.pop().text
    assert ann.table("yahtzee") is None
    await chat.clock.advance(1000)
    assert not chat.unasked, "nobody is waiting for Bob now"
    assert "The winner is Bob!" in (await finish_yahtzee(bob)).text
    assert await ann.points() == 0


async def test_a_move_between_time_outs_clears_the_count(chat):
    ann, bob, _ = await two_at_a_table(chat)
    for _ in range(2):
        await chat.clock.advance(91)
        await bob.say(f"!score {next(iter(bob.table('yahtzee').state.board.offers))}")
        await ann.say("!roll")
    assert ann.table("yahtzee")


async def test_text_alone_tells_the_total_and_the_way_to_the_bonus(chat):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob", "Cy"))
    await ann.say("!yahtzee 3")
    for viewer in (bob, cy):
        await viewer.say("!yahtzee join")
    await cy.say("!yahtzee quit")
    rig_dice(ann, "66625")
    await ann.say("!score sixes")
    rig_dice(bob, "66625")
    assert "bonus: 18 of 63. Totals: Ann 18, Bob 25." in (await bob.say("!score chance")).hint
    await ann.say("!roll")
    assert "bonus: 18 of 63. Total: 18." in (await ann.say("!yahtzee show")).hint


async def test_text_alone_says_how_to_type_a_move(chat):
    ann = chat.viewer("Ann")
    assert "!keep 6 6 3 keeps those faces" in (await ann.say("!yahtzee rules")).text
    first = (await ann.say("!yahtzee solo")).full_text
    keep, score = re.search(r"For example: (.*) or (.*)\.", first).groups()
    assert len(first) < 480
    assert "1 roll left" in (await ann.say(keep)).text
    assert "in Chance" in (await ann.say(score)).text


async def test_a_die_s_label_gives_the_number_that_holds_it(chat):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    rig_dice(ann, "26443")
    second = (await ann.say("!yahtzee show")).choices[1]
    assert (second.label, second.command) == ("Hold #2 (6)", "hold 2")
    assert "Holding 6." in (await ann.say("!hold #2")).text
