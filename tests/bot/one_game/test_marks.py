"""Namesakes from different chats are told apart wherever they are listed."""

import io

import pytest
from PIL import Image

from bot.adapters.web.setup.chat_preview import ChatPreview
from render.art.theme import Colour
from render.fonts import initial, legible
from render.picture import Name
from render.stats import Ranking, leaderboard
from tests.bot.features.barrage.studio import Studio, said
from tests.bot.one_game.chats import MARKS, open_chats, viewer
from tests.events import settle


async def standings(studio, *players):
    await studio.start()
    for each in players:
        await each.send("!fire")
    await studio.finish()
    return {each["name"] for each in (await studio.reload())["results"]["standings"]}


async def test_each_maria_has_her_chats_mark_on_the_overlay(chat, studio):
    marias = [viewer(chat, where, "Maria") for where in MARKS]
    assert await standings(studio, *marias) == {f"{mark}Maria" for mark in MARKS.values()}


async def test_no_viewer_can_type_a_mark(chat, studio):
    forger = viewer(chat, "kick", f"{MARKS['youtube']}Maria")
    assert await standings(studio, forger) == {f"{MARKS['kick']}Maria"}
    assert legible(Name(forger.player.name, "maria")) == "Maria"


@pytest.mark.parametrize(("only", "mark"), [("twitch", ""), ("youtube", MARKS["youtube"])])
async def test_one_chat_has_no_marks_unless_it_is_youtubes(tmp_path, only, mark):
    async with open_chats(tmp_path, only) as chat:
        studio, maria = Studio(chat), viewer(chat, only, "Maria")
        async with studio.page() as page:
            await studio.start(comment_delay=0)
            await maria.send("hello all")
            await maria.send("!fire")
            await studio.finish()
        assert page.of_type("results")[0]["results"]["standings"][0]["name"] == f"{mark}Maria"
        assert said(page.event["barriers"] + page.all("barriers")) == [f"{mark}hello all"]


async def test_a_list_in_chat_names_the_chat_of_namesakes_and_of_youtubes_players(chat):
    names = [("twitch", "Maria"), ("tiktok", "MARIA"), ("kick", "Bob"), ("youtube", "Cy")]
    await settle(chat, "barrage", {viewer(chat, *each): 9 - n for n, each in enumerate(names)})
    await chat.restart()  # A bridge's label is kept with the account.
    asker = viewer(chat, "twitch", "Di")
    listed = ["Maria (Twitch)", "MARIA (TikTok)", "Bob", "Cy (YouTube)"]
    top, season = (await asker.say("!top")).text, (await asker.say("!season")).text
    for place, name in enumerate(listed, 1):
        assert f"{place}. {name}: " in top
        assert f"{place}. {name} ({100 - 10 * place})" in season


async def test_a_bridged_chat_is_a_second_chat_also_after_a_restart(tmp_path):
    async with open_chats(tmp_path, "twitch") as chat:
        await settle(chat, "barrage", {viewer(chat, "tiktok", "Maria"): 1})
        await chat.restart()
        ann = viewer(chat, "twitch", "Ann")
        assert await standings(Studio(chat), ann) == {f"{MARKS['twitch']}Ann"}


async def test_the_home_page_says_which_chat_each_line_came_from(chat):
    host = chat.host
    preview = ChatPreview(host.connections, host.communities, host.on_air, host.clock)
    preview.lines()
    for where in ("youtube", "kick"):
        await chat.inbox(where).handle(viewer(chat, where, "Maria").message("hello"))
    assert [line["chat"] for line in preview.lines()] == ["YouTube", "Kick"]


@pytest.mark.parametrize("display", ["Maria", "M" * 32, "مريم", "😀"])
async def test_a_picture_draws_the_mark_whatever_the_name(chat, display):
    def green(name):
        picture = leaderboard("Top", [Ranking("", [(name, "1")])] * 3, chat.community.words)
        counts = Image.open(io.BytesIO(picture.draw())).convert("RGB").getcolors()
        return sum(count for count, colour in counts if colour == Colour.LIME.value)

    marked = Name(display, "maria", MARKS["kick"])
    assert green(marked) > 300 > green(Name(display, "maria"))
    assert initial(marked) == initial(Name(display, "maria"))


async def test_a_setting_keeps_other_chats_comments_off_the_screen_and_they_still_play(
    chat, studio
):
    await chat.set("overlay.comments_from", "Twitch")
    async with studio.page() as page:
        await studio.start(comment_delay=0)
        for where in ("youtube", "kick", "tiktok", "twitch"):
            for text in (f"hello from {where}", "!fire"):
                await viewer(chat, where, "Maria").send(text)
        assert (await studio.finish()).shooters == 4
    assert said(page.event["barriers"] + page.all("barriers")) == ["hello from twitch"]
