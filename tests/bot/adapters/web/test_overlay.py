"""The overlay's routes, as the page and as a stranger would use them."""

import io

import aiohttp
import pytest
from aiohttp import WSServerHandshakeError
from PIL import Image

from bot.host.overlay.feed import MAX_CLIENTS
from config.errors import Problem
from config.settings.tree import find_setting

GIFT = find_setting("overlay.gift")


async def connect(client, hello=None):
    socket = await client.session.ws_connect(f"{client.site.url}/overlay/socket")
    await socket.send_str(hello or f'{{"type": "hello", "token": "{client.tokens.overlay}"}}')
    return socket, await socket.receive_json()


async def ask_for_gift(client, name):
    await client.app.host.communities.change(client.community, {GIFT.key: GIFT.parse(name)})
    _, welcome = await connect(client)
    return await client.ask("GET", f"/{welcome['gift']}", None)


async def test_a_page_is_welcomed_with_the_whole_state_and_its_heartbeat_is_answered(client):
    socket, welcome = await connect(client)
    assert welcome["type"] == "welcome"
    assert (await socket.receive_json())["settings"]["theme"] == "arcade"
    while (frame := await socket.receive_json())["type"] != "barrage":
        pass
    assert frame == {"scene": "barrage", "type": "barrage", "event": None}

    await socket.send_json({"type": "heartbeat", "visible": False, "streaming": True})
    while await socket.receive_json() != {"type": "alive"}:
        pass  # The state of the other scenes.
    assert not client.app.host.overlays[client.community].showing


@pytest.mark.parametrize(
    "hello",
    [
        '{"type": "hello", "token": "wrong"}',
        '{"type": "hello", "token": ""}',
        '{"type": "hello", "token": "\\ud800é"}',
        '{"type": "hello", "token": 5}',
        '{"type": "heartbeat"}',
        "not json",
        "[" * 4000,
    ],
    ids=lambda hello: hello[:40],
)
async def test_without_a_token_the_socket_says_why_and_closes(client, hello):
    socket, answer = await connect(client, hello)
    assert answer["type"] == "refused"
    assert "wrong or missing token" in answer["text"]
    assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE


async def test_replacing_the_token_cuts_off_the_pages_that_have_it(client):
    leaked, _ = await connect(client)
    other, _ = await connect(client, f'{{"type": "hello", "token": "{client.tokens.bridge}"}}')
    await client.say("owner", "!admin token overlay", role="admin")

    async for _ in leaked:
        pass
    assert leaked.closed
    assert (await connect(client))[1]["type"] == "refused"
    await other.send_json({"type": "heartbeat"})
    while await other.receive_json() != {"type": "alive"}:
        pass


async def test_one_page_too_many_is_refused(client):
    sockets = [await connect(client) for _ in range(MAX_CLIENTS + 1)]
    assert [answer["type"] for _, answer in sockets] == ["welcome"] * MAX_CLIENTS + ["refused"]
    assert f"{MAX_CLIENTS} overlays are open" in sockets[-1][1]["text"]


async def test_a_page_that_stops_reading_skips_to_the_present(client):
    socket, _ = await connect(client)
    screen = client.app.host.overlays[client.community]
    sent = 600  # Far more than the system's buffers hold.
    for _ in range(sent):
        screen.send("barrage", {"type": "filler", "text": "x" * 100_000})
        await client.clock.settle()
    screen.refresh()

    kinds = []
    await socket.send_json({"type": "heartbeat"})
    while kinds.count("barrage") < 2:
        kinds.append((await socket.receive_json())["type"])
    assert 0 < kinds.count("filler") < sent / 2


async def test_a_local_file_in_obs_may_ask_whether_chatcade_is_up_and_nothing_else(client):
    def knock(path, origin):
        return client.session.ws_connect(f"{client.site.url}/overlay/{path}", origin=origin)

    socket = await knock("ready", "http://absolute")
    assert [message async for message in socket] == []
    for path, origin in (("socket", "http://absolute"), ("ready", "http://localhost:1")):
        with pytest.raises(WSServerHandshakeError, match="403"):
            await knock(path, origin)


async def test_the_gift_is_served_as_bare_pixels_of_a_size_to_draw(client):
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    Image.new("RGB", (1000, 1000), "red").save(client.app.data_dir / "prize.jpg", exif=exif)

    response = await ask_for_gift(client, "prize.jpg")
    body = await client.session.get(response.url)
    png = await body.read()
    assert Image.open(io.BytesIO(png)).size == (200, 200)
    assert b"taken at home" not in png
    assert (await client.error("GET", "/overlay/gift/prize.jpg", None))[0] == 404


@pytest.mark.parametrize("name", ["secret.png", "missing.png", "folder.png"])
async def test_a_gift_that_is_no_picture_gives_nothing_and_is_logged(client, caplog, name):
    (client.app.data_dir / "secret.png").write_text("token = 'abc'", encoding="utf-8")
    (client.app.data_dir / "folder.png").mkdir()

    response = await ask_for_gift(client, name)
    assert (response.status, await response.json()) == (404, {"error": "There is no such picture."})
    assert f"overlay.gift: {name} " in caplog.text
    assert "The car stands in." in caplog.text


@pytest.mark.parametrize(
    "name",
    [
        "config.toml",
        "../a.png",
        "tokens/a.png",
        "a\\b.png",
        "C:a.png",
        "/a.png",
        "a.svg",
        ".png",
        "",
    ],
)
def test_the_gift_setting_names_only_a_picture_in_the_data_folder(name):
    with pytest.raises(Problem, match=r"overlay\.gift must be car, or the name of a \.png"):
        GIFT.parse(name)
