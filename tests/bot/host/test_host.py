from collections import Counter

import pytest

from bot.app import open_app
from bot.model.message import Role, Via
from config.errors import Problem
from tests.declared import COMMANDS


def test_no_command_hides_another():
    for group in (COMMANDS, *(command.actions for command in COMMANDS)):
        words = Counter(word for command in group for word in (command.name, *command.aliases))
        assert [word for word, count in words.items() if count > 1] == []


@pytest.mark.parametrize("text", ["!roll", "!keep 7", "!red", "!score straight", "!lurk", "hello"])
async def test_silence_for_other_bots_commands_and_for_moves_without_a_game(chat, text):
    assert await chat.viewer("Ann").send(text) == []


async def test_help_lists_what_the_asker_may_use(chat):
    listed = (await chat.viewer("Ann").say("!games")).text
    assert "!cota" in listed
    assert "!fire" in listed
    assert "!admin" not in listed
    assert "!admin" in (await chat.viewer("Boss", Role.ADMIN).say("!games")).text
    assert "!yahtzee join [host]" in (await chat.viewer("Ann").say("!games yahtzee")).text


async def test_each_viewer_has_a_limit_of_commands_a_minute(chat):
    await chat.set("chat.commands_per_minute", 3)
    ann = chat.viewer("Ann")
    replies = [await ann.say("!rewards") for _ in range(4)]
    assert ["3 commands a minute" in reply.text for reply in replies] == [False] * 3 + [True]
    assert "0 points" in (await chat.viewer("Bob").say("!rewards")).text
    await chat.clock.advance(60)
    assert "0 points" in (await ann.say("!rewards")).text


async def test_only_the_first_2000_characters_are_read(chat):
    ann = chat.viewer("Ann")
    assert "0 points" in (await ann.say("!rewards".rjust(2000) + "past the limit")).text
    assert await ann.send("!rewards".rjust(2001)) == []


async def test_a_name_stays_on_one_line_and_is_never_a_template(chat):
    reply = await chat.viewer("{count}\n\u202e{prefix} " + "x" * 99).say("!rewards")
    assert reply.text == "You have 0 points, {count} {prefix} " + "x" * 15 + "."


async def test_a_mention_needs_no_prefix(chat):
    for text in ("rewards", "!rewards"):
        assert "0 points" in (await chat.viewer("Ann").say(text, via=Via.MENTION)).text


async def test_read_only_chat_opens_no_table(chat):
    ann = chat.viewer("Ann")
    assert await ann.send("!cota play", can_reply=False) == []
    assert ann.table("cota") is None


async def test_a_second_copy_on_the_same_folder_is_refused(chat):
    with pytest.raises(Problem, match="already running"):
        async with open_app(chat.data_dir):
            pass
