"""No move rests on a guess: it is what was plainly meant, or a refusal with the right form."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.yahtzee.typed import read_box, read_keep
from bot.model.message import Role
from games.turns import Refusal
from games.yahtzee.scorecard import Box
from tests.rigging import rig_dice


@pytest.fixture
async def ann(chat):
    """She is in a game of each kind."""
    ann = chat.viewer("Ann")
    for text in ("!cota play", "!blackjack play", "!yahtzee solo"):
        await ann.say(text)
    rig_dice(ann, "26443")
    return ann


@pytest.fixture
def mod(chat):
    return chat.viewer("Mo", Role.MOD)


async def refused(viewer, text):
    before = list(viewer.chat.host.tables)
    reply = await viewer.say(text)
    assert (reply.refused, list(viewer.chat.host.tables)) == (True, before), text
    return reply.text


UNCLEAR = {
    "!keep 6 6 3": [
        "keep 2-4",
        "keep 2 – 4",
        "keep 2..4",
        "keep 2 to 4",
        "keep 6 2-4",
        "keep -2",
        "keep none but 6",
        "keep 0 6",
        "keep 4 4 or not",
        "keep all evens",
        "keep #2",
        "keep 4*2",
        "keep 4+",
        "keep 4 4 ❌",
    ],
    "!hold 2": ["hold 2-4", "hold 1 thru 3", "release 2 not"],
    "!score chance": [
        "score 2 of a kind",
        "score 6 of a kind",
        "score 4 fo a kind",
        "score 4 4",
        "score 6 pts",
        "score +6",
        "score chance or sixes",
        "score cancel",
        "score high",
        "score <3",
    ],
    "!score small straight or": ["score my straight", "score a straight", "score straigth"],
    "!keep all": ["roll none", "roll nothing", "roll 0"],
    "!keep 6 6": ["roll nada", "roll d20", "roll back", "roll one"],
    "just !red.": ["red or black", "red no wait", "red black"],
    "just !hit.": ["hit or stand", "hit @bob", "hit 🛑"],
    "just !double.": ["double or nothing"],
    "just !hint.": ["hint off"],
    "just !cota odds.": ["cota odds off"],
    "just !yahtzee quit.": ["yahtzee quit @bob", "yahtzee leave 6 6", "yahtzee quit after this"],
}


@pytest.mark.parametrize("form", UNCLEAR)
async def test_what_is_unclear_changes_nothing_and_shows_the_form(ann, form):
    for text in UNCLEAR[form]:
        assert form in await refused(ann, f"!{text}"), text


async def test_no_game_starts_and_nobody_sits_down_on_a_guess(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 3 players")
    for text in ("start in 5", "play later", "bot easy perfect", "2 bots"):
        assert "!yahtzee" in await refused(ann, f"!yahtzee {text}")
    for text in ("!yahtzee join cy", "!yahtzee solo 2", "!cota start crowd"):
        assert text.split()[0] in await refused(bob, text)
    assert "Seated (2 of 3)" in (await bob.say("!yahtzee join please")).text


@pytest.mark.parametrize("tail", ["me", "the game", "2"])
async def test_the_only_table_is_joined_and_left_as_people_say_it(chat, tail):
    await chat.viewer("Ann").say("!yahtzee 3")
    bob = chat.viewer("Bob")
    assert "Seated (2 of 3)" in (await bob.say(f"!yahtzee join {tail}")).text
    assert "Goodbye" in (await bob.say("!yahtzee quit 2 bye")).text


@pytest.mark.parametrize(
    ("text", "game"), [("!hit me", "blackjack"), ("!stand 2", "blackjack"), ("!red pls 🙏", "cota")]
)
async def test_chatter_after_a_move_is_no_obstacle(ann, text, game):
    before = ann.table(game).move
    await ann.say(text)
    assert ann.table(game).move == before + 1


def test_what_is_plainly_meant_is_read():
    boxes = {
        "4 knd": Box.FOUR_OF_A_KIND,
        "4 ofAKind": Box.FOUR_OF_A_KIND,
        "5 of a kind": Box.YAHTZEE,
        "in my sixes for 12 points": Box.SIXES,
        "Full House: 25": Box.FULL_HOUSE,
        "SmallStraight PogChamp": Box.SMALL_STRAIGHT,
        "3’s": Box.THREES,
        "CHÂNCE": Box.CHANCE,
    }
    assert {text: read_box(text) for text in boxes} == boxes
    keeps = {
        "6-6-3": (3, 6, 6),
        "2-3": (2, 3),
        "6 ⚅⚂": (3, 6, 6),
        "٤ ٤": (4, 4),
        "4 4 por favor kkkk ㅋㅋ": (4, 4),
        "(4, 4)": (4, 4),
        "4 4 :3": (4, 4),
        "６　６、３": (3, 6, 6),
    }
    assert {text: read_keep(text).faces for text in keeps} == keeps


@pytest.mark.parametrize("game", ["cota", "yahtzee"])
async def test_a_crowd_game_starts_and_stops_only_when_that_is_said(chat, mod, game):
    assert await refused(mod, f"!{game} crowd off") == "Chat isn't playing a game now."
    for word in ("pause", "stpo", "easy stop", "🛑"):
        assert f"!{game} crowd stop" in await refused(mod, f"!{game} crowd {word}")
    await mod.say(f"!{game} crowd on")
    other = "cota" if game == "yahtzee" else "yahtzee"
    assert f"End that with !{game} crowd stop." in await refused(mod, f"!{other} crowd stop")
    await mod.say(f"!{game} crowd {'off' if game == 'cota' else 'stop the game'}")
    assert not list(chat.host.tables)


VOTES = {
    "score chance": ["score chance 123", "score CHANCE is best", "score chance a"],
    "score full_house": ["score full house 77", "score full_house go team", "score fh qq"],
    "score four_of_a_kind": ["score 4 of a kind ftw", "score 4 knd", "score ４ ｋｉｎｄ 草"],
    "score sixes": ["score 6 123", "score 6's all day"],
    "keep none": ["keep none 9", "roll 123", "roll the bones", "roll all night"],
    None: ["roll none", "keep all but one", "score 2 of a kind", "score 4 twos", "score"],
}


async def test_a_vote_may_be_followed_by_anything(chat, mod):
    await mod.say("!yahtzee crowd")
    ballot = chat.host.crowds.ballot(chat.community)
    faces = " ".join(map(str, sorted(chat.host.crowds.table(chat.community).state.board.dice[:2])))
    keeps = [f"keep {faces} 123", f"keep {faces.replace(' ', '')} 4821", f"keep {faces} trust me"]
    for option, texts in (VOTES | {f"keep {faces}": keeps}).items():
        for text in texts:
            await (voter := chat.viewer(text)).send(f"!{text}")
            cast = ballot.votes.get(voter.player)
            assert (None if cast is None else ballot.choices[cast].command) == option, text


@pytest.mark.parametrize(("game", "vote"), [("yahtzee", "!score chance"), ("cota", "!red")])
async def test_votes_that_differ_only_in_their_tails_are_worked_out_once(
    chat, mod, monkeypatch, game, vote
):
    await mod.say(f"!{game} crowd")
    rules, tried = chat.host.tables.games[game].rules, []
    apply = rules.apply
    monkeypatch.setattr(rules, "apply", lambda *args: tried.append(args) or apply(*args))
    for number in range(100):
        await chat.viewer(f"V{number}").send(f"{vote} {number} or{number}")
    assert (max(chat.host.crowds.ballot(chat.community).counts), len(tried)) == (100, 1)


# What a text must hold to name each box, once all but its letters and digits are gone.
NAMES = {
    Box.ONES: "1|one|ace",
    Box.TWOS: "2|two",
    Box.THREES: "3|three",
    Box.FOURS: "4|four",
    Box.FIVES: "5|five",
    Box.SIXES: "6|six",
    Box.THREE_OF_A_KIND: "(3|three)(of|oak|k|x)",
    Box.FOUR_OF_A_KIND: "(4|four)(of|oak|k|x)",
    Box.FULL_HOUSE: "fh|full|house",
    Box.SMALL_STRAIGHT: "ss|sm|(short|low)str",
    Box.LARGE_STRAIGHT: "ls|lg|large|(long|big|high)str",
    Box.YAHTZEE: "^y|ya|(5|five)(of|k)",
    Box.CHANCE: "ch",
}
DOUBTS = ("or", "not", "no", "but", "pair", "row", "cancel", "change", "undo", "best")
VOCABULARY = """0 1 2 3 4 5 6 7 12 one two three four five six ones threes fours sixes 3s 4k k x
of a kind knd full house small large big low high straight str my the in
yahtzee chance please lol points - ? 🎲"""
WORDS = (*VOCABULARY.split(), *DOUBTS)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(
    st.sampled_from([(), *((box.replace("_", " "),) for box in Box), ("3",), ("4",)]),
    st.lists(st.sampled_from(WORDS) | st.text("aefhiknorst 34", max_size=5), max_size=3),
    st.booleans(),
)
def test_no_text_fills_a_box_that_it_does_not_name(name, others, name_is_first):
    words = [*name, *others] if name_is_first else [*others, *name]
    text = " ".join(words)
    with suppress(Refusal):
        box = read_box(text)
        letters = re.sub(r"\W", "", text)
        assert re.search(NAMES[box], letters)
        assert not set(DOUBTS) & set(words)
        in_full = {each for each in Box if each.replace("_", " ") in words}
        assert in_full <= {box}
        if re.search("kind|knd", letters):
            assert box in (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.YAHTZEE)
        if "straight" in letters:
            assert box in (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)
