"""A word that isn't understood in a mod's or an admin's command is a refusal."""

from dataclasses import replace

import pytest

from bot.model.message import Role, Via
from config.settings.event import MODES
from tests.bot.features.test_link import code_for, link
from tests.chat import DISCORD, TWITCH
from tests.declared import COMMANDS
from tests.shopping import rich, told

TAKE_NO_WORDS = [
    f"{command.name} {action.name}"
    for command in COMMANDS
    for action in command.actions
    if max(command.role, action.role) > Role.VIEWER and not action.options
]


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN)


async def test_a_command_that_takes_no_words_ignores_only_courtesies(boss):
    assert {"admin log", "mod queue", "barrage stop"} <= set(TAKE_NO_WORDS)
    for command in TAKE_NO_WORDS:
        assert f"!{command} takes no more" in await told(boss, f"{command} clear", via=Via.SLASH)
    assert "No purchases" in await told(boss, "!mod queue, please 🙏")


@pytest.mark.parametrize(
    ("typed", "form"),
    [
        ("admin command cota play jogar", "as in !admin command fire shoot"),
        ("admin command fire my-shot", "Each is one word"),
        ("admin command fire roll off", "Each is one word"),
        ("admin token overlay control", "one at a time"),
        ("admin bar @ann @bob", "Name one player"),
        ("admin bar @ann lee", "Name one player"),
        ("admin bar @ann 10m", "no length of time"),
        ("admin bar @ann for 10 minutes", "no length of time"),
        ("admin bar @ann for an hour", "no length of time"),
        ("admin bar <@5> off", "Name one player"),
        ("admin command roll disable", "or off or on"),
        ("admin set barrage.blocked_words off", "To empty it"),
        ("admin add cota.channels twitch", "has that already"),
        (f"admin remove event.modes {', '.join(MODES)}", "event.modes must be"),
        ("admin set barrage.blocked_words add spoiler", "!admin add barrage.blocked_words"),
        ("admin shop add Mug 100 name: Cup", "name is given twice"),
        ("admin shop add Hat 100 stok: 500", "may come stock:, limit:"),
        ("admin shop add Hat for 500", "song price: 300"),
        ("admin shop add Hat - 500", "as in price: 300"),
        ("mod end all but ann", "Name one player"),
        ("mod end @ann yahtzee", "Name one player"),
        ("mod refund 1 half", "number and nothing else"),
        ("mod fulfil 1 not yet", "number and nothing else"),
    ],
)
async def test_words_that_would_be_ignored_are_refused_with_the_right_form(chat, boss, typed, form):
    ann, _ = await rich(chat, "Ann"), await rich(chat, "Bob")
    await boss.say("!admin shop add Poster 100")
    await ann.say("!buy poster")
    await ann.say("!cota play")
    log = await told(boss, "!admin log")
    reply = await boss.say(f"!{typed}")
    assert (reply.refused, await told(boss, "!admin log")) == (True, log)
    assert form in reply.text


async def test_mod_end_asks_which_of_two_who_have_the_name(chat, boss):
    for user in ("1", "2"):
        await chat.viewer("Ann", user_id=user).say("!cota play")
    assert "api:1 (Ann), api:2 (Ann)" in await told(boss, "!mod end ann")
    assert await told(boss, "!mod end api:2") == "Ended 1 game."
    assert await told(boss, "!mod end now!") == "Ended 1 game."


async def test_only_a_plain_off_ends_a_panic(chat, boss):
    for typed, on in {
        "": True,
        "off topic spam": True,
        "OFF please": False,
        "offensive": True,
    }.items():
        await boss.say(f"!mod panic {typed}")
        assert chat.on_air.panic is on


async def test_a_yes_with_a_but_links_unlinks_and_erases_nobody(chat):
    ann, annie = await rich(chat, "Ann", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    await ann.say(f"!link {await code_for(annie)}")
    assert "Careful" in await told(ann, "!link confirm what is this")
    await ann.say("!link cancel")
    await link(ann, annie)
    assert "takes no more words" in await told(ann, "!unlink help")
    await ann.say("!forgetme")
    assert "To go ahead" in await told(ann, "!forgetme yes but not yet")
    assert "To go ahead" in await told(ann, "!forgetme confirm ❌")
    assert await annie.points() == 1000


async def test_mod_end_takes_the_namesake_on_the_mods_platform_and_no_empty_mention(chat):
    far, near = chat.viewer("Ann", channel=TWITCH), chat.viewer("Ann77", channel=DISCORD)
    near.player = replace(near.player, name="Ann")
    mod = chat.viewer("Mo", Role.MOD, DISCORD)
    for viewer in (far, near):
        await viewer.say("!cota play")
    assert "Name one player" in await told(mod, "!mod end @")
    await mod.say("!mod end ann")
    assert (bool(far.table("cota")), near.table("cota")) == (True, None)
