"""A route and a platform are each declared once, for the server and for its OpenAPI document."""

from typing import ClassVar, Literal

import pytest

from bot.adapters import PLATFORMS
from bot.adapters.web import wiring
from bot.adapters.web.answers import ApiAnswer, PointsAnswer
from bot.adapters.web.api import Api
from bot.adapters.web.body import JsonBody
from bot.adapters.web.endpoints import Endpoint
from bot.adapters.web.inputs import UserParams
from bot.adapters.web.json_schema import COMPONENT, Schemas
from bot.model.tokens import Access
from tests.bot.adapters.web.conftest import serving
from tests.contracts.toy_platform import Pigeon

JSON = "application/json"


class SeedBody(JsonBody, json_schema_extra={COMPONENT: "Seed"}):
    example: ClassVar = {"kind": "corn", "amount": 2}

    kind: Literal["corn", "rye"]
    amount: int


async def feed(caller, params: UserParams, body: SeedBody) -> PointsAnswer:
    return PointsAnswer(points=len(params.user) * body.amount)


class ApiWithFeeding(Api):
    def __init__(self, *parts):
        super().__init__(*parts)
        words = {"name": "feed", "summary": "Feed a bird", "gives": "Its thanks."}
        self.endpoints += (Endpoint("POST", "/api/v1/feed/{user}", Access.CONTROL, feed, **words),)


@pytest.fixture
async def feeding(tmp_path, monkeypatch):
    monkeypatch.setattr(wiring, "Api", ApiWithFeeding)
    async with serving(tmp_path) as client:
        yield client


async def test_a_new_route_is_described(feeding):
    spec = await feeding.get("/api/v1/openapi.json")
    operation = spec["paths"]["/api/v1/feed/{user}"]["post"]
    assert [(each["name"], each["in"]) for each in operation["parameters"]] == [("user", "path")]
    assert operation["security"] == [{"control": []}]
    assert operation["requestBody"]["content"][JSON] == {
        "schema": {"$ref": "#/components/schemas/Seed"},
        "example": SeedBody.example,
    }
    assert spec["components"]["schemas"]["Seed"]["required"] == ["kind", "amount"]
    assert " ".join(operation["responses"]) == "200 400 401 403 408 413 500"
    assert operation["responses"]["200"]["content"][JSON]["schema"]["required"] == ["points"]


async def test_a_new_route_is_served_and_names_what_is_wrong(feeding):
    path = "/api/v1/feed/ann"
    assert await (await feeding.ask("POST", path, json=SeedBody.example)).json() == {"points": 6}
    for change, error in (
        ({"amount": "2"}, "'amount' must be a whole number, not a string."),
        ({"kind": None}, "The field 'kind' is missing."),
        ({"kind": "oats"}, "'kind' is wrong. Input should be 'corn' or 'rye'."),
        ({"knid": 1}, "There is no field 'knid'. The fields are kind, amount."),
    ):
        assert await feeding.error("POST", path, json=SeedBody.example | change) == (400, error)


async def test_a_new_platform_is_accepted_and_described(tmp_path):
    async with serving(tmp_path, platforms=(*PLATFORMS, Pigeon().platform)) as client:
        assert await client.say("7", "!cota play", platform="Pigeon")
        schemas = (await client.get("/api/v1/openapi.json"))["components"]["schemas"]
        status = await client.get("/api/v1/status")
    assert "pigeon" in schemas["Chat"]["properties"]["platform"]["enum"]
    assert "pigeon" in status["platforms"]
    assert schemas["Status"]["properties"]["platforms"]["required"] == list(status["platforms"])


async def test_components_keep_their_released_names(client):
    components = (await client.get("/api/v1/openapi.json"))["components"]
    released = "Error Chat Reply Message Choice Table Status Connection Barrage"
    assert set(components["schemas"]) >= set(released.split())
    assert "rich" in components["parameters"]
    assert next(iter(components["schemas"]["Message"]["properties"])) == "id"


def test_two_models_cannot_share_a_name():
    class Other(ApiAnswer, json_schema_extra={COMPONENT: "Seed"}):
        weight: int

    schemas = Schemas([], [])
    schemas.of(SeedBody, "validation")
    with pytest.raises(ValueError, match="Two models are called Seed"):
        schemas.of(Other, "serialization")
