from dataclasses import replace

import pytest

from bot.adapters.stream_chat.backlog import Backlog, Rank
from bot.model.message import Role
from render.tunes import Tune
from tests.shoes import BOTH_NATURAL, DEALER_NATURAL, LONGEST, LOSS, NATURAL, WIN, stack


def labels(reply):
    return [choice.label for choice in reply.usable]


async def deal(viewer, ranks):
    stack(viewer.chat.host, ranks)
    return await viewer.say("!blackjack play")


async def stand_through(viewer, ranks):
    reply = await deal(viewer, ranks)
    while viewer.table("blackjack"):
        reply = await viewer.say("!stand")
    return reply


async def test_the_bare_command_gives_the_menu_or_the_game_in_play(chat):
    ann = chat.viewer("Ann")
    assert await ann.send("!hit") == []
    menu = await ann.say("!blackjack")
    assert labels(menu) == ["Play", "Rules", "Stats"]
    assert (await chat.app.draw(menu.picture)).startswith(b"\x89PNG")
    assert "The dealer stands on 17" in (await ann.click(menu, "blackjack rules")).text
    assert "No games of Blackjack yet" in (await ann.click(menu, "blackjack stats")).text
    table = await ann.click(menu, "blackjack play")
    assert (await ann.say("!blackjack")).text == table.text
    assert len(ann.table("blackjack").to_saved(chat.clock).state) < 1000


async def test_a_whole_game(chat):
    ann = chat.viewer("Ann")
    shoe = "A 9 2 8 4 K 9 " + "8 6 8 K 3 A 9 7 " + NATURAL + DEALER_NATURAL + BOTH_NATURAL
    first = await deal(ann, shoe)
    assert first.full_text == (
        "Hand 1 of 10, net 0. The dealer shows 9.\nYou have A+2 = soft 13.\n"
        "Type !hit, !stand or !double."
    )
    assert "only if they count the same" in (await ann.say("!split")).text
    assert labels(await ann.click(first, "hit")) == ["Hit", "Stand", "Quit"]
    assert "only on two cards" in (await ann.say("!double down")).text
    assert (await ann.say("!HIT me")).text.endswith("You have A+2+4+K = 17.")

    pair = await ann.say("!hit")
    assert pair.text == (
        "Hand 1: A+2+4+K+9 = 26 busts (-1). The dealer had 9+8 = 17.\n"
        "Hand 2 of 10, net -1. The dealer shows 6.\nYou have 8+8 = 16."
    )
    assert (labels(pair), pair.sound) == (["Hit", "Stand", "Double", "Split", "Quit"], None)
    assert (await ann.say("!split")).text == (
        "Hand 2 of 10, net -1. The dealer shows 6.\n"
        "Playing your first hand: 8+3 = 11. Your second is 8+A = soft 19."
    )
    await chat.restart()
    assert "only once" in (await ann.say("!split")).text
    assert (await ann.say("!double")).text.endswith(
        "Your first hand ended on 8+3+9 = 20 (doubled). Playing your second: 8+A = soft 19."
    )
    assert (await ann.say("!stay")).text.splitlines() == [
        (
            "Hand 2: 8+3+9 = 20 (doubled) wins (+2), 8+A = 19 wins (+1). "
            "The dealer busts with 6+K+7 = 23."
        ),
        "Hand 3: Blackjack! A+K (+1.5).",
        "Hand 4: dealer's blackjack (-1).",
        "Hand 5: blackjack for both (0).",
        "Hand 6 of 10, net +2.5. The dealer shows 10.",
        "You have K+9 = 19.",
    ]
    for _ in range(5):
        end = await ann.say("!stand")
    assert end.text == (
        "Hand 10: K+9 = 19 ties (0). The dealer had 10+9 = 19.\n"
        "You beat the dealer! Final score: +2.5.\nYou earn 38 points."
    )
    assert (end.sound, labels(end)) == (Tune.HAPPY, ["Play Again", "Menu", "Quit"])
    assert await ann.points() == 38
    assert "Welcome to Blackjack" in (await ann.click(end, "blackjack")).text
    assert "Hand 1 of 10" in (await ann.click(end, "blackjack play")).text


async def test_a_doubled_click_does_not_play_the_next_hand(chat):
    ann = chat.viewer("Ann")
    table = await deal(ann, WIN)
    await ann.click(table, "stand")
    assert "nothing changed" in (await ann.click(table, "stand")).text
    assert ann.table("blackjack").state.nets == (1,)


async def test_ten_naturals_end_the_game_as_it_is_dealt(chat):
    ann = chat.viewer("Ann")
    end = await deal(ann, NATURAL * 10)
    assert (end.text.count("Blackjack!"), end.board.over) == (10, True)
    assert await ann.points() == 225


async def test_halves_and_negatives_are_ranked_and_only_a_positive_score_is_paid(chat):
    ann, bob, cy = (chat.viewer(name) for name in ("Ann", "Bob", "Cy"))
    await chat.set("blackjack.reward", 5)
    lost = await stand_through(ann, LOSS * 4 + NATURAL)
    assert (lost.text.splitlines()[-1], lost.sound) == (
        "The dealer wins. Final score: -2.5.",
        Tune.SAD,
    )
    await stand_through(ann, LOSS * 5 + NATURAL)
    assert "You break even!" in (await stand_through(bob, "")).text
    await stand_through(cy, NATURAL + LOSS)
    assert [await viewer.points() for viewer in (ann, bob, cy)] == [0, 0, 3]
    leaders = await ann.say("!leaders blackjack")
    assert leaders.text.splitlines()[1:] == [
        "1. Cy: 0.5",
        "2. Bob: 0",
        "3. Ann: -2.5",
        "You are number 3.",
    ]
    stats = await ann.say("!blackjack stats")
    assert "Best: -2.5.\nLatest: lost (net -3.5), lost (net -2.5)." in stats.text
    assert "Best: -2.5. Average: -3." in stats.picture.alt


@pytest.mark.parametrize(
    ("command", "logged"), [("!blackjack quit", "quit"), ("!mod end", "stopped")]
)
async def test_leaving_does_not_protect_a_lead(chat, command, logged):
    ann = chat.viewer("Ann", Role.MOD)
    await deal(ann, NATURAL * 9)
    replies = await ann.send(command)
    said = " ".join(reply.text for reply in replies + chat.unasked)
    assert "The game ended on hand 10 of 10, so it isn't ranked or paid." in said
    assert await ann.points() == 0
    stats = (await ann.say("!blackjack stats")).text
    assert f"Latest: {logged}.\nHigh scores in Blackjack:\nNobody" in stats


async def test_the_rules_and_a_very_long_move_each_fit_one_twitch_line(chat):
    ann = chat.viewer("A" * 25)
    await deal(ann, LONGEST + BOTH_NATURAL * 7)
    for _ in range(17):
        await ann.say("!hit")
    longest = await ann.say("!stand")
    assert longest.text.count("blackjack for both") == 7
    for reply in (longest, await ann.say("!blackjack rules")):
        backlog = Backlog(500, quiet=0, stale=60)
        backlog.add(replace(reply, to=ann.player), Rank.ANSWER, chat.community.words, 0)
        assert len(backlog.waiting(0)) == 1
