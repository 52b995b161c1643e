"""Bodies of the API's POSTs, to the real server: each is served, or refused with a reason."""

import json

import aiohttp

from tests.fuzz.commands import set_the_scene
from tests.fuzz.target import Target, edited

_BODIES = [
    {"user": "ann", "name": "Ann", "text": text, "role": role, "platform": "api", "table": table}
    for text, role, table in (
        ("!cota play", "viewer", None),
        ("!yahtzee 2", "mod", None),
        ("!red", "viewer", {"id": "0123456789ab", "move": 1}),
        ("!admin points ann 5", "admin", None),
    )
]
_BODIES += [
    {"user": 7, "text": "!games", "id": "m1", "source": "tiktok"},
    {"action": "delete", "id": "m1", "user": "ann", "source": "tiktok"},
    {"action": "ban", "user": "ann", "platform": "twitch"},
    {"kind": "raid", "user": "ann", "name": "Ann", "amount": 25, "id": 1, "source": "tiktok"},
]


def _route(body):
    return "moderation" if b'"action"' in body else "support" if b'"kind"' in body else "chat"


async def _bodies(rig):
    chat = await rig.chat()
    site = await rig.enter(chat.app.serve("127.0.0.1", 0))
    session = await rig.enter(aiohttp.ClientSession(site.url))

    async def check(data):
        await set_the_scene(chat)
        headers = {"Authorization": f"Bearer {chat.community.tokens.control}"}
        for body in (data, json.dumps(edited(_BODIES, data)).encode()):
            path = f"/api/v1/{(route := _route(body))}?rich=1"
            async with session.post(path, data=body, headers=headers) as answer:
                told = await answer.json()
            assert answer.status in (200, 400, 413), told
            assert list(told) == [
                "error" if not answer.ok else "replies" if route == "chat" else "status"
            ]
            assert answer.ok or (told["error"].isprintable() and len(told["error"]) < 300)
            json.dumps(told, ensure_ascii=False).encode()

    return check


API = Target(
    _bodies,
    [
        *map(json.dumps, _BODIES),
        *(f"{kind}{place}1" for kind in "01234567" for place in "01234567"),
    ],
    ["\n", '"table":', '"user":', "twitch", "discord", "house", "NaN", "\ufeff", '"\\ud800"'],
)
