"""Every failure is answered as `{"error": "..."}`, and names its cause."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.adapters.web.answers import ErrorAnswer
from bot.adapters.web.page_language import accepted_language
from config.phrases import translate

log = logging.getLogger(__name__)

_KEPT_HEADERS = ("Allow", "Retry-After", "WWW-Authenticate")


class Rejection(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def shown(text: str) -> str:
    """A caller's text, short and printable, for quoting in an error."""
    printable = "".join(char if char.isprintable() else "?" for char in text[:60])
    return f"'{printable}…'" if len(text) > 60 else f"'{printable}'"


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Rejection as rejection:
        reason = str(rejection)
        if request.path.startswith("/control/"):  # Programs get the API's errors in English.
            reason = translate(reason, accepted_language(request))
        response = _error(rejection.status, reason)
        if rejection.status == web.HTTPUnauthorized.status_code:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response
    except web.HTTPError as error:
        response = _error(error.status, _explain(request, error))
        response.headers.update({n: error.headers[n] for n in _KEPT_HEADERS if n in error.headers})
        return response
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        # The route's pattern and not its path, which may hold a picture's key or a viewer's id.
        log.exception("A request to %s failed", request.match_info.route.resource)
        return _error(500, "Chatcade failed to answer this request. Its log says why.")


def _explain(request: web.Request, error: web.HTTPError) -> str:
    if error is not request.match_info.http_exception:
        return error.text or error.reason
    if isinstance(error, web.HTTPMethodNotAllowed):
        allowed = " or ".join(sorted(error.allowed_methods - {"HEAD"}))
        return f"{shown(request.path)} takes {allowed}, not {request.method}."
    return f"There is nothing at {shown(request.path)}."


def _error(status: int, reason: str) -> web.Response:
    return web.json_response(text=ErrorAnswer(error=reason).to_json(), status=status)
