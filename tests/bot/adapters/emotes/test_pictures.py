"""Fetching emotes' pictures, and keeping them."""

import asyncio

import pytest
from aiohttp import web

from bot.adapters.emotes import pictures
from tests.standins.emotes import betterttv, picture, seventv
from tests.standins.twitch import until


def fetches(services, word):
    return services.asked[f"cdn.7tv.app/emote/{word}/2x.webp"]


@pytest.fixture
async def stream(services, stream):
    services.on_7tv(*map(seventv, "abc"))
    services.on_betterttv(betterttv("d"))
    for word in "abcd":
        services.draw(word, picture("red", "blue"))
    await stream.open(*"abcd")
    return stream


async def test_a_picture_is_fetched_once_when_it_is_first_wanted(services, stream):
    assert not fetches(services, "a")
    answers = [*await asyncio.gather(*map(stream.fetch, "aaa")), await stream.fetch("a")]
    assert fetches(services, "a") == 1
    for answer in answers:
        assert (answer.content_type, answer.headers["X-Durations"]) == ("image/png", "200,200")


async def test_a_redirect_is_not_followed(services, stream):
    moved = f"{services.url}/cdn.7tv.app/emote/b/2x.webp"
    services.draw("a", lambda: web.Response(status=302, headers={"Location": moved}))
    assert (await stream.fetch("a")).status == 404
    assert not fetches(services, "b")


def packed():
    answer = web.Response(body=picture("red") + bytes(pictures.MAX_PICTURE))
    answer.enable_compression(web.ContentCoding.gzip)
    return answer


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (packed, "the service sent more than 3,145,728 bytes"),
        (b"<svg onload='alert(1)'/>", "it is no WebP, GIF or PNG picture"),
        (None, "the service has nothing there"),
    ],
)
async def test_one_that_is_unfit_is_not_asked_for_again(services, stream, caplog, content, why):
    caplog.set_level("INFO")
    services.draw("a", content)
    assert [(await stream.fetch("a")).status for _ in range(2)] == [404, 404]
    assert (fetches(services, "a"), caplog.text.count(why)) == (1, 1)


async def test_one_whose_service_was_down_comes_later(services, stream):
    services.down.add("cdn.7tv")
    assert (await stream.fetch("a")).status == 404
    services.down.clear()
    assert (await stream.fetch("a")).status == 200


async def test_a_service_that_hangs_holds_up_no_other_and_few_wait(services, stream, monkeypatch):
    monkeypatch.setattr(pictures, "AT_ONCE", 1)
    monkeypatch.setattr(pictures, "MAX_WAITING", 1)
    services.hanging.add("cdn.7tv")
    waiting = asyncio.create_task(stream.fetch("a"))
    await until(lambda: fetches(services, "a"))
    assert [(await stream.fetch(word)).status for word in "bd"] == [404, 200]
    assert not waiting.done()
    waiting.cancel()


async def test_the_longest_unused_makes_room(services, stream, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_KEPT", 2 * pictures._LEAST_SIZE)
    for word in "abacab":
        assert (await stream.fetch(word)).status == 200
    assert [fetches(services, word) for word in "abc"] == [1, 2, 1]
