"""How a route of the public API is declared: once, for the server and for the OpenAPI document."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import get_type_hints

from aiohttp.typedefs import Handler
from pydantic import BaseModel
from pydantic.config import JsonDict

from bot.adapters.web.answers import ApiAnswer
from bot.adapters.web.body import JsonBody, read_body, validated
from bot.adapters.web.routes import Caller, Route
from bot.model.tokens import Access


@dataclass(frozen=True)
class Endpoint:
    """A route that needs a token. Its models are the annotations of its handler.

    The handler takes a `Caller`, then `params` (a model of the values in the path and the query)
    and `body` (a `JsonBody`) if it has them, and returns an `ApiAnswer`.
    """

    method: str
    path: str
    needs: Access
    handler: Callable[..., Awaitable[ApiAnswer]]
    _: KW_ONLY
    name: str  # Generated clients call their method this.
    summary: str
    gives: str
    more_errors: tuple[int, ...] = ()  # Than those of any route.

    @cached_property
    def params(self) -> type[BaseModel] | None:
        return get_type_hints(self.handler).get("params")

    @cached_property
    def body(self) -> type[JsonBody] | None:
        return get_type_hints(self.handler).get("body")

    @cached_property
    def answer(self) -> type[ApiAnswer]:
        model: type[ApiAnswer] = get_type_hints(self.handler)["return"]
        return model

    @property
    def errors(self) -> tuple[int, ...]:
        if self.body:
            return (400, 401, 403, 408, 413, *self.more_errors, 500)
        return (400, 401, 403, 500) if self.params else (401, 403, 500)

    @property
    def route(self) -> Route:
        return Route(self.method, self.path, self.needs, self._serve)

    async def _serve(self, caller: Caller) -> ApiAnswer:
        request, platforms = caller.request, caller.community.platforms
        given: dict[str, BaseModel] = {}
        if self.params:
            values = {**request.query, **request.match_info}
            given["params"] = validated(self.params, values, platforms)
        if self.body:
            given["body"] = await read_body(request, self.body, platforms)
        return await self.handler(caller, **given)


@dataclass(frozen=True)
class OpenEndpoint:
    """A GET route that needs no token, and makes its own response."""

    path: str
    handler: Handler
    _: KW_ONLY
    name: str
    summary: str
    gives: str
    answer: type[ApiAnswer] | JsonDict  # A model, or the document's `content` for other answers.
    params: type[BaseModel] | None = None
    errors: tuple[int, ...] = (403,)
