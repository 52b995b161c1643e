"""Rewards that ask for the buyer's text."""

import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.shop.buyer_text import split
from bot.features.shop.rewards import Reward
from bot.model.message import Role, Via
from bot.model.moderation import Banned, Deleted
from bot.store.export import export
from bot.store.export_format import Format
from games.turns import Refusal
from tests.chat import DISCORD, TWITCH
from tests.shopping import rich, told

NAMES = ("Song?", "Song skip", "Pick the next game?", "Dragon", "Dragon story?", "Poster", "1 Up?")
SHOP = [
    Reward(number, name.rstrip("?"), 10, ask="What?" * name.endswith("?"))
    for number, name in enumerate(NAMES, 1)
]


@pytest.mark.parametrize(
    ("typed", "number", "text"),
    [
        ("song Never Gonna Give You Up", 1, "Never Gonna Give You Up"),
        ("SONG: Help!", 1, "Help!"),
        ("song - Thank You for the Music", 1, "Thank You for the Music"),
        ("song Song 2", 1, "Song 2"),
        ("song 1999", 1, "1999"),
        ('song "Sorry"', 1, "Sorry"),
        ("song sorry", 1, ""),
        ("song, please 🙏", 1, ""),
        ("#1 Song", 1, ""),
        ("#1 skip", 1, "skip"),
        ("#1 1", 1, "1"),
        ("1 Hey Jude", 1, "Hey Jude"),
        ("game Portal 2", 3, "Portal 2"),
        ("next game Doom", 3, "Doom"),
        ("pick the next game The Sims", 3, "The Sims"),
        ("dragon story about a cat", 5, "about a cat"),
        ("dragon", 4, ""),
        ("poster please", 6, ""),
        ("#7 for Bob", 7, "for Bob"),
    ],
)
def test_the_name_is_told_from_the_text(typed, number, text):
    assert split(SHOP, typed) == (SHOP[number - 1], text)


@pytest.mark.parametrize(
    "typed",
    [
        *("song skip", "song skip this one", "pick the next song", "1 up for Bob", "3 posters"),
        *("son of a gun", "poster 2", "dragon tale", "99 Luftballons", "the Beatles"),
    ],
)
def test_what_reads_in_two_ways_or_in_none_is_refused(typed):
    with pytest.raises(Refusal):
        split(SHOP, typed)


@given(st.lists(st.sampled_from(" ".join([*NAMES, "please 2 #6 -"]).split()), min_size=1))
def test_a_number_with_its_sign_and_a_quoted_text_always_read_in_one_way(words):
    assert split(SHOP, f'#1 "{" ".join(words)}"') == (SHOP[0], " ".join(words))


@pytest.fixture
async def ann(chat, boss):
    await boss.say("!admin shop add Song 100 ask: Which song?")
    return await rich(chat, "Ann", channel=TWITCH)


async def test_it_goes_to_the_queue_and_the_export_as_text(chat, ann, mod, tmp_path):
    text = "=1+1 {name} <b>@everyone"
    assert f'Your answer: "{text}"' in await told(ann, f"!buy song {text}")
    await chat.restart()
    assert f'#1 Song for Ann (Twitch): "{text}"' in await told(mod, "!mod queue")
    export(chat.data_dir, tmp_path, Format.CSV)
    (row,) = csv.DictReader((tmp_path / "purchases.csv").read_text("utf-8-sig").splitlines())
    assert row["text"] == f"'{text}"


async def test_nothing_is_charged_without_a_text_that_fits(chat, boss, ann):
    await boss.say("!admin shop add Song skip 100")
    for typed, answer in {
        "song": 'needs your answer to "Which song?" Type it in quotes, as in !buy 1',
        "song \u200b\u202e": "needs your answer",
        f"song {'x' * 201}": "up to 200 characters, and it has 201",
        "song skip it": "could be #1 Song, #2 Song skip",
    }.items():
        assert answer in await told(ann, f"!buy {typed}")
    assert "takes no text" in await told(ann, "buy Song skip text: now", via=Via.SLASH)
    assert await ann.points() == 1000
    assert "Sold" in await told(ann, f"!buy song {'x' * 200}")
    assert "Song skip to Ann" in await told(ann, "buy Song skip", via=Via.SLASH)
    assert '"skip text: 2"' in await told(ann, "buy Song text: skip text: 2", via=Via.SLASH)


@pytest.mark.parametrize("why", ["blocked", "address", "panic", "deleted", "banned", "barred"])
async def test_what_viewers_must_not_read_is_shown_only_in_private(chat, boss, ann, why):
    text = "see example.com/Quetzal" if why == "address" else "Quetzal"
    assert ("Quetzal" in await told(ann, f"!buy song {text}", id="m1")) is (why != "address")
    await (await rich(chat, "Bob", channel=TWITCH)).say("!buy song Okapi", id="m2")
    commands = {
        "blocked": "!admin add barrage.blocked_words quetzal",
        "panic": "!mod panic",
        "barred": "!admin bar ann",
    }
    if why in commands:
        await boss.say(commands[why])
    elif why != "address":
        chat.moderate(Deleted("m1") if why == "deleted" else Banned("ann"), "twitch")
    for channel in (TWITCH, DISCORD):
        reply = await chat.viewer("Mod", Role.MOD, channel).say("!mod queue")
        assert "its text is on the control page" in reply.text
        assert ("Quetzal" in repr(reply), "Okapi" in reply.text) == (False, why != "panic")
    assert text in await told(chat.viewer("Mod", Role.MOD, DISCORD), "mod queue", via=Via.SLASH)


async def test_on_twitch_the_queue_lists_fewer_and_cuts_no_text(chat, ann):
    for letter in "abc":
        await ann.say(f"!buy song {letter * 200}")
    said = await told(chat.viewer("Mod", Role.MOD, TWITCH), "!mod queue")
    assert ("3 in all" in said, "a" * 200 in said, "#2" in said) == (True, True, False)


async def test_an_admin_is_told_what_each_label_takes(boss, ann):
    for typed, answer in {
        "change song ask: yes": "comes a question",
        f"change song ask: {'x' * 46}": "up to 45 characters",
        "add skin: gold price: 5 ask: Why?": "only a reward that a mod hands out",
        "change song alert: loud": "must be on or off",
        "change song cooldown: 5": "a cooldown is like",
        "change song cooldown: 1m, 2m": "a cooldown is like",
        "change song cooldown: 400 days": "up to 365 days",
        "change song ask: off alert: ON": "Song (100 points, with an alert on the overlay)",
        "add Skip cooldown 300": "Skip cooldown (300 points)",
        "add Hug 5 cooldown 90s": "Hug (5 points, 90 seconds between sales)",
        "change hug cooldown: 1 hour each and 2 min": "2 minutes between sales, 1 hour between",
    }.items():
        assert answer in await told(boss, f"!admin shop {typed}"), typed
