from dataclasses import astuple

import pytest

from bot.model.message import Message, Role, Via
from bot.model.players import Player
from config.model import Config
from config.settings.tree import SETTINGS
from games.yahtzee.scorecard import Box
from tests.bot.adapters.web.conftest import serving
from tests.chat import DISCORD


async def run(client, command):
    return await client.post("command", command=command)


async def test_panic_works_where_mod_is_left_to_another_bot(client):
    await run(client, "admin set chat.prefix = ?")
    await run(client, "admin command mod off")
    assert await client.say("mo", "?mod panic", role="mod") == []
    assert (await run(client, "mod panic"))["done"]
    assert (await client.get("/control/state"))["panic"]


async def test_a_refusal_says_why_and_is_not_logged(client):
    answer = await run(client, "barrage stop")
    assert answer == {"done": False, "text": "No event is on, so there is none to stop."}
    assert (await client.get("/control/history"))["log"] == []


async def test_a_bridge_cannot_take_the_pages_name_in_the_log(client):
    await run(client, "mod panic")
    await run(client, "mod panic off")
    await client.say("control", "!cota play", client.tokens.bridge, name="Mallory")
    log = (await client.get("/control/history"))["log"]
    assert [(e["actor"], e["detail"]) for e in log] == [("Control page", d) for d in ("off", "on")]


async def test_it_runs_only_what_mods_and_admins_have(client):
    for command in ("cota play", "forgetme", "hello", "", "mod " + "a" * 2000, 5, None):
        status, _ = await client.error("POST", "/control/command", json={"command": command})
        assert status == 400, command


async def test_it_is_told_no_secret(client):
    lines = ("admin overlay", "admin control", "admin token bridge", "admin token overlay")
    told = [await run(client, line) for line in lines]
    told += [await client.get(f"/control/{name}") for name in ("state", "history", "settings")]
    assert not [token for token in astuple(client.community.tokens) if token in str(told)]


async def test_each_setting_takes_back_the_value_that_the_form_shows(client):
    before = client.community.settings
    shown = (await client.get("/control/settings"))["settings"]
    assert [setting["key"] for setting in shown] == list(SETTINGS)
    for setting in shown:
        assert setting["value"] or setting["optional"]
        command = f"admin set {setting['key']} = {setting['value'] or 'none'}"
        assert (await run(client, command))["done"], setting
    assert client.community.settings == before


async def test_results_have_their_points(client):
    await client.say("ann", "!yahtzee solo", name="Ann")
    for box in Box:
        await client.say("ann", f"!score {box}", name="Ann")
    await client.say("ben", "!cota play", name="Ben")
    await client.say("ben", "!black", name="Ben")
    await client.say("ben", "!cota quit", name="Ben")
    left, finished = (await client.get("/control/history"))["games"]
    assert (left["name"], left["outcome"], left["points"]) == ("Ben", "lost (quit)", 0)
    assert (finished["title"], finished["name"]) == ("Yahtzee", "Ann")
    assert finished["points"] == (await client.get("/api/v1/points/ann"))["points"] > 0


@pytest.mark.parametrize(("via", "given"), [(Via.SLASH, True), (Via.MENTION, False)])
async def test_its_address_is_given_in_a_private_slash_reply_only(tmp_path, via, given):
    async with serving(tmp_path, Config(api_token="my&token#1")) as client:
        boss = Player("discord", "1", "Boss")
        message = Message(client.community, DISCORD, boss, Role.ADMIN, "admin control", via)
        (reply,) = await client.app.adapter_parts("discord")[0].handle(message)
        assert reply.private
        assert reply.url == (f"{client.site.url}/control#token=my%26token%231" if given else None)
