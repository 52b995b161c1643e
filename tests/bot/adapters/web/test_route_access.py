"""Every route that the server has, tried with every kind of token."""

import re
from dataclasses import astuple

from tests.bot.adapters.web.routes import routes
from tests.bot.adapters.web.test_access import world  # noqa: F401

ADMINS = {"control", "other control"}
MODS = {"mod", "other mod", *ADMINS}
BRIDGES = {"bridge", *ADMINS}
NO_TOKEN = frozenset()  # It takes a key that works once: see setup/test_keys.py.
OWNER = {"control"}  # What belongs to the whole computer.

# These hold nothing of any community, or only under an address that can't be guessed.
OPEN = {
    *("/", "/healthz", "/api/v1/openapi.json", "/control", "/overlay", "/overlay/ready"),
    *("/static/{path}", "/fonts/{name}", "/tunes/{name}", "/media/{key}", "/overlay/gift/{key}"),
    "/overlay/emote/{key}",
    "/overlay/socket",  # Its token is in the first frame: see test_overlay.py.
}
# Whom each of the others is for. A new route needs a line here.
AUDIENCES = {
    "GET /api/v1/status": BRIDGES,
    "GET /api/v1/messages": BRIDGES,
    "GET /api/v1/barrage": BRIDGES,
    "GET /api/v1/event": BRIDGES,
    "GET /api/v1/points/{user}": BRIDGES,
    "GET /api/v1/players/{user}": BRIDGES,
    "POST /api/v1/chat": BRIDGES,
    "POST /api/v1/moderation": BRIDGES,
    "POST /api/v1/support": BRIDGES,
    "GET /control/state": MODS,
    "GET /control/history": MODS,
    "POST /control/command": MODS,
    "GET /control/mod-words": MODS,
    "GET /control/players": MODS,
    "GET /control/tables": MODS,
    "GET /control/settings": ADMINS,
    "POST /control/players/points": ADMINS,
    "POST /control/players/erase": ADMINS,
    "GET /control/words": ADMINS,
    "POST /control/words/try": ADMINS,
    "GET /control/commands": ADMINS,
    "GET /control/shop": ADMINS,
    "POST /control/roles": ADMINS,
    "GET /control/overlay": ADMINS,
    "GET /control/gift": ADMINS,
    "POST /control/gift": ADMINS,
    "GET /control/addresses": ADMINS,
    "POST /control/addresses/replace": ADMINS,
    "GET /control/mod-links": ADMINS,
    "POST /control/mod-links/make": ADMINS,
    "POST /control/mod-links/address": ADMINS,
    "POST /control/mod-links/revoke": ADMINS,
    "GET /control/imports": ADMINS,
    **{f"POST /control/imports/{n}": ADMINS for n in ("read", "preview", "skipped", "run", "undo")},
    "POST /control/reload": OWNER,
    "POST /control/doctor": OWNER,
    "POST /control/local-network": OWNER,
    "GET /control/backups": OWNER,
    "POST /control/backups": OWNER,
    **{f"POST /control/backups/{name}": OWNER for name in ("download", "restore", "upload")},
    "POST /control/export": OWNER,
    "GET /control/home": OWNER,
    **{
        f"POST /control/home/{name}": OWNER
        for name in ("begin", "answer", "undo", "stage", "repair", "check")
    },
    "POST /control/home/enter": NO_TOKEN,
    "GET /control/obs": OWNER,
    "GET /control/obs/by-hand": OWNER,
    **{f"POST /control/obs/{n}": OWNER for n in ("allow", "retry", "forget", "overlay", "scenes")},
}
BODIES = {
    "/api/v1/chat": {"user": "ann", "text": "!rewards"},
    "/api/v1/moderation": {"action": "clear"},
    "/api/v1/support": {"kind": "sub"},
    "/control/command": {"command": "mod queue"},
    "/control/players/points": {"platform": "api", "id": "ann", "amount": "5", "take": True},
    "/control/players/erase": {"platform": "api", "id": "ben"},
}
LET_IN = (200, 400, 404)  # Past the check of the token, a route may want a body or lack a picture.
# What an admin has set or done at `home`, and its links.
NOT_FOR_MODS = ("4321", "Elm Street", "admin points", "token=", "tokens/")


async def test_each_route_is_open_to_its_audience_and_to_nobody_else(world):  # noqa: F811
    client, home = world.client, world.home
    served = {f"{m} {path}" for m, path in routes(client.app) if not (m == "GET" and path in OPEN)}
    assert served == set(AUDIENCES)
    revoked, link = await client.mod_link("Lee", home), {"id": home.mod_links[0].id}
    body = {"id": home.mod_links[-1].id}
    await client.ask("POST", "/control/mod-links/revoke", home.tokens.control, json=body)
    bodies = BODIES | {f"/control/mod-links/{name}": link for name in ("address", "revoke")}
    strangers = {"no token": None, "unknown": "unknown", "revoked": revoked}
    from_away = {"other mod": world.away_link, "other control": world.away.tokens.control}
    at_home = {"overlay": home.tokens.overlay, "bridge": home.tokens.bridge, "mod": world.link}
    at_home["control"] = home.tokens.control

    async def ask(route, token, **headers):
        method, pattern = route.split()
        path = re.sub(r"\{\w+\}", "ann", pattern)
        response = await client.ask(method, path, token, headers, json=bodies.get(pattern))
        assert "Access-Control-Allow-Origin" not in response.headers
        return response.status, await response.text(errors="replace")

    before = await world.of_home()
    for route, audience in AUDIENCES.items():
        for name, token in (strangers | at_home | from_away).items():
            if name in audience and name in at_home:
                continue
            status, text = await ask(route, token)
            expected = LET_IN if name in audience else [401] if name in strangers else [403]
            assert status in ([401] if audience is NO_TOKEN else expected), (route, name)
            assert not world.leaks(text), (route, name)
        for origin in ("http://localhost:1", "null"):
            assert (await ask(route, home.tokens.control, Origin=origin))[0] == 403, route
    assert await world.of_home() == before

    secrets = (*astuple(home.tokens), world.link, *NOT_FOR_MODS)
    for name, token in at_home.items():
        # The owner's routes act on the computer, so each is let through only in its own test.
        for route in (r for r, whose in AUDIENCES.items() if name in whose and whose != OWNER):
            status, text = await ask(route, token)
            assert status == 200 or (status in LET_IN and name == "control"), (route, name)
            assert name != "mod" or not [each for each in secrets if each in text], route
