"""The switch for the home network. Other loopback addresses stand in for the computer's own."""

import sys
from types import SimpleNamespace as Fake

import aiohttp
import pytest

from bot.adapters.web import local_network
from bot.adapters.web.origin_check import OriginCheck
from tests.bot.adapters.web.conftest import serving
from tests.browser.studio import until

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


@pytest.fixture
def computer(monkeypatch):
    computer = Fake(address="127.0.0.2")
    monkeypatch.setattr(local_network, "network_address", lambda: computer.address)
    monkeypatch.setattr(local_network, "LOOK_EVERY", 0.01)
    knows = OriginCheck._knows  # So that they pass for no loopback name.
    monkeypatch.setattr(
        OriginCheck, "_knows", lambda self, host: "127.0.0.1" in host and knows(self, host)
    )
    return computer


async def switch(client, on):
    return await client.post("local-network", on=on)


async def status_at(client, address, token=""):
    url = f"http://{address}:{client.site.port}/control/mod-words"
    try:
        return (await client.ask("GET", url, token)).status
    except aiohttp.ClientConnectionError:
        return None


async def test_a_link_opens_on_the_network_only_while_the_owner_wants_that(tmp_path, computer):
    async with serving(tmp_path) as client:
        token = await client.mod_link("Sam")
        assert await status_at(client, "127.0.0.2", token) is None
        assert (await switch(client, True))["done"]
        address = await client.post("mod-links/address", id=client.community.mod_links[0].id)
        assert address["text"] == f"http://127.0.0.2:{client.site.port}/control#token={token}"
        assert [await status_at(client, "127.0.0.2", each) for each in (token, None)] == [200, 401]

    async with serving(tmp_path) as client:
        assert await status_at(client, "127.0.0.2", token) == 200
        computer.address = "127.0.0.3"  # The router has given it another.
        await until(lambda: status_at(client, "127.0.0.3", token))
        assert await status_at(client, "127.0.0.2", token) is None
        await switch(client, False)
        assert await status_at(client, "127.0.0.3", token) is None  # Though it was connected.
        assert (await client.get("/control/mod-links"))["reach"] == "computer"

    async with serving(tmp_path) as client:
        assert await status_at(client, "127.0.0.3", token) is None


async def test_both_switches_are_logged_also_from_a_phone_that_shuts_itself_out(client, computer):
    await switch(client, True)
    from_phone = f"http://{computer.address}:{client.site.port}/control/local-network"
    with pytest.raises(aiohttp.ClientConnectionError):
        await client.ask("POST", from_phone, json={"on": False})

    async def logged():
        log = (await client.get("/control/history"))["log"]
        return [(each["actor"], each["action"], each["detail"]) for each in log]

    async def has_both():
        return len(await logged()) == 2

    await until(has_both)
    assert await logged() == [("Control page", "home network", each) for each in ("off", "on")]


async def test_a_public_address_is_never_opened(client, computer, monkeypatch):
    tried = []

    async def listen(_, address):
        tried.append(address)

    monkeypatch.setattr(local_network.LocalNetwork, "_listen", listen)
    computer.address = "100.64.0.7"  # A provider's, shared with strangers.
    assert "no home network" in (await switch(client, True))["text"]
    assert (await client.get("/control/mod-links"))["switch"] == {"on": True, "works": False}
    assert tried == []
