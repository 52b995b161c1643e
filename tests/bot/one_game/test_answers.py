"""Where the bot can't write, the overlay answers."""

import pytest

from bot.host.overlay.answers import EACH_A_MINUTE, MAX_SHOWN, MAX_WAITING
from bot.model.moderation import Banned, Deleted
from bot.store.accounts import saved_player
from tests.bot.one_game.chats import MARKS, answer, cards, viewer
from tests.events import settle


@pytest.fixture
async def page(studio):
    async with studio.page() as opened:
        yield opened


@pytest.mark.parametrize("where", ["youtube", "kick", "tiktok"])
async def test_a_viewer_reads_their_own_figures_and_the_card_goes(chat, studio, page, where):
    maria = viewer(chat, where, "Maria")
    await settle(chat, "barrage", {maria: 3})
    assert await answer(page, maria, "!points") == "You have 30 points."
    assert "30 points, number 1 this season" in await answer(page, maria, "!profile")
    assert "You are number 1" in await answer(page, maria, "!rank")
    assert f"1. {MARKS[where]}Maria: 30" in await answer(page, maria, "!top")
    assert "!rewards" in await answer(page, maria, "!help")
    await studio.wait(21)
    assert cards(page) == {}


async def test_a_chat_that_wins_nothing_is_told_why(chat, page):
    await chat.set("youtube.rewards", "off")
    assert "for fun" in await answer(page, viewer(chat, "youtube", "Ann"), "!points")


async def test_twitch_is_answered_there_only_without_a_sign_in(chat, studio, page):
    ann = viewer(chat, "twitch", "Ann")
    await ann.say("!points")
    await studio.wait(0)
    assert cards(page) == {}
    assert await ann.send("!points", can_reply=False) == []
    await studio.wait(0)
    assert cards(page) == {f"{MARKS['twitch']}Ann": "You have 0 points."}


async def test_a_flood_is_held_to_its_limits_and_shuts_out_no_other_command(chat, studio, page):
    for number in range(100):
        await viewer(chat, "kick", f"V{number}").send("!points")
    await viewer(chat, "kick", "Last").send("!link")
    await studio.wait(60)
    frames = [frame["cards"] for frame in page.of_type("answers")]
    names = {card["name"] for shown in frames for card in shown}
    assert max(map(len, frames)) == MAX_SHOWN
    assert len(names) == MAX_SHOWN + MAX_WAITING + 1
    assert f"{MARKS['kick']}Last" in names
    page.frames.clear()
    for _ in range(30):
        await viewer(chat, "kick", "Eager").send("!points")
    await studio.wait(0)
    assert len(page.of_type("answers")) == EACH_A_MINUTE


async def test_no_blocked_name_and_nothing_typed_is_shown(chat, page):
    await chat.set("barrage.blocked_words", "rude")
    rude, ann = viewer(chat, "kick", "Rude"), viewer(chat, "youtube", "Ann")
    await settle(chat, "barrage", {rude: 1})
    for text in ("!points", "!profile", "!top", "!season", "!link youtube ann"):
        await answer(page, rude, text)
    for text in ("!top rude", "!help rude", "!link rude", "!link kick rude", "!unlink rude"):
        assert await answer(page, ann, text)
    assert "A viewer" in page.text
    assert "rude" not in page.text.lower()


@pytest.mark.parametrize("how", ["ban", "delete", "panic", "setting"])
async def test_mods_take_a_card_off(chat, studio, page, how):
    bob = viewer(chat, "kick", "Bob")
    await bob.send("!points", id="m1")
    await studio.wait(0)
    assert cards(page)
    if how == "panic":
        chat.on_air.set_panic(True)
    elif how == "setting":
        await chat.set("overlay.answers", "off")
    else:
        chat.moderate(Banned(bob.player.id) if how == "ban" else Deleted("m1"), "kick")
    await studio.wait(0)
    assert cards(page) == {}


async def test_a_ban_that_overtakes_the_answer_keeps_it_off(chat, studio, page):
    bob = viewer(chat, "youtube", "Bob")
    job = chat.app.router.receive(bob.message("!points"))
    chat.moderate(Banned(bob.player.id), "youtube")
    await job
    await studio.wait(1)
    assert "Bob" not in page.text


async def test_a_viewer_can_be_erased_with_no_overlay_open(chat):
    maria = viewer(chat, "youtube", "Maria")
    await settle(chat, "barrage", {maria: 3})
    await maria.send("!forgetme")
    await maria.send("!forgetme confirm")
    assert await saved_player(chat.host.db, chat.community.id, maria.player) is None
