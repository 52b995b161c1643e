"""The OpenAPI file, as it is served, against what the server does."""

import asyncio
import re

import pytest
from jsonschema import Draft202012Validator

from bot.adapters.stream_chat import reader
from bot.adapters.web import body
from bot.adapters.web.inputs import ChatBody
from bot.host.events.mode import Phase
from bot.model.community import Connection
from bot.model.message import Role
from bot.model.reply import Look
from games.barrage.rules import BarrageEnding
from tests.bot.adapters.web.routes import routes

CHAT = "/api/v1/chat"
# What only Chatcade's own pages load.
PAGES = re.compile(r"/$|/(control|overlay|static|fonts|tunes)\b")


class Contract:
    """Each answer that passes through `ask` is checked against the file, and ticked off."""

    def __init__(self, client, spec):
        self.client, self.spec = client, spec
        self.operations = {
            (method.upper(), path): operation
            for path, item in spec["paths"].items()
            for method, operation in item.items()
        }
        self.unseen = {
            (*route, status, kind)
            for route, operation in self.operations.items()
            for status, response in operation["responses"].items()
            for kind in self.follow(response)["content"]
        }

    def follow(self, node):
        if "$ref" not in node:
            return node
        *_, group, name = node["$ref"].split("/")
        return self.spec["components"][group][name]

    def request(self, path):
        return self.operations["POST", path]["requestBody"]["content"]["application/json"]

    def validator(self, schema):
        return Draft202012Validator(schema | {"components": self.spec["components"]})

    async def ask(self, method, path, status, token="", url=None, **options):
        if method == "POST" and "data" not in options:
            options.setdefault("json", self.request(path)["example"])
        url = url or re.sub(r"\{\w+\}", "ann", path)
        response = await self.client.ask(method, url, token, **options)
        assert response.status == status, (method, url)
        described = self.follow(self.operations[method, path]["responses"][str(status)])
        content = described["content"][response.content_type]
        self.unseen.discard((method, path, str(status), response.content_type))
        if "schema" not in content:
            return None
        self.validator(content["schema"]).validate(answer := await response.json())
        return answer

    async def say(self, text, **fields):
        sent = {"user": "ann", "text": text, **fields}
        self.validator({"$ref": "#/components/schemas/Chat"}).validate(sent)
        await self.ask("POST", CHAT, 200, json=sent | {"user": 7})
        return (await self.ask("POST", CHAT, 200, json=sent, params={"rich": 1}))["replies"]


@pytest.fixture
async def contract(client):
    return Contract(client, await client.get("/api/v1/openapi.json", None))


async def test_it_has_every_route_and_method_and_no_other(contract):
    served = {route for route in routes(contract.client.app) if not PAGES.match(route[1])}
    assert set(contract.operations) == served
    for (method, path), operation in contract.operations.items():
        parameters = map(contract.follow, operation.get("parameters", ()))
        in_path = [each["name"] for each in parameters if each["in"] == "path"]
        assert in_path == re.findall(r"\{(\w+)\}", path)
        other = "GET" if method == "POST" else "POST"
        assert (await contract.client.error(other, re.sub("[{}]", "", path)))[0] == 405


async def test_its_schemas_are_sound_and_list_every_value(contract):
    schemas = contract.spec["components"]["schemas"]
    for schema in schemas.values():
        Draft202012Validator.check_schema(schema)
    for name, key, values in (
        ("Barrage", "phase", set(Phase) - {Phase.PAYING}),
        ("Barrage", "ending", [*BarrageEnding, None]),
        ("Connection", "state", Connection),
        ("Choice", "look", [look.name.lower() for look in Look]),
        ("Chat", "role", [*(role.name.lower() for role in Role), None]),
        ("Chat", "platform", ["twitch", "discord", "youtube", "kick", "api", None]),
    ):
        assert set(schemas[name]["properties"][key]["enum"]) == set(values)
    assert set(schemas["Chat"]["properties"]) == set(ChatBody.model_fields)


@pytest.mark.logs_errors
async def test_every_answer_is_as_described_and_all_that_is_described_happens(
    contract, monkeypatch
):
    await by_each_token(contract)
    await through_a_stream(contract)
    await with_bad_input(contract, monkeypatch)
    await with_a_fault(contract, monkeypatch)
    assert contract.unseen == set()


async def by_each_token(contract):
    tokens = contract.client.tokens
    for (method, path), operation in contract.operations.items():
        allowed = {name for way in operation["security"] for name in way}
        fine = 404 if path.startswith("/media") else 200
        await contract.ask(method, path, 401 if allowed else fine, None)
        for name in ("control", "bridge", "overlay"):
            status = fine if name in allowed or not allowed else 403
            await contract.ask(method, path, status, getattr(tokens, name))
        await contract.ask(method, path, 403, headers={"Host": "other.example"})


async def through_a_stream(contract):
    ask, client = contract.ask, contract.client
    (board,) = await contract.say("!yahtzee solo", name="Ann", platform="twitch", role=None)
    await contract.say("!roll", platform="twitch", table=board["table"])
    await contract.say("!admin set barrage.countdown 1", role="admin")
    await contract.say("!barrage start 1", role="mod")
    phases = set()
    while "ended" not in phases:
        phases.add((await ask("GET", "/api/v1/barrage", 200))["phase"])
        await client.clock.advance(0.5)
    await client.clock.advance(6)
    for rich in (0, 1):
        await ask("GET", "/api/v1/status", 200, params={"rich": rich})
        said = await ask("GET", "/api/v1/messages", 200, params={"rich": rich, "after": 1})
    closing = said["replies"][-1]
    for url in (board["image"], closing["sound"]):
        await ask("GET", "/media/{key}", 200, None, url)


async def with_bad_input(contract, monkeypatch):
    ask = contract.ask
    for (method, path), operation in contract.operations.items():
        for parameter in map(contract.follow, operation.get("parameters", ())):
            if parameter["in"] == "query":
                await ask(method, path, 400, params={parameter["name"]: "x"})
    await ask("GET", "/api/v1/points/{user}", 400, url="/api/v1/points/" + "a" * 129)
    await ask("GET", "/api/v1/players/{user}", 400, url="/api/v1/players/" + "a" * 129)
    request = contract.request(CHAT)
    good = request["example"]
    await ask("POST", CHAT, 200, json=good)
    changes = [{"user": ""}, {"user": "a" * 129}, {"text": 1}, {"role": "x"}, {"table": {}}]
    for bad in ([], {"user": "a"}, {"text": "a"}, *(good | c for c in [*changes, {"x": 1}])):
        assert not contract.validator(request["schema"]).is_valid(bad)
        await ask("POST", CHAT, 400, json=bad)
    with monkeypatch.context() as patch:
        patch.setattr(reader, "MAX_BUSY_VIEWERS", 0)
        await ask("POST", CHAT, 429, contract.client.tokens.bridge)

    async def stalling():
        yield b"{"
        await asyncio.Event().wait()

    for path in (path for method, path in contract.operations if method == "POST"):
        request = contract.request(path)
        contract.validator(request["schema"]).validate(request["example"])
        bad = request["example"] | {"source": "Tik Tok"}
        assert not contract.validator(request["schema"]).is_valid(bad)
        await ask("POST", path, 400, json=bad)
        await ask("POST", path, 413, data=b" " * (body.MAX_BODY + 1))
        with monkeypatch.context() as patch:
            patch.setattr(body, "BODY_SECONDS", 0.01)
            await ask("POST", path, 408, data=stalling())


async def with_a_fault(contract, monkeypatch):
    def fail(*_):
        raise RuntimeError("broken")

    (board,) = await contract.say("!cota play", user="ben")
    with monkeypatch.context() as patch:
        patch.setattr(type(contract.client.app.host.pictures), "draw", fail)
        await contract.ask("GET", "/media/{key}", 500, None, board["image"])
        patch.setattr(contract.client.app.host.communities, "by_token", fail)
        for (method, path), operation in contract.operations.items():
            if operation["security"]:
                await contract.ask(method, path, 500)
