import json
from contextlib import ExitStack

import pytest

from bot.host.overlay.feed import MAX_BACKLOG, MAX_CLIENTS, MAX_SILENCE, Overlay, OverlayFull


@pytest.fixture
def screen(chat):
    return Overlay(chat.community, chat.clock)


async def read(client):
    return json.loads(await anext(client))


async def test_a_page_gets_the_look_then_each_scene_then_what_is_sent(screen):
    screen.add_scene("vote", dict)
    with screen.connect() as page:
        look = await read(page)
        screen.send("vote", {"type": "tick"})
        assert (look["type"], look["settings"]["volume"]) == ("look", 60)
        assert [await read(page), await read(page)] == [
            {"scene": "vote", "type": "vote"},
            {"scene": "vote", "type": "tick"},
        ]


async def test_the_look_is_sent_again_when_a_setting_changes(chat):
    with chat.host.overlays[chat.community].connect() as page:
        await read(page)
        await chat.set("overlay.volume", "5")
        assert (await read(page))["settings"]["volume"] == 5


async def test_a_stalled_page_skips_to_the_present_while_another_misses_nothing(screen):
    with screen.connect() as stalled, screen.connect() as lively:
        await read(stalled), await read(lively)
        for n in range(10 * MAX_BACKLOG):
            screen.send("vote", {"n": n})
            assert await read(lively) == {"scene": "vote", "n": n}
        assert (await read(stalled))["type"] == "look"
        screen.send("vote", {"n": "fresh"})
        assert await read(stalled) == {"scene": "vote", "n": "fresh"}


async def test_a_page_is_showing_until_it_is_hidden_silent_or_gone(chat, screen):
    with screen.connect() as page:
        assert screen.showing
        page.hear('{"type": "heartbeat", "visible": false, "streaming": true}')
        assert (screen.showing, screen.streaming) == (False, True)
        page.hear('{"type": "heartbeat", "visible": true, "streaming": null}')
        assert (screen.showing, screen.streaming) == (True, None)
        await chat.clock.advance(MAX_SILENCE)
        assert (screen.showing, screen.silence) == (False, MAX_SILENCE)
    assert (screen.pages, screen.silence) == (0, None)


@pytest.mark.parametrize("text", ["", "{", "[]", "[" * 1000, '{"type": 1, "visible": false}'])
async def test_nonsense_from_a_page_is_ignored(screen, text):
    with screen.connect() as page:
        page.hear(text)
        assert screen.showing


async def test_one_page_too_many_is_refused(screen):
    with ExitStack() as stack:
        for _ in range(MAX_CLIENTS):
            stack.enter_context(screen.connect())
        with pytest.raises(OverlayFull):
            stack.enter_context(screen.connect())
