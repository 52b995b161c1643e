"""The words that viewers try first, and commands with several names."""

import shutil
from pathlib import Path

import pytest

from bot.model.community import Connection
from bot.model.message import Role, Via
from bot.model.players import Channel
from config.errors import Problem
from config.settings.tree import SETTINGS
from tests.chat import DISCORD, TWITCH, Chat
from tests.shopping import told

WORDS = ("points", "help", "commands", "top", "rank", "stats", "shoot", "join", "play")


@pytest.fixture
def ann(chat):
    return chat.viewer("Ann", channel=TWITCH)


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN, TWITCH)


async def players(chat):
    await chat.clock.advance(0.1)
    return chat.host.events[chat.community].report().players


@pytest.mark.parametrize("word", WORDS)
async def test_each_is_answered_until_they_are_turned_off(chat, ann, word):
    assert not (await ann.say(f"!{word}")).refused
    await chat.set("chat.common_words", "off")
    assert await ann.send(f"!{word}") == []
    assert not (await ann.say(word, via=Via.MENTION)).refused  # That can't be for another bot.


@pytest.mark.parametrize(
    ("word", "usual"),
    [("points", "rewards"), ("help", "games"), ("commands", "games"), ("top", "leaders")],
)
async def test_a_word_does_what_its_command_does_and_goes_off_with_it(chat, ann, word, usual):
    assert await told(ann, f"!{word}") == await told(ann, f"!{usual}")
    await chat.set("chat.commands", f"{usual}=off")
    assert await ann.send(f"!{word}") == []


async def test_top_ten_is_the_leaders(ann):
    assert await told(ann, "!top 10") == await told(ann, "!leaders")


async def test_an_upgraded_community_leaves_them_to_its_other_bot(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "released" / "0.1.0", tmp_path / "data")
    async with Chat(tmp_path / "data") as chat:
        ann = chat.viewer("Ann", channel=TWITCH)
        heard = [word for word in WORDS if await ann.send(f"!{word}")]
        assert heard == ["points"]  # Its admin had renamed !rewards to that.
        assert not chat.community.works("join")
        await chat.set("chat.common_words", "on")
        assert await ann.send("!help")


@pytest.mark.parametrize("word", WORDS)
async def test_one_is_turned_off_alone_and_on_again(chat, ann, boss, word):
    await chat.set("chat.commands_per_minute", 0)
    await boss.say(f"!admin command {word} off")
    await chat.restart()
    for other in WORDS:
        await chat.clock.advance(60)
        assert bool(await ann.send(f"!{other}")) is (
            other != word and (word, other) != ("join", "play")
        )
    assert f"!{word} works again" in await told(boss, f"!admin command {word} on")
    assert await ann.send(f"!{word}")


@pytest.mark.parametrize("word", WORDS)
async def test_each_yields_to_a_rename(ann, boss, word):
    await boss.say(f"!admin command cota {word}")
    assert "Ride the Cota" in await told(ann, f"!{word}")
    assert "!cota works again" in await told(boss, f"!admin command {word} on")


async def test_an_admin_is_told_why_a_word_is_still_off(chat, boss):
    await boss.say("!admin command leaders off")
    assert "command that is turned off" in await told(boss, "!admin command top on")
    await chat.set("chat.common_words", "off")
    assert "set chat.common_words on" in await told(boss, "!admin command help on")


@pytest.mark.parametrize("word", ["join", "play", "shoot"])
async def test_during_an_event_it_plays_with_nothing_to_await(chat, ann, boss, word):
    await chat.twitch_says(state=Connection.READ_ONLY)
    await chat.viewer("Bob", channel=TWITCH).say("!yahtzee")
    await boss.send("!event start barrage")
    for text in (f"!{word}", f"!{word} 2"):
        assert chat.app.router.receive(ann.message(text, can_reply=False)) is None
    assert await players(chat) == 1
    await boss.send("!event stop")
    assert await ann.send("!shoot") == []  # A late shot needs no answer.


async def test_join_takes_a_seat_at_the_table_that_waits(chat, ann):
    await chat.viewer("Bob", channel=TWITCH).say("!yahtzee")
    assert "Seated (2 of 10): Bob, Ann" in await told(ann, "!join")
    await chat.viewer("Cy", channel=TWITCH).say("!yahtzee")
    di = chat.viewer("Di", channel=TWITCH)
    assert "Waiting here: Bob, Cy" in await told(di, "!join")
    assert "nothing to join" in await told(di, "!shoot")
    assert "Cy, Di" in await told(di, "!join @cy")


async def test_on_discord_a_table_in_the_channel_comes_before_the_event(chat, boss):
    await chat.viewer("Bob", channel=DISCORD).say("!yahtzee")
    await boss.send("!event start barrage")
    assert "Bob, Ann" in await told(chat.viewer("Ann", channel=DISCORD), "!join")
    assert await chat.viewer("Cy", channel=Channel("discord", "200")).send("!join") == []
    assert await players(chat) == 1


async def test_play_and_a_games_name_starts_it(chat, ann):
    await chat.set("chat.commands", "cota=bus")
    assert "Black or Red?" in await told(ann, "!play bus")
    assert "Round 1" in await told(ann, "!play Yahtzee please")


async def test_with_nothing_open_a_crowd_is_told_a_few_times_what_there_is(chat, boss):
    await chat.set("cota.channels", "discord")
    said = [
        r.text for n in range(50) for r in await chat.viewer(f"v{n}", channel=TWITCH).send("!join")
    ]
    assert len(said) == 3
    assert said[0].endswith(
        "next event starts. You can start a game of your own: !yahtzee, !blackjack, !daily."
    )
    await chat.clock.advance(60)
    await boss.send("!yahtzee crowd")
    assert "playing Yahtzee, and you can vote" in await told(boss, "!join")


async def test_a_command_has_several_names_and_messages_teach_the_first(chat, ann, boss):
    assert "!shop can now also be typed !store" in await told(
        boss, "!admin command shop also store"
    )
    await boss.say("!admin command store also Läden")
    await chat.restart()
    assert len({await told(ann, f"!{word}") for word in ("shop", "store", "laden")}) == 1
    assert "is taken" in await told(boss, "!admin command buy also store")
    assert "!shop is turned off" in await told(boss, "!admin command shop off")
    assert await ann.send("!shop") == []
    assert "!store lists them" in await told(ann, "!buy nothing")
    await boss.say("!admin command store on")
    assert chat.community.settings.chat.commands == ()


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("fire=a, fire=b", ("fire=b",)),
        ("fire=+pew, roll=roll", ("fire=pew",)),
        ("!Fire = !fire + !PEW+pew", ("fire=fire+pew",)),
    ],
)
def test_how_a_list_of_names_is_read(typed, kept):
    assert SETTINGS["chat.commands"].parse(typed) == kept


@pytest.mark.parametrize("typed", ["fire=a b", "fire=a+off", "fire=a+", "fire=a+b+c+d+e+f"])
def test_names_that_are_not_clear_are_refused(typed):
    with pytest.raises(Problem, match=r"shop=shop\+store \(up to 5 names\)"):
        SETTINGS["chat.commands"].parse(typed)
