"""The site that is served while Chatcade can't start, and so has no community to guard it."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path

from aiohttp import web

from bot.adapters.web.assets import add_page
from bot.adapters.web.body import read_body
from bot.adapters.web.errors import Rejection
from bot.adapters.web.page_language import accepted_language, translated
from bot.adapters.web.routes import bearer_token
from bot.adapters.web.server import new_web_app
from bot.adapters.web.setup.repair import Repair, RepairBody, take_way
from bot.host.redaction import redact
from bot.model.tokens import is_token
from bot.store.page_keys import PageKey, new_key, saved_key, spend_key
from config.errors import Problem


def waiting_site(
    address: str,
    data_dir: Path,
    problem: Problem,
    control_tokens: Sequence[str],
    try_again: Callable[[], None],
) -> web.Application:
    """`control_tokens` are the main community's, as far as they can be found out."""
    repair, one_at_a_time = Repair(data_dir, problem), asyncio.Lock()
    held = [key] if (key := saved_key(data_dir, PageKey.REPAIR)) else []

    def is_owner(request: web.Request) -> bool:
        token = bearer_token(request)
        return any(is_token(token, known) for known in (*control_tokens, *held))

    def admit(request: web.Request) -> None:
        if not is_owner(request):
            raise Rejection(401, "Send the main community's control token.")

    async def enter(request: web.Request) -> web.Response:
        if not spend_key(data_dir, PageKey.OPENING, token := bearer_token(request)):
            raise Rejection(401, "This address has been used. Start Chatcade again for a new one.")
        try:
            held[:] = held or [new_key(data_dir, PageKey.REPAIR)]
        except OSError:  # A full disk.
            held[:] = control_tokens[:1] or [token]
        return web.json_response({"token": held[0]})

    async def state(request: web.Request) -> web.Response:
        admit(request)
        return web.json_response(
            translated({"running": False, "fault": repair.view()}, accepted_language(request))
        )

    async def mend(request: web.Request) -> web.Response:
        admit(request)
        asked = await read_body(request, RepairBody)
        async with one_at_a_time:
            await take_way(repair, asked)
        try_again()
        return web.json_response({})

    async def unavailable(request: web.Request) -> web.Response:
        why = redact(str(problem)) if is_owner(request) else "Its home page says why."
        raise Rejection(503, f"Chatcade can't start yet. {why}")

    web_app = new_web_app(address, lambda: None)
    add_page(web_app, "/", "setup", {})
    web_app.router.add_post("/control/home/enter", enter)
    web_app.router.add_get("/control/home", state)
    web_app.router.add_post("/control/home/repair", mend)
    web_app.router.add_route("*", "/{path:.+}", unavailable)
    return web_app
