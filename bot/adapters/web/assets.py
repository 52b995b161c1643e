"""Files that hold no secret: the pages, their code, the font and the tunes."""

import asyncio
import hashlib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

from aiohttp import web

from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.page_language import language_for, page_html
from render import tunes

# Never guessed: the Windows registry can call .js plain text, which browsers refuse to run.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_FONTS = "static/weblate_fonts/source-sans/woff2"
_WEIGHTS = ("Regular", "Semibold", "Bold", "Black")
_KEEP_A_DAY = {"Cache-Control": "max-age=86400"}
EMBEDDABLE = {"Cross-Origin-Resource-Policy": "cross-origin"}  # For a bridge's page, or the loader.
# OBS runs pages without Chromium's sandbox, so nothing but our own scripts may ever run.
_POLICY = {
    **{f"{kind}-src": "'self'" for kind in ("script", "style", "font", "img", "connect")},
    **dict.fromkeys(("default-src", "frame-ancestors", "base-uri", "form-action"), "'none'"),
    "require-trusted-types-for": "'script'",
}


def add_assets(web_app: web.Application) -> None:
    # A request is looked up in this list and never joined to a path, so it can't leave the folder.
    known = dict(_walk(files("render") / "pages", "/static"))
    for weight in _WEIGHTS:
        font = files("weblate_fonts") / _FONTS / f"SourceSans3-{weight}.ttf.woff2"
        known[f"/fonts/SourceSans3-{weight}.woff2"] = font

    async def asset(request: web.Request) -> web.Response:
        if request.path not in known:
            raise Rejection(404, f"There is no file {shown(request.path)}.")
        headers = {"Content-Type": _TYPES[PurePosixPath(request.path).suffix]}
        if request.path.startswith("/fonts/"):
            headers |= _KEEP_A_DAY
        body = await asyncio.to_thread(known[request.path].read_bytes)
        return web.Response(body=body, headers=headers)

    web_app.router.add_get("/static/{path:.+}", asset)
    web_app.router.add_get("/fonts/{name}", asset)
    web_app.router.add_get("/tunes/{name}", _tune)


def add_page(web_app: web.Application, path: str, page: str, allow: Mapping[str, str]) -> None:
    """Serve a folder's `index.html`. `allow` has what it needs beyond the strictest policy."""
    policy = "; ".join(f"{name} {value}" for name, value in {**_POLICY, **allow}.items())

    async def handle(request: web.Request) -> web.Response:
        html = page_html(page, language_for(request))
        headers = {"Content-Security-Policy": policy}
        return web.Response(text=html, content_type="text/html", charset="utf-8", headers=headers)

    web_app.router.add_get(path, handle)


def page_digest(page: str) -> str:
    """Changes with any of a page's files, or of those that all pages share."""
    found = {
        url: file
        for each in (page, "common")
        for url, file in _walk(files("render") / "pages" / each, each)
    }
    return hashlib.sha256(b"".join(found[url].read_bytes() for url in sorted(found))).hexdigest()


async def tune_response(tune: tunes.Tune) -> web.Response:
    body = await asyncio.to_thread(tunes.encode, tune)
    headers = _KEEP_A_DAY | EMBEDDABLE
    return web.Response(body=body, content_type=tunes.CONTENT_TYPE, headers=headers)


async def _tune(request: web.Request) -> web.Response:
    try:
        tune = tunes.Tune(request.match_info["name"])
    except ValueError:
        raise Rejection(404, f"The tunes are {' and '.join(tunes.Tune)}.") from None
    return await tune_response(tune)


def _walk(folder: Traversable, url: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _walk(entry, f"{url}/{entry.name}")
        elif PurePosixPath(entry.name).suffix in _TYPES:
            yield f"{url}/{entry.name}", entry
