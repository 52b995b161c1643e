"""Which words are emotes, and what a comment with them looks like."""

import os

import pytest

from bot.adapters.emotes import lists
from bot.adapters.emotes import services as readers
from bot.adapters.emotes.client import STAND_IN
from bot.model.message import Emote
from config.settings.declare import WrongValue
from config.settings.tree import find_setting
from tests.bot.adapters.web.test_overlay import connect
from tests.bot.demo.test_demo import demo
from tests.standins.emotes import (
    BARRED,
    FLASHING,
    SEXUAL,
    betterttv,
    frankerfacez,
    picture,
    seventv,
)
from tests.standins.twitch import until


def shape(barrier):
    """Pictures in brackets, and what is on top after a plus."""
    return "".join(
        f"+{part['text'].strip()}"
        if part.get("onTop")
        else f"[{part['text']}]"
        if len(part) > 1
        else part["text"]
        for part in barrier["parts"]
    )


async def test_every_list_of_every_channel_is_read(services, stream):
    services.on_7tv(seventv("a"))
    services.on_7tv(seventv("b"), user="google/UCann")
    services.on_7tv(seventv("c"), user="kick/30")
    services.on_7tv(seventv("d"), user=None)
    services.on_betterttv(betterttv("e"), betterttv("f"))
    services.on_betterttv(betterttv("g"), user="youtube/UCann")
    services.on_betterttv(betterttv("h"), user=None)
    services.on_frankerfacez(frankerfacez("i"), frankerfacez("j", moves=True))
    services.on_frankerfacez(frankerfacez("k", urls={"1": "//cdn.frankerfacez.com/k"}), user=None)
    await stream.open(*"abcdefghijk")
    assert len(stream.community.emotes) == 11
    assert set(services.asked.values()) == {1}

    for word in "afij":
        services.draw(word, picture("red"))
        assert (await stream.fetch(word)).status == 200
    assert services.asked["cdn.frankerfacez.com/emote/j/animated/2"] == 1


async def test_the_channels_own_emote_wins_over_everyones(services, stream):
    services.on_7tv(seventv("same"), seventv("a"), user=None)
    services.on_frankerfacez(frankerfacez("same"), frankerfacez("b"))
    await stream.open("a", "b")
    await stream.fetch("same")
    assert [each for each in services.asked if "same" in each] == [
        "cdn.frankerfacez.com/emote/same/2"
    ]


async def test_what_may_not_be_shown_or_is_elsewhere_stays_a_word(services, stream):
    services.on_7tv(
        seventv("unlisted", listed=False),
        *(seventv(f"flagged{flag}", flags=flag) for flag in (SEXUAL, FLASHING, BARRED)),
        seventv("elsewhere", host="cdn.7tv.app.example"),
        seventv("disguised", host="cdn.7tv.app@other.example"),
        {"id": "1", "name": "deleted"},
        seventv("a"),
    )
    plain = frankerfacez("plain", urls={"2": "http://cdn.frankerfacez.com/1"})
    services.on_frankerfacez(frankerfacez("hidden", hidden=True), plain, frankerfacez("b"))
    services.on_betterttv(betterttv("path", id="../x"), None, betterttv("c"))
    await stream.open(*"abc")
    assert set(stream.community.emotes) == set("abc")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("so cat  cat Cat cat, scat", "so [cat] [cat] Cat cat, scat"),
        ("cat hat SoSnowy hat hi hat", "[cat]+hat+SoSnowy hi [hat]"),
        ("w! cat ffzX", "[cat]"),
        ("w! is a modifier", "w! is a modifier"),
        ("wide " * 9, "[wide] " * 5 + "…"),
    ],
)
async def test_whole_words_become_pictures(services, stream, typed, shown):
    services.on_7tv(seventv("cat"), seventv("hat", outer=1), seventv("wide", width=192))
    services.on_betterttv(betterttv("SoSnowy"), betterttv("w!", modifier=True), user=None)
    services.on_frankerfacez(frankerfacez("ffzX", modifier=True, hidden=True, modifier_flags=3))
    await stream.open("cat", "w!", "ffzX")
    assert shape(await stream.barrier(typed)) == shown


async def test_the_platforms_own_emote_comes_first(services, stream):
    services.on_7tv(seventv("Kappa"))
    await stream.open("Kappa")
    barrier = await stream.barrier("Kappa", emotes=(Emote("25", "Kappa"),))
    assert barrier["parts"] == [{"text": "Kappa", "emote": "25"}]


async def test_a_mod_blocks_an_emote_as_a_word(services, stream):
    services.on_7tv(seventv("catJAM"))
    await stream.open("catJAM")
    await stream.chat.set("barrage.mod_words", "catjam")
    assert await stream.barrier("look catJAM") is None


async def test_a_service_that_is_down_costs_only_its_own(services, stream, caplog):
    services.down, services.hanging = {"7tv"}, {"betterttv"}
    services.on_7tv(seventv("a"))
    services.on_frankerfacez(frankerfacez("b"))
    await stream.open("b")
    await until(lambda: caplog.text.count("7TV"))
    assert shape(await stream.barrier("a b")) == "a [b]"
    assert caplog.text.count("7TV answered with the status 503. Its emotes may show as words") == 1

    services.down.clear()
    await until_later(stream, lambda: "a" in stream.community.emotes)


async def until_later(stream, condition):
    """Nothing else runs on this clock, so it may leap."""
    await stream.chat.host.events[stream.community].close()

    def leap():
        stream.clock._elapsed += lists.RETRY
        return condition()

    await until(leap)


@pytest.mark.parametrize(
    ("answer", "why"),
    [(b"<html>", "an answer that Chatcade can't read"), (b" " * 9000, "more than 8,000 bytes")],
)
async def test_a_list_follows_its_changes_and_outlasts_a_bad_answer(
    services, stream, caplog, monkeypatch, answer, why
):
    monkeypatch.setattr(readers, "MAX_LIST", 8000)
    services.on_7tv(seventv("old"))
    await stream.open("old")
    services.on_7tv(seventv("new"))
    await until_later(stream, lambda: set(stream.community.emotes) == {"new"})

    services.answers["7tv.io/v3/emote-sets/twitch123"] = answer
    await until_later(stream, lambda: f"7TV sent {why}" in caplog.text)
    assert set(stream.community.emotes) == {"new"}


async def test_only_the_services_that_are_chosen_are_asked_and_shown(services, stream):
    await stream.chat.set("overlay.emotes", "FFZ")
    services.on_frankerfacez(frankerfacez("a"))
    services.draw("a", picture("red"))
    await stream.open("a")
    assert {address.partition("/")[0] for address in services.asked} == {"api.frankerfacez.com"}

    key = stream.community.emotes["a"].key
    await stream.chat.set("overlay.emotes", "off")
    await until(lambda: not stream.community.emotes)
    assert (await stream.error("GET", f"/overlay/emote/{key}", None))[0] == 404


def test_the_setting_is_read_as_people_write_it():
    setting = find_setting("overlay.emotes")
    assert setting.parse("7TV, BTTV and ffz") == setting.parse("on") == setting.default
    assert setting.parse("none") == setting.parse("Off") == setting.parse(False) == ()
    with pytest.raises(WrongValue, match="any of 7tv, betterttv and frankerfacez"):
        setting.parse("twitch")


async def test_the_demo_asks_no_service_even_with_a_channel_set_up(services, tmp_path, monkeypatch):
    looks = []
    sources = lists._sources
    monkeypatch.setattr(lists, "_sources", lambda each: looks.append(sources(each)) or looks[-1])
    (tmp_path / "config.toml").write_text('[communities.main]\ntwitch_channel = "ann"', "utf-8")
    async with demo(tmp_path) as client:
        page = await connect(client)
        await until(lambda: looks)
        await page[0].close()
    assert (looks[0], services.asked) == ([], {})


def test_no_test_can_reach_a_real_service():
    assert os.environ[STAND_IN].startswith("http://127.0.0.1:")
