import pytest

from bot.host.on_air.filter import graphemes
from bot.model.message import Emote
from bot.model.moderation import Banned, Cleared, Deleted
from tests.bot.features.barrage.studio import said
from tests.chat import DISCORD


@pytest.fixture
async def page(studio):
    await studio.start(countdown=60)
    async with studio.page() as opened:
        yield opened


async def test_a_comment_waits_two_seconds_and_stock_phrases_fill_in(chat, studio, page):
    await chat.viewer("Ann").send("<b>hello</b> chat")
    await studio.wait(1.9)
    assert page.all("barriers")
    assert said(page.all("barriers")) == []
    await studio.wait(0.3)
    assert said(page.all("barriers")) == ["<b>hello</b> chat"]


async def test_what_never_appears(chat, studio, page):
    await studio.set(blocked_words="spoiler")
    for n, text in enumerate(["!fire", "!lurk", "see example.com", "sp0iler", "\u200b", "fine"]):
        await chat.viewer(f"V{n}").send(text)
    await studio.wait(4)
    assert said(page.all("barriers")) == ["fine"]


async def test_a_long_comment_is_cut_to_forty_graphemes(chat, studio, page):
    await chat.viewer("Ann").send("👍🏽" * 900)
    await studio.wait(2.2)
    assert graphemes(*said(page.all("barriers"))) == ["👍🏽"] * 39 + ["…"]


async def test_emotes_are_sent_as_pictures_with_their_text(chat, studio, page):
    emotes = (Emote("25", "Kappa"), Emote("../x", "Odd"))
    await chat.viewer("Ann").send("so Kappa Odd Kappas", emotes=emotes)
    await studio.wait(2.2)
    assert [b["parts"] for b in page.all("barriers") if b["colour"]] == [
        [{"text": "so "}, {"text": "Kappa", "emote": "25"}, {"text": " Odd Kappas"}]
    ]


async def test_only_named_discord_channels_feed_the_barriers(chat, studio, page):
    ann = chat.viewer("Ann", channel=DISCORD)
    await ann.send("private")
    await chat.set("discord.barrier_channels", DISCORD.id)
    await ann.send("public")
    await studio.wait(4)
    assert said(page.all("barriers")) == ["public"]


@pytest.mark.parametrize("shown_first", [False, True])
@pytest.mark.parametrize(("act", "left"), [("delete", ["bob"]), ("ban", ["bob"]), ("clear", [])])
async def test_a_retracted_comment_goes_for_good(chat, studio, page, shown_first, act, left):
    ann = chat.viewer("Ann")
    await ann.send("ann", id="1")
    await chat.viewer("Bob").send("bob", id="2")
    await studio.wait(5 if shown_first else 1)
    barriers = [b["id"] for b in page.all("barriers") if said([b]) == ["ann"]]
    assert len(barriers) == shown_first
    chat.moderate({"delete": Deleted("1"), "ban": Banned(ann.player.id), "clear": Cleared()}[act])
    await studio.wait(2)
    assert set(barriers) <= {b for frame in page.of_type("remove") for b in frame["barriers"]}
    assert said((await studio.reload())["barriers"]) == left


async def test_a_deletion_that_overtakes_its_message_still_counts(chat, studio, page):
    chat.moderate(Deleted("1"))
    await chat.viewer("Ann").send("too late", id="1")
    await studio.wait(3)
    assert said(page.all("barriers")) == []


async def test_a_word_blocked_in_mid_event_leaves_the_screen(chat, studio, page):
    await chat.viewer("Ann").send("a spoiler")
    await studio.wait(2.2)
    await studio.set(blocked_words="spoiler")
    await studio.wait(0)
    assert said(page.event["barriers"]) == [""]


async def test_a_banned_or_unfit_name_is_not_shown_or_said(chat, studio):
    await studio.start(duration=2, hits=1000, blocked_words="spoiler")
    async with studio.page() as page:
        troll = chat.viewer("Troll")
        for viewer in (troll, chat.viewer("xXsp0ilerXx"), chat.viewer("A\u202enn")):
            await viewer.send("!fire"), await viewer.send("!fire")
        await studio.wait(0.5)
        names = sorted(rocket["name"] for rocket in page.all("rockets"))
        assert names == ["A viewer", "Ann", "Troll"]
        page.frames.clear()
        chat.moderate(Banned(troll.player.id))
        await studio.wait(8)
    everything = page.text + chat.unasked[-1].text + chat.unasked[-1].picture.alt
    assert "Ann" in everything
    assert "troll" not in everything.lower()
    assert "sp0iler" not in everything


async def test_a_ban_after_the_results_keeps_a_name_out_of_a_late_closing_message(chat, studio):
    await chat.set("stream.delay", 30)
    await studio.start(duration=2, hits=1000)
    first, _ = await studio.crowd(2, volleys=2)
    await studio.wait(20)
    chat.moderate(Banned(first.player.id))
    await studio.wait(20)
    closing = chat.unasked[-1].text + chat.unasked[-1].picture.alt
    assert "Viewer1" in closing
    assert "viewer0" not in closing.lower()


async def test_panic_blanks_all_at_once_and_only_names_come_back(chat, studio, page):
    ann = chat.viewer("Annabel")
    await ann.send("!fire"), await ann.send("on screen")
    await studio.wait(2.2)
    await ann.send("still waiting")
    page.frames.clear()
    await studio.mod.send("!mod panic")
    await ann.send("in the panic")
    await studio.wait(0)
    assert page.event["blank"]
    assert said(page.event["barriers"]) == [""]
    assert "Annabel" not in page.text
    await studio.mod.send("!mod panic off")
    await studio.wait(4)
    assert [rocket["name"] for rocket in page.event["rockets"]] == ["Annabel"]
    assert said(page.event["barriers"] + page.all("barriers")) == [""]


async def test_panic_outlasts_a_restart(chat, studio):
    await studio.mod.send("!mod panic")
    await chat.restart()
    await studio.start()
    assert (await studio.reload())["blank"]


async def test_with_shapes_only_no_viewers_text_leaves_the_server(chat, studio):
    await chat.set("overlay.comments", "shapes")
    await studio.start(hits=1000)
    async with studio.page() as page:
        for viewer in await studio.crowd(5):
            await viewer.send("Viewer says hello")
        await studio.finish()
    assert page.of_type("results")
    assert page.all("barriers")
    assert "viewer says" not in page.text.lower()
    assert not any(f"viewer{n}" in page.text.lower() for n in range(5))


async def test_a_racing_chat_still_gets_on_screen_and_one_viewer_cannot_hog_it(chat, studio, page):
    for n in range(8):
        for _ in range(100):
            await chat.viewer("Hog").send("hog")
        for m in range(100):
            await chat.viewer(f"V{n}-{m}").send("other")
        await studio.wait(1.5)
    shown = said(page.all("barriers"))
    assert shown.count("other") >= shown.count("hog") > 0


async def test_a_time_out_before_the_first_shot_hides_the_name_for_that_event_only(chat, studio):
    ann, named = chat.viewer("Ann"), []
    for is_timed_out in (True, False):
        await studio.start()
        if is_timed_out:
            chat.moderate(Banned(ann.player.id))
        await ann.send("!fire")
        await studio.finish()
        await studio.wait(5)
        named.append("Ann" in chat.unasked[-1].text)
    assert named == [False, True]
