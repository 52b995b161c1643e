"""The device flow, and tokens whose refresh half works once."""

import asyncio
import secrets
from dataclasses import dataclass

from aiohttp import web

from tests.standins.twitch.payloads import user_id

CLIENT_ID = "standinclientid0123456789abcde"
SCOPES = ("user:read:chat", "user:write:chat", "channel:read:redemptions")
GRANT = web.RequestKey("grant", object)


def refusal(status, message):
    return web.json_response({"status": status, "message": message}, status=status)


@dataclass(frozen=True)
class Grant:
    login: str
    scopes: tuple


class OAuth:
    def __init__(self):
        self.approve_as = "streamer"  # None leaves the sign-in pending.
        self.known_scopes = SCOPES
        self.poll_answers = []  # Given first, such as "slow_down".
        self.confidential = False  # The application's client type. Its sign-in works too.
        self.refreshes = 0
        self.refresh_gate = None  # An event that holds back the answer to a refresh.
        self.secrets = []  # Every token ever given.
        self._access = {}
        self._refresh = {}
        self._devices = {}

    def routes(self):
        return [
            web.post("/oauth2/device", self._device),
            web.post("/oauth2/token", self._token),
            web.get("/oauth2/validate", self._validate),
        ]

    def issue(self, login, scopes=SCOPES):
        access, refresh = secrets.token_hex(15), secrets.token_hex(25)
        self._access[access] = self._refresh[refresh] = Grant(login, tuple(scopes))
        self.secrets += [access, refresh]
        return {
            "access_token": access,
            "refresh_token": refresh,
            "expires_in": 14_000,
            "scope": list(scopes),
            "token_type": "bearer",
        }

    def expire(self):
        self._access.clear()

    def revoke(self):
        self._access.clear()
        self._refresh.clear()

    def can_refresh(self, token):
        return token in self._refresh

    def grant(self, request):
        return self._access.get(request.headers.get("Authorization", "").partition(" ")[2])

    async def _device(self, request):
        scopes = request.query["scopes"].split()
        if request.query["client_id"] != CLIENT_ID:
            return refusal(400, "invalid client")
        if not set(scopes) <= set(self.known_scopes):
            return refusal(400, "invalid scope requested")
        code, shown = secrets.token_hex(20), f"CODE{len(self._devices):04}"
        self._devices[code] = scopes
        return web.json_response(
            {
                "device_code": code,
                "user_code": shown,
                "verification_uri": f"{request.url.origin()}/activate?device-code={shown}",
                "expires_in": 1800,
                "interval": 0.05,
            }
        )

    async def _token(self, request):
        if request.query["grant_type"] == "refresh_token":
            return await self._renew(request.query["refresh_token"])
        if self.poll_answers:
            return refusal(400, self.poll_answers.pop(0))
        scopes = self._devices.get(request.query["device_code"])
        if scopes is None:
            return refusal(400, "invalid device code")
        if self.approve_as is None:
            return refusal(400, "authorization_pending")
        self._devices[request.query["device_code"]] = None
        return web.json_response(self.issue(self.approve_as, scopes))

    async def _renew(self, token):
        self.refreshes += 1
        if self.confidential:
            return refusal(400, "missing client secret")
        grant = self._refresh.pop(token, None)
        if grant is None:
            return refusal(400, "Invalid refresh token")
        await (self.refresh_gate.wait() if self.refresh_gate else asyncio.sleep(0))
        return web.json_response(self.issue(grant.login, grant.scopes))

    async def _validate(self, request):
        if not (grant := self.grant(request)):
            return refusal(401, "invalid access token")
        return web.json_response(
            {
                "client_id": CLIENT_ID,
                "login": grant.login,
                "user_id": user_id(grant.login),
                "scopes": list(grant.scopes),
                "expires_in": 14_000,
            }
        )
