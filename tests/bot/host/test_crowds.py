import pytest

from bot.model.message import Role
from bot.store.voters import share
from games.cota import right_answer
from tests.chat import DISCORD, TWITCH

VOTE = 20.01  # 15 seconds and the stream delay.


@pytest.fixture
def mod(chat):
    return chat.viewer("Mo", Role.MOD)


def crowd(chat):
    return chat.host.crowds.table(chat.community)


def tally(chat):
    ballot = chat.host.crowds.ballot(chat.community)
    return {c.command: n for c, n in zip(ballot.choices, ballot.counts, strict=True) if n}


def winning_answer(chat):
    state = crowd(chat).state
    legal = crowd(chat).game.rules.legal_moves(state)
    return right_answer(state.row, state.deck[state.turned]) or legal[0]


async def test_only_a_mod_starts_one_and_there_is_one_at_a_time(chat, mod):
    assert "Only mods" in (await chat.viewer("Ann").say("!cota crowd")).text
    await mod.say("!cota crowd")
    opening = chat.unasked.pop()
    assert opening.full_text.startswith("All of chat plays Ride the Cota!")
    assert opening.full_text.endswith("Black or Red?\nVote !black or !red.")
    assert "already playing" in (await mod.say("!yahtzee crowd")).text
    await mod.say("!cota crowd stop")
    assert crowd(chat) is None


async def test_each_viewers_last_vote_counts_on_any_platform_and_costs_no_waiting(chat, mod):
    ann, bob = chat.viewer("Ann", channel=TWITCH), chat.viewer("Bob", channel=DISCORD)
    await mod.say("!cota crowd")
    opening = chat.unasked.pop()
    for text in ("!black", "!RED!", "!over"):
        assert chat.app.router.receive(ann.message(text, can_reply=False)) is None
    assert "Your vote: Red" in (await bob.click(opening, "red")).text
    await mod.send("!black")
    assert tally(chat) == {"black": 1, "red": 2}
    await chat.clock.advance(19.9)
    assert not chat.unasked
    await chat.clock.advance(0.2)
    (line,) = chat.unasked
    assert line.text.startswith("Chat chose Red (2 of 3 votes).")
    assert tally(chat) == {}
    assert "That vote is over" in (await bob.click(opening, "red")).text


async def test_a_vote_that_is_open_follows_a_change_of_language(chat, mod):
    await mod.say("!cota crowd")
    await chat.viewer("Ann").send("!red")
    await chat.set("chat.language", "de")
    opening = chat.unasked.pop()
    assert "Schwarz" in (await chat.viewer("Bob", channel=DISCORD).click(opening, "black")).text
    await mod.send("!rot")
    await chat.clock.advance(VOTE)
    assert chat.unasked.pop().text.startswith("Der Chat wählt Rot (2 von 3 Stimmen).")


async def test_voters_share_the_reward_by_votes_across_a_restart(chat, mod):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob", channel=TWITCH)
    await mod.say("!cota crowd")
    await bob.send(f"!{winning_answer(chat)}")
    moves = 0
    while crowd(chat):
        await ann.send(f"!{winning_answer(chat)}")
        await chat.clock.advance(VOTE)
        await chat.restart()
        moves += 1
    assert "The voters share 50 points." in chat.unasked[-1].text
    assert [await ann.points(), await bob.points()] == share(50, [moves, 1])
    assert len(chat.unasked) == 1 + moves
    assert "Nobody" in (await ann.say("!leaders cota")).text


def test_shares_add_up():
    assert share(50, [4, 1]) == [40, 10]
    assert share(10, [1, 1, 1]) == [4, 3, 3]
    assert share(2, [1, 5, 1, 5]) == [0, 1, 0, 1]


async def test_a_tie_is_drawn_by_lot(chat, mod):
    chosen = set()
    for _ in range(12):
        await mod.say("!cota crowd")
        await chat.viewer("Ann").send("!red")
        await chat.viewer("Bob").send("!black")
        await chat.clock.advance(VOTE)
        chosen.add(crowd(chat).state.last.answer)
        await mod.say("!mod end")
    assert chosen == {"red", "black"}


async def test_three_empty_votes_in_a_row_end_it(chat, mod):
    await mod.say("!cota crowd")
    await chat.clock.advance(2 * VOTE)
    await mod.send("!red")
    await chat.clock.advance(3 * VOTE)
    assert crowd(chat)
    await chat.clock.advance(VOTE)
    assert chat.unasked[-1].text.startswith("Nobody voted")
    assert (crowd(chat), await mod.points()) == (None, 0)


async def test_a_barrage_pauses_the_vote_which_then_resumes(chat, mod):
    await mod.say("!cota crowd")
    await mod.send("!red")
    await chat.clock.advance(10)
    await mod.send("!barrage start")
    await chat.clock.advance(15)
    await mod.send("!barrage stop")
    await chat.clock.advance(10 + 19)  # The results card, then a whole vote.
    assert (crowd(chat).state.turned, tally(chat)) == (0, {"red": 1})
    await chat.clock.advance(2)
    assert crowd(chat).state.turned == 1


async def test_a_table_in_another_discord_channel_plays_on(chat, mod):
    bob = chat.viewer("Bob", channel=DISCORD)
    await bob.say("!cota play")
    await mod.say("!cota crowd")
    assert "51 cards left" in (await bob.say("!red")).text
    assert tally(chat) == {}


async def test_yahtzee_votes_are_any_keep_or_score_however_typed(chat, mod):
    await mod.say("!yahtzee crowd vs easy")
    dice = " ".join(map(str, sorted(crowd(chat).state.board.dice)))
    texts = ("!keep none", "!roll", "!keep all", f"!keep {dice}", "!score fh", "!keep 7", "!hold 1")
    for n, text in enumerate(texts):
        assert await chat.viewer(f"V{n}").send(text) == []
    assert tally(chat) == {"keep none": 2, f"keep {dice}": 2, "score full_house": 1}
    while crowd(chat):
        await mod.send(f"!score {next(iter(crowd(chat).state.board.offers))}")
        await chat.clock.advance(VOTE)
    assert all(len(reply.full_text) < 480 for reply in chat.unasked)
    assert "Total for Rookie Bot" in chat.unasked[-1].text
    assert await mod.points() > 0


async def test_chat_plays_yahtzee_against_the_streamer(chat, mod):
    boss, ann = chat.viewer("Boss", Role.ADMIN, TWITCH), chat.viewer("Ann", channel=TWITCH)
    await mod.say("!yahtzee crowd streamer")
    await ann.send("!score chance")
    await chat.clock.advance(VOTE)
    assert "The streamer's turn" in chat.unasked[-1].text
    assert {c.command.split()[0] for c in chat.unasked[-1].choices} == {"hold", "roll", "score"}
    await ann.send("!score ones")
    await mod.send("!score ones")
    assert crowd(chat).turn == 1
    await boss.send("!score twos", can_reply=False)
    assert "The streamer takes" in chat.unasked[-1].text
    assert crowd(chat).turn == 0


async def test_a_table_whose_moves_count_as_votes_waits_for_the_crowd_games_end(chat, mod):
    ann, bob, cy = (chat.viewer(name, channel=TWITCH) for name in ("Ann", "Bob", "Cy"))
    await ann.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    await chat.set("crowd.vote_seconds", 600)
    await mod.say("!yahtzee crowd")
    for viewer in (cy, chat.viewer("Bridged")):
        assert "its moves are votes" in (await viewer.say("!yahtzee solo")).text
    assert "Black or Red?" in (await cy.say("!cota play")).text
    await chat.clock.advance(500)
    await mod.say("!yahtzee crowd stop")
    await chat.clock.advance(89)
    assert ann.table("yahtzee").state.board.turns == ()
    await chat.clock.advance(2)
    assert chat.unasked[-1].text.startswith("Time ran out for Ann")


async def test_a_voters_name_is_saved_fit_to_show(chat, mod):
    voter = chat.viewer("Ann\u202e\n" + "n" * 50, user_id="7")
    await mod.say("!cota crowd")
    while crowd(chat):
        await voter.send(f"!{winning_answer(chat)}")
        await chat.clock.advance(VOTE)
    assert (await mod.say("!leaders")).text == f"Most points:\n1. Ann {'n' * 28}: 50"


async def test_a_voter_who_is_barred_is_neither_counted_nor_paid(chat, mod):
    ann, troll = chat.viewer("Ann"), chat.viewer("Troll")
    await mod.say("!cota crowd")
    for wait in (VOTE, 0):
        for voter in (ann, troll):
            await voter.send(f"!{winning_answer(chat)}")
        await chat.clock.advance(wait)
    await chat.viewer("Boss", Role.ADMIN).say("!admin bar Troll")
    assert tally(chat) == {winning_answer(chat): 1}
    while crowd(chat):
        await ann.send(f"!{winning_answer(chat)}")
        await chat.clock.advance(VOTE)
    assert (await ann.points(), await troll.points()) == (50, 0)
