"""Routes that answer in JSON, and the tokens that they need."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import hdrs, web

from bot.adapters.web.answers import ApiAnswer
from bot.adapters.web.errors import Rejection
from bot.adapters.web.replies import Json
from bot.host.communities import Communities
from bot.model.community import Community
from bot.model.players import API
from bot.model.tokens import Access

_RANK = (Access.OVERLAY, Access.BRIDGE, Access.CONTROL)


@dataclass(frozen=True, slots=True)
class Caller:
    request: web.Request
    community: Community
    access: Access

    def may_claim(self, platform: str) -> None:
        if platform != API and self.access is not Access.CONTROL:
            raise Rejection(403, f"Only the control token may claim the platform '{platform}'.")


@dataclass(frozen=True, slots=True)
class Route:
    """Served but not described. The public API declares an `Endpoint`, which is both."""

    method: str
    path: str
    needs: Access
    answer: Callable[[Caller], Awaitable[ApiAnswer | Json]]


def enough_for(needs: Access) -> tuple[Access, ...]:
    return _RANK[_RANK.index(needs) :]


class JsonRoutes:
    """`guest_token` stands for the first community's control token, without giving that away."""

    def __init__(
        self, web_app: web.Application, communities: Communities, guest_token: str | None
    ) -> None:
        self._web_app = web_app
        self._communities = communities
        self._guest_token = guest_token

    def add(self, route: Route) -> None:
        async def handle(request: web.Request) -> web.Response:
            answer = await route.answer(self._admit(request, route.needs))
            if isinstance(answer, dict):
                return web.json_response(answer)
            return web.json_response(text=answer.to_json())

        self._web_app.router.add_route(route.method, route.path, handle)

    def _admit(self, request: web.Request, needs: Access) -> Caller:
        scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").strip().partition(" ")
        token = token.strip()
        if scheme.lower() != "bearer" or not token:
            raise Rejection(401, "Send a token in the header 'Authorization: Bearer <token>'.")
        found = self._communities.by_token(token)
        guest = self._guest_token
        if guest and secrets.compare_digest(token.encode(errors="replace"), guest.encode()):
            found = self._communities.main, Access.CONTROL
        if found is None:
            raise Rejection(401, "This token belongs to no community here.")
        community, access = found
        if access not in enough_for(needs):
            enough = " or ".join(enough_for(needs))
            raise Rejection(403, f"This is the {access} token, and the {enough} token is needed.")
        return Caller(request, community, access)
