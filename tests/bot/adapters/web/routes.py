"""The server's routing table, so that a test meets routes that are added later."""

from bot.adapters.web.wiring import running_site


def routes(app):
    """As (method, path), with a path's variables in braces."""
    built = running_site("127.0.0.1", app.host, app.adapter_parts("api")[0], app, None)
    return {(r.method, r.resource.canonical) for r in built.router.routes() if r.method != "HEAD"}
