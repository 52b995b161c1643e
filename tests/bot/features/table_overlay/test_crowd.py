from dataclasses import replace

import pytest

from bot.host.overlay.screen import Claim
from bot.model.message import Role
from tests.bot.features.table_overlay.feed import (
    answer,
    close_vote,
    crowd,
    decide,
    rig_crowd_dice,
    vote,
    watch,
)


def counts(bars):
    return [(option["type"], option["votes"]) for option in bars["options"]]


async def test_a_thousand_votes_are_one_tally_and_none_is_sent_without_a_change(chat, mod, feed):
    await mod.send("!cota crowd")
    await feed.table()
    start = len(feed.frames)
    for number in range(1000):
        message = chat.viewer(f"v{number}").message("!red" if number % 4 else "!black")
        assert chat.app.router.receive(message) is None
    await chat.clock.advance(5)
    await vote(chat, "!red")
    await chat.clock.advance(0.25)
    await feed.next("tally", lambda frame: frame["bars"]["total"] == 1001)
    assert [counts(frame["bars"]) for frame in feed.frames[start:]] == [
        [("!black", 250), ("!red", 750)],
        [("!black", 250), ("!red", 751)],
    ]


async def test_the_clock_runs_out_a_stream_delay_before_the_vote_does(chat, mod, feed):
    await chat.set("stream.delay", "8")
    await mod.send("!cota crowd")
    assert (await feed.table())["turn"]["left"] == 15
    await chat.clock.advance(22)
    await vote(chat, "!red")
    async with watch(chat) as late:
        turn = (await late.table())["turn"]
    assert (turn["left"], turn["bars"]["total"]) == (-7, 1)


async def test_a_barrage_takes_it_off_and_its_results_take_none_of_the_vote(chat, mod, feed):
    await mod.send("!cota crowd")
    await vote(chat, "!red")
    await feed.table()
    await mod.send("!barrage start")
    await feed.blank()
    await chat.clock.advance(30)
    await mod.send("!barrage stop")
    await chat.clock.advance(10)
    async with watch(chat) as later:
        assert (await later.next("barrage"))["event"] is None
        turn = (await later.table())["turn"]
    assert (turn["left"], turn["bars"]["total"]) == (pytest.approx(15), 1)


async def test_no_card_is_sent_before_it_is_turned(chat, mod, feed):
    await mod.send("!cota crowd")
    assert list((await feed.table())["art"]) == ["back"]
    card = crowd(chat).state.deck[0]
    await decide(chat, f"!{answer(chat, right=False)}")
    table = await feed.table()
    assert list(table["art"]) == ["back", f"{card.suit}-{card.index}"]
    assert (table["board"]["wrong"], table["board"]["row"], table["tune"]) == ("Wrong!", [], "sad")


async def test_a_tie_shows_the_answer_that_the_lot_gave(chat, mod, feed):
    await mod.send("!cota crowd")
    await vote(chat, "!red", "!black")
    await close_vote(chat)
    decided = (await feed.table(lambda table: table["decided"]))["decided"]
    played = crowd(chat).state.last.answer
    assert decided["line"] == f"Tied vote! The draw picks [{played.title()}]"
    assert [o["type"] for o in decided["bars"]["options"] if o["won"]] == [f"!{played}"]


async def test_empty_votes_are_warned_of_and_the_end_clears(chat, mod, feed):
    await mod.send("!cota crowd")
    await feed.table()
    for warning in ("No votes! 2 more chances", "No votes! Last chance"):
        await close_vote(chat)
        assert (await feed.table())["turn"]["empty"] == warning
    await close_vote(chat)
    table = await feed.table()
    assert (table["end"]["line"], table["tune"]) == ("Nobody is voting", None)
    await chat.clock.advance(12)
    await feed.blank()


async def test_a_game_started_during_the_last_ones_ending_is_not_cleared_with_it(chat, mod):
    for command in ("!cota crowd", "!cota crowd stop", "!yahtzee crowd"):
        await mod.send(command)
    await chat.clock.advance(13)
    async with watch(chat) as feed:
        await feed.table(lambda table: table["board"]["kind"] == "yahtzee" and table["turn"])


async def test_what_a_bar_says_to_type_is_a_vote_for_it(chat, mod, feed):
    await chat.set("chat.prefix", "?")
    await chat.set("chat.commands", "score=take_it")
    await mod.send("?yahtzee crowd")
    examples = [option["type"] for option in (await feed.table())["turn"]["bars"]["options"]]
    assert [typed.split()[0] for typed in examples] == ["?keep", "?keep", "?take_it", "?take_it"]
    for choice in chat.host.crowds.ballot(chat.community).choices:
        await vote(chat, *[f"?{chat.community.words.renamed(choice.command)}"] * 2)
        await chat.clock.advance(0.25)
        typed = (await feed.next("tally"))["bars"]["options"][0]["type"]
        await chat.viewer("Ann").send(typed)
        ballot = chat.host.crowds.ballot(chat.community)
        assert ballot.counts[ballot.choices.index(choice)] == 3


async def test_kept_dice_are_known_after_the_last_roll_too(chat, mod, feed):
    await mod.send("!yahtzee crowd")
    board = (await feed.table())["board"]
    for _ in range(2):
        face = board["dice"][0]
        await decide(chat, f"!keep {face}")
        before, board = board, (await feed.table())["board"]
        assert (board["dice"][0], board["kept"]) == (face, [True, False, False, False, False])
        assert board["throw"] != before["throw"]
    assert board["rolls"] == "No rolls left"


async def test_a_stopped_game_shows_how_far_it_got_and_throws_nothing(chat, mod, feed):
    await mod.send("!yahtzee crowd streamer")
    await decide(chat, "!score chance")
    await mod.send("!yahtzee crowd stop")
    table = await feed.table(lambda table: table["end"])
    assert (table["board"]["round"], table["board"]["throw"]) == ("Round 1 of 13", None)
    assert table["end"]["line"] == "The game was stopped"


async def test_keeping_all_five_throws_nothing(chat, mod, feed):
    await mod.send("!yahtzee crowd")
    before = (await feed.table())["board"]
    await decide(chat, "!keep all")
    board = (await feed.table())["board"]
    assert (board["throw"], board["kept"]) == (before["throw"], [True] * 5)


@pytest.mark.parametrize(
    ("loser", "title", "tune"), [(0, "Chat loses!", "sad"), (1, "Chat wins!", "happy")]
)
async def test_the_end_is_told_from_the_side_of_chat(chat, mod, loser, title, tune):
    streamer = chat.viewer("Sam", Role.ADMIN)
    await mod.send("!yahtzee crowd streamer")
    while table := crowd(chat):
        offers = table.state.board.offers
        box = (min if table.turn == loser else max)(offers, key=offers.get)
        if table.turn:
            await streamer.send(f"!score {box}")
        else:
            await decide(chat, f"!score {box}")
    async with watch(chat) as feed:
        table = await feed.table(lambda table: table["end"])
    assert (table["end"]["title"], table["tune"]) == (title, tune)
    assert f"[{await chat.viewer('Voter0').points()}]" in table["end"]["reward"]


async def test_a_crowd_game_with_no_scene_gets_its_picture_over_the_bars(chat, mod, feed):
    cota = chat.host.tables.games["cota"]
    await mod.send("!cota crowd")
    game = replace(cota, crowd=replace(cota.crowd, scene=None))
    await chat.host.tables.commit(replace(crowd(chat), game=game))
    table = await feed.table(lambda table: table["board"]["kind"] == "picture")
    assert list(table["art"]) == ["picture"]
    assert counts(table["turn"]["bars"]) == [("!black", 0), ("!red", 0)]


async def test_a_stop_during_the_last_chance_is_not_put_down_to_chat(chat, mod, feed):
    await mod.send("!cota crowd")
    for _ in range(2):
        await close_vote(chat)
    await mod.send("!cota crowd stop")
    assert (await feed.table(lambda table: table["end"]))["end"]["line"] == "The game was stopped"


async def test_an_ending_that_an_event_hides_is_shown_after_it(chat, mod, feed):
    await mod.say("!cota crowd")
    while crowd(chat):
        await decide(chat, f"!{answer(chat, right=True)}")
    await feed.table(lambda table: table["end"])
    await mod.send("!barrage start")
    await feed.blank()
    await chat.clock.advance(20)
    await mod.send("!barrage stop")
    await chat.clock.advance(chat.overlay.screen.lingers + 11)
    assert chat.overlay.screen.holder is Claim.CROWD_GAME
    assert (await feed.table())["end"]["title"] == "Chat wins!"
    await chat.clock.advance(2)
    assert chat.overlay.screen.holder is None


async def test_the_boxes_add_up_after_a_yahtzee_bonus(chat, mod, feed):
    await mod.say("!yahtzee crowd")
    for box in ("yahtzee", "fours"):
        await rig_crowd_dice(chat, 4, 4, 4, 4, 4)
        await decide(chat, f"!score {box}")
    board = (await feed.table(lambda table: table["move"] == crowd(chat).move))["board"]
    boxes = [row["points"] or 0 for column in board["columns"] for row in column]
    assert sum(boxes) == board["players"][0]["total"] == 170


@pytest.mark.parametrize(
    ("game", "off", "how", "first_bar"),
    [
        ("cota", "black=off", "To vote, type [one of these] in chat:", "Black"),
        ("cota", "red=off, black=off", "Vote with the game's buttons", "Black"),
        ("yahtzee", "keep=off", "Vote in chat: [!score] + any open box", "!score"),
        ("yahtzee", "score=off", "Vote in chat: [!keep] + dice", "!keep"),
    ],
)
async def test_no_vote_is_taught_once_it_is_turned_off(chat, mod, feed, game, off, how, first_bar):
    await mod.say(f"!{game} crowd")
    await feed.table()
    word = f"!{off.partition('=')[0]}"
    await chat.set("chat.commands", off)
    turn = (await feed.table(lambda table: word not in str(table["turn"])))["turn"]
    assert (turn["how"], turn["bars"]["options"][0]["type"].split()[0]) == (how, first_bar)
    await mod.say("!mod end")
    await mod.say(f"!{game} crowd")
    assert word not in chat.unasked[-1].full_text
