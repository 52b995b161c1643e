"""From an admin's lists to what a real event shows."""

import asyncio
import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.app import read_config
from bot.host.on_air.filter import clean, is_fit
from bot.model.message import Role, Via
from bot.store.communities import save_settings
from config.settings.lists import MAX_ENTRIES
from config.settings.tree import find_setting
from tests.bot.adapters.web.conftest import serving
from tests.bot.adapters.web.test_control import run
from tests.bot.features.barrage.studio import said
from tests.chat import TWITCH
from tests.shopping import told

BLOCKED, ALLOWED = "barrage.blocked_words", "barrage.allowed_words"
PASTED = [
    "apple | pear tree | 梨",
    '"apple" "pear tree" "梨"',
    *(
        between.join(("apple", "pear tree", "梨"))
        for between in ("\n", "\r\n", "; ", "、", "，", "؛", "\t")
    ),
    "- apple\n- pear tree\n\n- 梨\n",
    "1. apple,\n2. pear tree,\n3. 梨",
    "[\"apple\", “pear tree”, '梨']",
]


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN)


async def aired(studio, *lines):
    """Those of the lines that an event shows."""
    await studio.start(countdown=60)
    async with studio.page() as page:
        for number, line in enumerate(lines):
            await studio.chat.viewer(f"Viewer{number}").send(line)
            await studio.wait(1)
        await studio.wait(3)
    await studio.mod.send("!barrage stop")
    await studio.wait(15)
    return said(page.all("barriers"))


@pytest.mark.parametrize(
    ("blocked", "fit", "unfit"),
    [
        ("a$$, $hit", ["that was a miss", "great hit"], ["a$$", "$hit"]),
        ("d!ck, *cat*", ["duck", "cart"], ["dick", "bobcat"]),
        ("apple\npear;plum、梨", ["fig"], ["apple", "a pear", "plums", "梨です"]),
        (":D, ;)", ["plan d", "(yes)"], ["hi :D", "hi ;)"]),
        ("none", ["he is rapping", "hi, she/her", "sim,com certeza"], ["dumbass", "bullshit"]),
        ("none", ["boa kkk", "je suis en retard"], ["kkk"]),
    ],
)
async def test_what_a_list_drops(studio, boss, blocked, fit, unfit):
    await boss.say(f"!admin set {BLOCKED} {blocked}")
    assert await aired(studio, *unfit, *fit) == fit


async def test_allowed_words_air(studio, boss):
    lines = ["kkk que isso", "quel retard", "nu är det slut"]
    assert await aired(studio, *lines[:2]) == []
    await boss.say(f"!admin set {ALLOWED} kkk; quel retard")
    assert await aired(studio, *lines, "you retard") == lines


async def test_harmless_and_allowed_names_air(chat, studio, boss):
    await boss.say(f"!admin set {BLOCKED} spoil")
    await boss.say(f"!admin add {ALLOWED} Spoilsport")
    await studio.start()
    async with studio.page() as page:
        for name in ("Siriporn_K", "PhucKhang", "Spoilsport", "Spoiler"):
            await chat.viewer(name).send("!fire")
        await studio.wait(0.5)
    names = {rocket["name"] for rocket in page.all("rockets")}
    assert names == {"Siriporn_K", "PhucKhang", "Spoilsport", "A viewer"}


async def test_two_thousand_words_are_added_in_parts_and_all_are_dropped(chat, studio, boss):
    words = [f"w{n}x" for n in range(2000)]
    assert "in parts" in await told(boss, f"!admin set {BLOCKED} {', '.join(words)}")
    parts = (", ".join(words[start : start + 200]) for start in range(0, 2000, 200))
    await asyncio.gather(*(boss.say(f"!admin add {BLOCKED} {part}") for part in parts))
    assert sorted(chat.community.settings.barrage.blocked_words) == sorted(words)
    assert await aired(studio, words[0], words[-1], "hello") == ["hello"]


async def test_a_list_is_read_as_it_is_pasted_wherever_that_is(tmp_path):
    async with serving(tmp_path / "data") as client:
        community = client.community
        for pasted in PASTED:
            for way in (
                client.say("boss", f"!admin set {BLOCKED} {pasted}", role="admin"),
                run(client, f"admin set {BLOCKED} = {pasted}"),
            ):
                await run(client, f"admin reset {BLOCKED}")
                await way
                assert community.settings.get(BLOCKED) == ("apple", "pear tree", "梨"), pasted


@pytest.mark.parametrize("value", [*PASTED, ["apple; pear tree", "梨"]])
def test_and_in_the_config(tmp_path, value):
    text = f"[barrage]\nallowed_words = {json.dumps(value)}"
    (tmp_path / "config.toml").write_text(text, encoding="utf-8")
    assert read_config(tmp_path, {}).settings.get(ALLOWED) == ("apple", "pear tree", "梨")


async def test_words_are_added_and_removed_one_at_a_time_and_not_said_in_chat(chat):
    boss = chat.viewer("Boss", Role.ADMIN, TWITCH)
    for typed, answer in [
        (f"add {BLOCKED} Café", "(1 not shown)"),
        (f"add {BLOCKED} darn", "(2 not shown)"),
        (f"add {BLOCKED} DARN", "has that already"),
        (f"remove {BLOCKED} darn, heck", "no such entry"),
        (f"add {ALLOWED} darn it all", "count as one phrase"),
        (f"add {ALLOWED} 猫・犬・牛", "count as one phrase"),
        (f"remove {BLOCKED} CAFÉ", "(1 not shown)"),
        (f"add {BLOCKED} ,", "Name a list and what to add"),
        ("add barrage.reward 5", "isn't a list"),
        ("log", f"admin set {ALLOWED}"),
    ]:
        reply = await told(boss, f"!admin {typed}")
        assert answer in reply
        assert "darn" not in reply
    await chat.restart()
    assert "is now darn, heck." in await told(boss, f"admin add {BLOCKED} heck", via=Via.SLASH)
    assert "is now none" in await told(boss, f"!admin remove {BLOCKED} heck, darn")


async def test_other_lists_are_edited_the_same_way(chat, boss):
    await boss.say("!admin set cota.channels twitch")
    await boss.say("!admin add cota.channels <#100>")
    await boss.say("!admin remove cota.channels Twitch")
    assert chat.community.settings.cota.channels == ("100",)


async def test_the_limits_are_refused_without_saying_the_words(chat, boss, tmp_path):
    for action in ("set", "add"):
        refusal = await told(boss, f"!admin {action} {BLOCKED} heck, {'darn ' * 30}")
        assert "up to 100 characters each, not 149 as in entry 2" in refusal
        assert "darn" not in refusal
    await chat.set(BLOCKED, [f"w{n}" for n in range(MAX_ENTRIES)])
    assert "up to 10,000 entries, not 10,001" in await told(boss, f"!admin add {BLOCKED} heck")
    (tmp_path / "config.toml").write_text(f"barrage.blocked_words = '{'a ' * 60}'", "utf-8")
    # 0.1.0 took this, so it must not keep Chatcade from starting.
    assert read_config(tmp_path, {}).settings.barrage.blocked_words == (("a " * 60).strip(),)


async def test_a_list_that_was_saved_as_one_phrase_is_mended_and_none_of_it_is_lost(chat, boss):
    long = "darn " * 30 + "it"
    async with chat.host.db.transaction() as tx:
        await save_settings(tx, chat.community.id, {BLOCKED: ("apple\npear;plum", long)})
    await chat.restart()
    await boss.say(f"!admin add {BLOCKED} fig")
    assert chat.community.settings.get(BLOCKED) == ("apple", "pear", "plum", long, "fig")
    await boss.say(f"!admin remove {BLOCKED} {long}")
    assert long not in chat.community.settings.get(BLOCKED)


@given(st.text(max_size=12) | st.text("ab1$*!()<:;-'\" é梨😀\n,", max_size=8))
def test_any_blocked_word_that_can_be_stored_matches_itself(text):
    setting = find_setting(BLOCKED)
    words = setting.parse(text)
    assume(words)
    assert setting.restore(list(words)) == words
    for word in words:
        assert not (clean(word) and is_fit(clean(word), words))
