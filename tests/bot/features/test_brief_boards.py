"""What a table says in a stream's chat, beside what it says elsewhere."""

from dataclasses import replace

import pytest

from bot.host.tables.boards import board_reply
from bot.model.message import Role
from config.words import Words, default_lines
from games.yahtzee.scorecard import BOXES, Box
from tests.bot.features.test_blackjack import deal
from tests.games.test_cota import cards
from tests.games.yahtzee.play import card_of
from tests.rigging import rig, rig_dice


async def test_yahtzee_teaches_once_and_then_leads_with_the_dice(chat):
    ann = chat.viewer("Ann")
    first = await ann.say("!yahtzee solo")
    assert first.brief.startswith("Dice: ")
    assert all(f"!{command}" in first.brief for command in ("keep", "score", "yahtzee show"))
    rig_dice(ann, "34566")
    top = "Pays most: Small Straight 30, Chance 24, Sixes 12."
    assert (
        await ann.say("!hold 4 5")
    ).brief == f"Dice: 3 4 5 6 6. Holding 6 6. Rolls left: 2. {top}"
    last = await ann.say("!keep all")
    assert last.brief == f"Dice: 3 4 5 6 6. Choose a box. {top}"
    assert "Ones 0, Twos 0, Threes 3" in last.full_text
    assert "Type !score" in last.full_text
    after = (await ann.say("!score sixes")).brief
    assert after.endswith(
        "You took 12 in Sixes. Towards the bonus: 12 of 63. Total: 12. Round 2 of 13."
    )
    assert "!" not in after
    assert "Holding" not in (await ann.say(f"!keep {after[6]}")).brief


@pytest.mark.parametrize("command", ["!yahtzee show", "!yahtzee solo"])
async def test_a_game_that_is_asked_for_again_comes_whole(chat, command):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    again = await ann.say(command)
    assert again.brief is None
    assert all(f"{Words()(f'yahtzee.box.{box}')} " in again.hint for box in BOXES)


@pytest.mark.parametrize(
    ("open_boxes", "said"),
    [
        (BOXES[:7], "Pays most: Sixes 12, Fives 5, Fours 4. Total"),
        (BOXES[:5], "Pays most: Fives 5, Fours 4, Threes 3. Also open: Ones, Twos. Total"),
        ((Box.ONES, Box.YAHTZEE), "These dice pay nothing in Ones, Yahtzee. Total"),
    ],
)
async def test_boxes_that_pay_nothing_are_named_when_little_else_is_left(chat, open_boxes, said):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    board = ann.table("yahtzee").state.board
    rig(ann, "yahtzee", board=replace(board, cards=(card_of(open_boxes),), dice=(3, 4, 5, 6, 6)))
    assert said in board_reply(ann.table("yahtzee")).brief


async def test_each_player_at_a_shared_table_is_taught_once_and_news_is_kept(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 2")
    assert (await bob.say("!yahtzee join")).brief.startswith("Welcome to the table, Bob.\nRound 1")
    to_bob = (await ann.say("!score chance")).brief
    assert to_bob.startswith("Scored: Ann takes")
    assert "Bob's turn" in to_bob
    assert "!keep" in to_bob
    assert "!keep" not in (await bob.say("!score chance")).brief


async def test_a_streamers_own_wording_is_used_in_place_of_a_short_form(chat):
    own = {"yahtzee.rolls": "Noch {count} Würfe.", "yahtzee.turn": "", "yahtzee.offers": "Long."}
    own["yahtzee.offers_short"] = "Beste: {offers}."
    chat.community.words = Words({**default_lines(), **own})
    brief = (await chat.viewer("Ann").say("!yahtzee solo")).brief
    assert "Noch 2 Würfe. Beste: " in brief
    assert "Round" not in brief


async def test_cota_teaches_each_question_once_even_across_a_restart(chat):
    ann = chat.viewer("Ann")
    assert "Type !black or !red." in (await ann.say("!cota play")).brief
    rig(ann, "cota", deck=cards("5H 2C 7D KS 9C 3H"))
    assert (await ann.say("!red")).brief.endswith("\nOver or Under?\nType !over or !under.")
    await chat.restart()
    assert (await ann.say("!over")).brief.endswith("cards left.\nBlack or Red?")
    assert (await ann.say("!red")).brief == "Right! It's the 7 of Diamonds.\nOver or Under?"
    assert "Your cards: 7 of Diamonds, King of Spades." in (await ann.say("!over")).brief


async def test_an_answer_that_is_renamed_is_taught_each_time(chat):
    ann = chat.viewer("Ann")
    await chat.viewer("Boss", Role.ADMIN).say("!admin command red rot")
    await ann.say("!cota play")
    rig(ann, "cota", deck=cards("5H 2C 7D"))
    assert (await ann.say("!black")).brief.endswith("Type !black or !rot.")


async def test_blackjack_teaches_on_the_first_hand_and_for_a_pair(chat):
    ann = chat.viewer("Ann")
    assert (await deal(ann, "A 9 2 8 4 " + "8 6 8 K")).brief is None
    assert (await ann.say("!hit")).brief == "You have A+2+4 = soft 17.\nThe dealer shows 9."
    pair = await ann.say("!stand")
    assert (pair.brief, pair.hint) == (None, "Type !hit, !stand, !double or !split.")
