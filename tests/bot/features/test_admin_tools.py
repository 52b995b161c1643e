"""Points, bars, renamed commands, channels, tokens and the audit log."""

import pytest

from bot.app import read_config
from bot.features.barrage.report import barrage_report
from bot.model.message import Role, Via
from bot.model.players import Channel
from config.errors import Problem
from config.model import Config
from config.words import default_lines
from tests.bot.features.test_cota import win
from tests.chat import DISCORD, TWITCH, Chat


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN)


async def test_points_are_given_and_taken_but_never_below_zero(chat, boss):
    ann = chat.viewer("Ann Lee", user_id="7")
    assert "Nobody of that name" in (await boss.say("!admin points @ann lee 5")).text
    await ann.send("hello")
    assert "now has 1,200" in (await boss.say("!admin points @ann lee 1,200")).text
    await chat.restart()
    assert "has only 1,200" in (await boss.say("!admin points Ann Lee -1201")).text
    await boss.say("!admin points api:7 -200")
    assert await ann.points() == 1000
    assert "Nobody" in (await ann.say("!leaders today")).text, "a gift is not a win"


async def test_a_reason_may_follow_the_amount(boss):
    for typed in ("@boss, 5", "boss 5!", "@boss 5 for the raid"):
        await boss.say(f"!admin points {typed}")
    assert await boss.points() == 15


@pytest.mark.parametrize("amount", ["0", "-0", "1000001", "9" * 30, "2.5", "1e3", "lots", ""])
async def test_zero_huge_and_odd_amounts_are_refused(boss, amount):
    assert "whole number from 1 to" in (await boss.say(f"!admin points boss {amount}")).text
    assert await boss.points() == 0


async def test_a_name_that_two_players_have_is_asked_about(chat, boss):
    twitch, discord = (chat.viewer("Ann", channel=channel) for channel in (TWITCH, DISCORD))
    await win(twitch)
    await win(discord)
    assert "twitch:ann (Ann)" in (await boss.say("!admin points ann 5")).text
    await boss.say("!admin points discord:ann 5")
    assert (await twitch.points(), await discord.points()) == (50, 55)


async def test_a_barred_player_is_ignored_whatever_they_rename_to(chat, boss):
    await chat.viewer("Troll", user_id="9").send("hello")
    await boss.say("!admin bar @troll")
    await chat.restart()
    troll = chat.viewer("Angel", user_id="9")
    await boss.send("!barrage start")
    assert await troll.send("!cota play") + await troll.send("!fire") == []
    assert "barred" in (await troll.say("fire", via=Via.BUTTON)).text
    await chat.clock.advance(1)
    assert barrage_report(chat.host.events[chat.community]).shooters == 0
    await boss.say("!admin unbar angel")
    assert await troll.send("!cota")


async def test_a_renamed_command_is_renamed_in_every_message(chat, boss):
    assert "now typed !ride" in (await boss.say("!admin command !cota !ride")).text
    await boss.say("!admin command red rouge")
    await chat.restart()
    assert await boss.send("!cota") == []
    assert "!ride play" in (await boss.say("!ride")).hint
    assert "!ride: " in (await boss.say("!games")).text
    assert "!ride." in (await boss.say("!ride show")).text
    board = await boss.say("!ride play")
    assert board.hint == "Type !black or !rouge."
    assert not (await boss.click(board, "red")).private
    await boss.say("!admin command cota on")
    assert await boss.send("!cota")


async def test_a_command_that_is_off_is_left_to_other_bots(chat, boss):
    await boss.say("!admin command rewards off")
    assert await boss.send("!rewards") + await boss.send("!off") == []
    assert await boss.send("rewards", via=Via.SLASH)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("command fire roll", "is taken"),
        ("command lurk off", "no such command"),
        ("command admin off", "not turn it off"),
        ("command fire", "Give a command"),
        ("set chat.commands fire=a, roll=a", "is taken"),
        ("set cota.channels general", "Discord #channels"),
    ],
)
async def test_a_rename_that_cannot_work_is_refused(chat, boss, typed, reason):
    before = chat.community.settings
    assert reason in (await boss.say(f"!admin {typed}")).text
    assert chat.community.settings == before


async def test_which_games_run_where(chat, boss):
    await boss.say("!admin set cota.channels twitch, <#100>")
    await boss.say("!admin set barrage.channels twitch")
    for channel in (TWITCH, DISCORD):
        assert "Welcome" in (await chat.viewer("Ann", channel=channel).say("!cota")).text
    elsewhere = chat.viewer("Bob", channel=Channel("discord", "200"))
    assert "isn't played in this channel" in (await elsewhere.say("!cota play")).text
    assert await elsewhere.send("!red") == []
    assert "Round 1" in (await elsewhere.say("!yahtzee solo")).text
    await boss.send("!barrage start")
    await elsewhere.send("!fire")
    await chat.viewer("Ann", channel=TWITCH).send("!fire")
    await chat.clock.advance(1)
    assert barrage_report(chat.host.events[chat.community]).shooters == 1


async def test_a_leaked_token_is_replaced_and_never_shown_in_chat(chat, boss):
    old = chat.community.tokens
    typed = await boss.say("!admin token bridge")
    assert chat.community.tokens.bridge not in typed.full_text
    slash = await boss.say("admin token overlay", via=Via.SLASH)
    await chat.restart()
    new, by_token = chat.community.tokens, chat.host.communities.by_token
    assert slash.url.endswith(new.overlay)
    assert (by_token(old.bridge), by_token(old.overlay), new.control) == (None, None, old.control)


async def test_each_change_is_in_the_audit_log_and_no_refusal_is(chat, boss):
    for text in (
        "!admin set cota.reward 5",
        "!admin set cota.reward -5",
        "!admin reset cota.reward",
        "!admin command fire shoot",
        "!admin points boss 5",
        "!admin bar boss",
        "!admin unbar boss",
        "!admin token bridge",
        "!mod panic private words",
        "!mod end",
        "!cota crowd",
        "!mod end",
    ):
        await boss.send(text)
    _title, *lines = (await boss.say("!admin log")).text.splitlines()
    assert [line.partition(", Boss: ")[2] for line in reversed(lines)] == [
        "admin set cota.reward = 5",
        "admin reset cota.reward",
        "admin set chat.commands = fire=shoot",
        "admin points Boss +5",
        "admin bar Boss",
        "admin unbar Boss",
        "admin token bridge",
        "mod panic on",
        "cota crowd start",
        "mod end",
    ]


async def test_a_silenced_line_is_not_said(tmp_path):
    lines = {**default_lines(), "scores.rewards": "", "cota.status": "", "cota.answer.red": ""}
    async with Chat(tmp_path, Config(lines=lines)) as chat:
        assert await chat.viewer("Ann").send("!rewards") == []
        board = await chat.viewer("Ann").say("!cota play")
        assert (board.text, board.choices[1].label) == ("Black or Red?", "red")


async def test_a_commands_description_can_be_translated(tmp_path):
    wording = tmp_path / "messages.toml"
    wording.write_text('about.yahtzee_join = "Platz nehmen"', encoding="utf-8")
    async with Chat(tmp_path, read_config(tmp_path, {})) as chat:
        assert "Platz nehmen" in (await chat.viewer("Ann").say("!games yahtzee")).text
    wording.write_text('about.yahtzee_jion = "Platz nehmen"', encoding="utf-8")
    with pytest.raises(Problem, match=r"Did you mean about\.yahtzee_join"):
        await Chat(tmp_path, read_config(tmp_path, {})).__aenter__()


async def test_a_renamed_command_is_known_by_its_new_name(boss):
    await boss.say("!admin command fire shoot")
    assert (await boss.say("!games shoot")).text.startswith("About !shoot [weapon] [team]: ")
    assert "!fire is now typed !blast" in (await boss.say("!admin command shoot blast")).text
    assert "!fire works again" in (await boss.say("!admin command blast on")).text
    assert "no such command" in (await boss.say("!admin command blast on")).text
    assert boss.chat.community.settings.chat.commands == ()


async def test_the_bot_does_not_say_the_blocked_words_in_chat(chat):
    on_discord, on_twitch = (chat.viewer("Boss", Role.ADMIN, c) for c in (DISCORD, TWITCH))
    told = await on_discord.say("admin set barrage.blocked_words darn, heck", via=Via.SLASH)
    assert "darn, heck" in told.text
    for text in ("show", "show barrage", "show barrage.blocked_words", "log"):
        said = (await on_twitch.say(f"!admin {text}")).text
        assert "barrage.blocked_words" in said
        assert "darn" not in said
