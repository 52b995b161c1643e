"""The server's routing table, so that a test meets routes that are added later."""

from bot.adapters.web.api import Api
from bot.adapters.web.origin_check import OriginCheck
from bot.adapters.web.server import _build


def routes(app):
    """As (method, path), with a path's variables in braces."""
    built = _build(app, Api(app), OriginCheck("127.0.0.1", None), None)
    return {(r.method, r.resource.canonical) for r in built.router.routes() if r.method != "HEAD"}
