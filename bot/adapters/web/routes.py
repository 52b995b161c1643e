"""Routes that answer in JSON, and the tokens that they need."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from aiohttp import hdrs, web

from bot.adapters.web.answers import ApiAnswer
from bot.adapters.web.errors import Rejection
from bot.adapters.web.replies import Json
from bot.host.communities import Communities
from bot.model.community import Community
from bot.model.message import Role
from bot.model.players import API, SYSTEM, Player
from bot.model.tokens import Access, ModLink, is_token

ENOUGH_FOR = {
    Access.CONTROL: (Access.CONTROL,),
    Access.MOD: (Access.MOD, Access.CONTROL),
    Access.BRIDGE: (Access.BRIDGE, Access.CONTROL),
}
_ROLES = {Access.CONTROL: Role.ADMIN, Access.MOD: Role.MOD}


@dataclass(frozen=True, slots=True)
class Caller:
    request: web.Request
    community: Community
    access: Access
    link: ModLink | None = None  # With `Access.MOD`.

    @property
    def role(self) -> Role:
        return _ROLES.get(self.access, Role.VIEWER)

    @property
    def actor(self) -> Player:
        """Whom the audit log names. Not an API user: a bridge could take that id, and the name."""
        words = self.community.words
        if self.link:
            return Player(SYSTEM, f"mod-{self.link.id}", words("mod.actor", name=self.link.name))
        return Player(SYSTEM, "control", words("control.actor"), "control")

    def must_be_of(self, main: Community) -> None:
        """For what belongs to the whole computer."""
        if self.community is not main:
            raise Rejection(403, "Only the main community's control page can do this.")

    def may_claim(self, platform: str) -> None:
        if platform != API and self.access is not Access.CONTROL:
            raise Rejection(403, f"Only the control token may claim the platform '{platform}'.")


@dataclass(frozen=True, slots=True)
class Route:
    """Served but not described. The public API declares an `Endpoint`, which is both."""

    method: str
    path: str
    needs: Access
    answer: Callable[[Caller], Awaitable[ApiAnswer | Json | web.StreamResponse]]


def bearer_token(request: web.Request) -> str:
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class JsonRoutes:
    """`guest_token` stands for the first community's control token, without giving that away."""

    def __init__(
        self, web_app: web.Application, communities: Communities, guest_token: str | None
    ) -> None:
        self._web_app = web_app
        self._communities = communities
        self._guest_token = guest_token

    def add(self, *routes: Route) -> None:
        for route in routes:
            self._web_app.router.add_route(route.method, route.path, partial(self._serve, route))

    async def _serve(self, route: Route, request: web.Request) -> web.StreamResponse:
        answer = await route.answer(caller := self._admit(request, route.needs))
        if isinstance(answer, web.StreamResponse):
            return answer
        if isinstance(answer, dict):
            if "done" in answer and isinstance(text := answer.get("text"), str):
                answer = answer | {"text": caller.community.words.phrase(text)}
            return web.json_response(answer)
        return web.json_response(text=answer.to_json())

    def _admit(self, request: web.Request, needs: Access) -> Caller:
        if not (token := bearer_token(request)):
            raise Rejection(401, "Send a token in the header 'Authorization: Bearer <token>'.")
        caller = self._caller(request, token)
        if (access := caller.access) in ENOUGH_FOR[needs]:
            return caller
        if access is Access.MOD:
            raise Rejection(403, "A mod's link can't do this. Ask an admin.")
        enough = " or ".join(ENOUGH_FOR[needs])
        raise Rejection(403, f"This is the {access} token, and the {enough} token is needed.")

    def _caller(self, request: web.Request, token: str) -> Caller:
        if self._guest_token and is_token(token, self._guest_token):
            return Caller(request, self._communities.main, Access.CONTROL)
        if found := self._communities.by_token(token):
            return Caller(request, *found)
        for community in self._communities:
            for link in community.mod_links:
                if is_token(token, link.token):
                    return Caller(request, community, Access.MOD, link)
        raise Rejection(401, "This token belongs to no community here.")
