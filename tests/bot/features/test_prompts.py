"""Help, hints and prompts teach only the commands that work where they are read."""

import pytest

from bot.model.community import Connection
from bot.model.message import Role, Via
from config.words import Words
from tests.chat import DISCORD, TWITCH
from tests.shopping import told


@pytest.mark.parametrize(
    ("key", "value", "command", "on_twitch", "on_discord"),
    [
        ("chat.commands", "fire=shoot", "fire", True, True),
        ("chat.commands", "fire=off", "fire", False, False),
        ("chat.commands", "fire=off", "z", False, False),
        ("chat.commands", "z=off", "fire", True, True),
        ("chat.commands", "barrage=off", "barrage me", False, False),
        ("barrage.channels", "twitch", "aim 20", True, False),
        ("cota.channels", DISCORD.id, "red", False, True),
        ("barrage.channels", "none", "barrage stop", True, True),
    ],
)
async def test_which_commands_work_where(chat, key, value, command, on_twitch, on_discord):
    await chat.twitch_says(state=Connection.CONNECTED)
    await chat.set(key, value)
    works = chat.community.works
    assert (works(command, TWITCH), works(command, DISCORD)) == (on_twitch, on_discord)
    assert works(command) == on_twitch


async def test_where_the_bot_only_reads_shots_and_votes_work_and_questions_do_not(chat):
    assert chat.community.works("barrage me")
    await chat.twitch_says(state=Connection.READ_ONLY)
    assert [c for c in ("barrage me", "shop") if chat.community.works(c)] == ["barrage me"]
    await chat.set("overlay.answers", "off")
    assert [c for c in ("fire", "red", "barrage me") if chat.community.works(c)] == ["fire", "red"]
    assert chat.community.works("barrage me", DISCORD)


async def test_advice_to_type_a_command_that_is_off_is_left_out(chat):
    boss = chat.viewer("Boss", Role.ADMIN)
    await boss.say("!admin command shop off")
    assert await told(boss, "!buy mug") == "The shop has no such reward."
    assert "!shop lists them" in await told(boss, "buy mug", via=Via.SLASH)
    words = Words(renames={"cota": "off", "fire": "off", "yahtzee": "dice"})
    assert words("table.gone", game="cota") == "That table is gone."
    assert words("table.gone", game="yahtzee").endswith("Start a new one with !dice.")
    opening = words("barrage.opening", seconds=1.5, count=5)
    assert opening == "Barrage! A gift starts to move in 1.5 s. You have 5 volleys."


async def test_help_lists_and_teaches_only_what_works_here(chat):
    boss = chat.viewer("Boss", Role.ADMIN, TWITCH)
    assert "as in !games yahtzee." in await told(boss, "!games")
    await chat.set("yahtzee.channels", "discord")
    await chat.set("chat.commands", "cota=bus, rewards=off")
    said = await told(boss, "!games")
    assert "as in !games bus." in said
    assert not any(word in said for word in ("!yahtzee", "!cota", "!rewards"))
    assert "!admin overlay" not in await told(boss, "!games admin")
    assert "rewards" in await told(chat.viewer("Ann", channel=DISCORD), "games", via=Via.SLASH)


async def test_the_shop_does_not_say_to_type_what_is_off(chat):
    boss = chat.viewer("Boss", Role.ADMIN, TWITCH)
    for letter in "ABCDEF":
        await boss.say(f"!admin shop add Thing {letter} 10")
    await chat.set("chat.commands", "buy=off")
    for typed in ("!shop", "!shop 1"):
        assert "!buy" not in (await boss.say(typed)).full_text
    await chat.set("chat.commands", "shop=off")
    assert "!shop" not in (await boss.say("!buy")).full_text


async def test_no_code_is_given_that_can_not_be_typed_on_twitch(chat):
    ann = chat.viewer("Ann", channel=DISCORD)
    await chat.set("chat.commands", "link=off")
    assert "can't be linked here now" in await told(ann, "link", via=Via.SLASH)
    await chat.set("chat.commands", "link=join")
    assert "\n!join " in await told(ann, "link", via=Via.SLASH)
    await chat.twitch_says(state=Connection.READ_ONLY)
    await chat.set("overlay.answers", "off")
    assert "can't be linked here now" in await told(ann, "link", via=Via.SLASH)
