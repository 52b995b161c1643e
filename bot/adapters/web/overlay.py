"""The overlay's page, its socket and the gift's picture."""

from importlib.resources import files
from typing import TYPE_CHECKING

from aiohttp import web

if TYPE_CHECKING:
    from bot.app import App


def add_overlay(web_app: web.Application, app: "App") -> None:
    async def page(_: web.Request) -> web.Response:
        html = (files("render") / "pages/overlay/index.html").read_bytes()
        return web.Response(body=html, content_type="text/html", charset="utf-8")

    web_app.router.add_get("/overlay", page)
