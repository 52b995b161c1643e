import json

from bot.adapters.web.body import MAX_BODY

CHAT = "/api/v1/chat"

NOT_AN_OBJECT = {
    b"": "empty",
    b"user=ann": "not JSON",
    b'{"user": "ann",': "line 1, column 16",
    b"[]": "not a list",
    b"null": "not null",
    b'{"user": "Zo\xeb"}': "not UTF-8",
    b"[" * 60_000: "nested too deeply",
    b'{"user": ' + b"1" * 5000 + b"}": "number is too long",
}
BAD_FIELDS = (
    ({"user": None}, "'user' is missing"),
    ({"text": None}, "'text' is missing"),
    ({"user": " "}, "'user' is empty"),
    ({"user": True}, "'user' must be a string, not true or false"),
    ({"user": 1.5}, "'user' must be a string, not a number"),
    ({"user": "a" * 129}, "the most is 128"),
    ({"user": "a\nb"}, "control character"),
    ({"text": ["!cota"]}, "'text' must be a string, not a list"),
    ({"name": {}}, "'name' must be a string, not an object"),
    ({"text": "!cota play \ud83d"}, "'text' holds a lone surrogate"),
    ({"name": "\udc00"}, "'name' holds a lone surrogate"),
    ({"user": "a\0"}, "'user' holds a NUL"),
    ({"role": "owner"}, "viewer, mod or admin, not 'owner'"),
    ({"platform": "irc"}, "twitch, discord, youtube, kick or api, not 'irc'"),
    ({"platform": "house"}, "twitch, discord, youtube, kick or api, not 'house'"),
    ({"mesage": "hi"}, "no field 'mesage'"),
    ({"\ud800": 1}, "no field '?'"),
    ({"table": "abc"}, "'table' must be"),
    ({"table": {"id": "\ud800", "move": 1}}, "'table' must be"),
)


async def test_a_body_that_is_no_json_object(client):
    for raw, cause in NOT_AN_OBJECT.items():
        status, error = await client.error("POST", CHAT, data=raw)
        assert status == 400
        assert cause in error


async def test_a_bad_field_is_named_and_nothing_happens(client):
    for change, cause in BAD_FIELDS:
        body = {"user": "ann", "text": "!cota play"} | change
        status, error = await client.error("POST", CHAT, json=body)
        assert status == 400
        assert cause in error
    assert not list(client.app.host.tables.repository)


async def test_the_limit_is_64_kib_with_or_without_a_length(client):
    fits = json.dumps({"user": "ann", "text": "hi"}).encode().ljust(MAX_BODY)

    async def chunks():
        yield fits
        yield b" "

    assert (await client.ask("POST", CHAT, data=fits)).status == 200
    for data in (fits + b" ", chunks()):
        status, error = await client.error("POST", CHAT, data=data)
        assert (status, error) == (413, "The body is over the limit of 64 KiB.")


async def test_a_body_that_is_not_compressed_as_it_says(client):
    headers = {"Content-Encoding": "gzip"}
    status, error = await client.error("POST", CHAT, data=b"plain text", headers=headers)
    assert status == 400
    assert "encoded" in error


async def test_a_byte_order_mark_and_nulls_are_let_through(client):
    body = {"user": "ann", "text": "!cota play", "name": None, "role": "Viewer", "platform": None}
    response = await client.ask("POST", CHAT, data=json.dumps(body).encode("utf-8-sig"))
    assert "Black or Red?" in (await response.json())["replies"][0]["text"]


async def test_bad_addresses(client):
    for path, cause in (
        ("/api/v1/messages?after=soon", "not 'soon'"),
        ("/api/v1/messages?after=-1", "not '-1'"),
        ("/api/v1/messages?after=²", "not '²'"),
        ("/api/v1/messages?rich=yes", "0 or 1"),
        ("/api/v1/points/a%00", "control character"),
        (f"/api/v1/points/{'a' * 200}", "the most is 128"),
    ):
        status, error = await client.error("GET", path)
        assert status == 400
        assert cause in error


async def test_a_wrong_route_or_method(client):
    assert await client.error("GET", "/api/v2/x") == (404, "There is nothing at '/api/v2/x'.")
    assert await client.error("GET", CHAT) == (405, f"'{CHAT}' takes POST, not GET.")
    assert (await client.ask("GET", CHAT)).headers["Allow"] == "POST"
