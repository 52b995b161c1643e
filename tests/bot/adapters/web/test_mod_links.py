"""Mods' links to the control page."""

from types import SimpleNamespace as Fake
from unittest.mock import Mock

import pytest
from aiohttp import WSMsgType
from yarl import URL

from bot.adapters.web import reach
from bot.host import mod_links
from bot.host.mod_links import MAX_LINKS
from config.errors import Problem
from tests.bot.adapters.web.conftest import serving


async def status(client, token):
    return (await client.ask("GET", "/control/state", token)).status


async def test_a_link_is_named_in_the_log_and_is_kept_or_gone_after_a_restart(tmp_path):
    async with serving(tmp_path) as client:
        sam, kim = await client.mod_link(" Sam\n"), await client.mod_link("Kim")
        listed = await client.get("/control/mod-links")
        assert ([link["name"] for link in listed["links"]], listed["reach"]) == (
            ["Sam", "Kim"],
            "computer",
        )
        assert sam not in str(listed)
        link = {"id": listed["links"][0]["id"]}
        address = (await client.post("mod-links/address", **link))["text"]
        assert address == f"{client.site.url}/control#token={sam}"
        state = await client.get("/control/state", sam)
        assert (state["role"], state["mod"], state["main"]) == ("mod", "Sam", False)

        assert (await client.post("command", sam, command="mod panic"))["done"]
        assert (await client.post("mod-links/revoke", **link))["done"]
        assert await status(client, sam) == 401
        for action in ("address", "revoke"):
            gone = await client.post(f"mod-links/{action}", **link)
            assert gone == {"done": False, "text": "That link has been revoked."}
        log = (await client.get("/control/history"))["log"]
        assert [(e["actor"], e["action"], e["detail"]) for e in log[:3]] == [
            ("Control page", "mod link revoked", "Sam"),
            ("Sam (mod link)", "mod panic", "on"),
            ("Control page", "mod link made", "Kim"),
        ]
        replaced = await client.post("command", command="admin token control")
        assert "Mods' links still work" in replaced["text"]
    async with serving(tmp_path) as client:
        assert (await status(client, sam), await status(client, kim)) == (401, 200)
        async with client.session.ws_connect(f"{client.site.url}/overlay/socket") as socket:
            await socket.send_json({"type": "hello", "token": kim})
            assert (await socket.receive_json())["type"] == "refused"
            assert (await socket.receive()).type is WSMsgType.CLOSE


async def test_a_name_is_needed_once_and_there_is_a_limit(client):
    await client.mod_link("Sam")
    for name, why in (("", "Give"), ("\u200b", "Give"), ("x" * 33, "up to 32"), ("SAM", "already")):
        answer = await client.post("mod-links/make", name=name)
        assert (answer["done"], why in answer["text"]) == (False, True), name
    for number in range(1, MAX_LINKS):
        await client.mod_link(f"Mod {number}")
    assert f"up to {MAX_LINKS} links" in (await client.post("mod-links/make", name="Kim"))["text"]
    assert len(client.community.mod_links) == MAX_LINKS


async def test_on_a_full_disk_none_is_made_but_one_can_be_revoked(client, monkeypatch, caplog):
    sam = await client.mod_link("Sam")
    monkeypatch.setattr(mod_links, "save_mod_links", Mock(side_effect=OSError("No space")))
    assert "can't be saved" in (await client.post("mod-links/make", name="Kim"))["text"]
    (link,) = client.community.mod_links
    assert "after a restart" in (await client.post("mod-links/revoke", id=link.id))["text"]
    assert await status(client, sam) == 401
    assert caplog.text.count("links can't be saved") == 2
    caplog.clear()


async def test_a_damaged_file_of_links_is_named(tmp_path):
    (tmp_path / "tokens").mkdir()
    (tmp_path / "tokens" / "mods-1.json").write_text('[{"name": "Sam"}]', "utf-8")
    with pytest.raises(Problem, match=r"mods-1\.json is damaged"):
        async with serving(tmp_path):
            pass


HERE, EVERYWHERE = "127.0.0.1", "0.0.0.0"


@pytest.mark.parametrize(
    ("bound", "asked", "remote", "public_url", "kind", "url"),
    [
        (HERE, "localhost", HERE, None, "computer", "http://localhost:8787"),
        (EVERYWHERE, HERE, HERE, None, "network", "http://192.168.1.5:8787"),
        (EVERYWHERE, "den.local", "10.0.0.9", None, "network", "http://den.local:8787"),
        (EVERYWHERE, HERE, "172.17.0.1", None, "forwarded", "http://127.0.0.1:8787"),
        (HERE, HERE, HERE, "https://example.com/cc/", "public", "https://example.com/cc"),
        (EVERYWHERE, HERE, HERE, "http://10.0.0.2:80/", "network", "http://10.0.0.2"),
        (HERE, HERE, HERE, "http://localhost:9", "computer", "http://localhost:9"),
    ],
)
def test_it_says_from_where_a_link_opens(monkeypatch, bound, asked, remote, public_url, kind, url):
    ips = (HERE, "169.254.0.7", "172.20.0.1", "192.168.1.5")
    cards = [Fake(ips=[Fake(ip=ip, is_IPv4=True)]) for ip in ips]
    monkeypatch.setattr(reach.ifaddr, "get_adapters", lambda: cards)
    request = Fake(url=URL(f"http://{asked}:8787/control/mod-links"), remote=remote)
    assert reach.reach_of(request, bound, public_url) == reach.Reach(kind, url)
