"""Commands as a Japanese keyboard types them: wide signs and digits, and often no space."""

import pytest

from bot.model.message import Role


@pytest.fixture
async def ana(chat):
    await chat.set("chat.language", "ja")
    return chat.viewer("Ana", Role.ADMIN)


async def test_a_command_needs_no_space_before_a_number_or_another_of_our_words(ana):
    assert "ラウンド1/13" in (await ana.say("！ヤッツィーソロ")).text
    assert "固定中" in (await ana.say("！固定１・２")).text
    assert "Anaはフルハウスで" in (await ana.say("！役フルハウス")).text
    assert "Anaは1の目で" in (await ana.say("！やく１の目　お願いします")).text


async def test_a_command_may_be_drawn_out_or_end_in_laughter(ana):
    for typed in ("！残高ｗｗ", "！ざんだかー"):
        assert (await ana.say(typed)).text == "Anaさんの残高は0ポイントです。"


async def test_a_longer_word_is_left_to_other_bots(chat, ana):
    assert await ana.send("！ゲーム機") == []
    await ana.say("!admin command unlink off")
    assert await ana.send("！連携解除") == []  # Not 連携 and 解除.
    await ana.say("!admin command rewards ゲーム2")
    assert "残高" in (await ana.say("！ゲーム２")).text.splitlines()[0]


async def test_corner_brackets_are_quotes(ana):
    await ana.say("！管理　ポイント　＠Ana　１００")
    await ana.say("！管理　ショップ　add　曲　price：３０　ask：どの曲？")
    assert "回答:「春の歌」" in (await ana.say("！買う　曲　「春の歌」")).text


async def test_a_description_that_ends_in_a_bracket_gets_its_full_stop(ana):
    assert "（1～10人）。" in (await ana.say("！ゲーム")).text
