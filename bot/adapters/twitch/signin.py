"""Signing in with a code: Twitch's device flow, which needs no secret and no web server."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from twitchio import Scopes
from twitchio.http import Route

from bot.adapters.certificates import UNTRUSTED
from bot.adapters.twitch.account import SignedOut, renewed
from bot.adapters.twitch.api import Helix, TwitchError, open_api, reading_answer
from bot.adapters.twitch.config import TwitchConfig
from bot.adapters.twitch.timing import Timing
from bot.adapters.twitch.token import CHAT_SCOPES, REWARD_SCOPE, Token, TokenFile
from config.errors import Problem

NO_CLIENT_ID = (
    "Signing in to Twitch needs a client id. Add one on the home page, or with `chatcade setup`."
)


@dataclass(frozen=True)
class DeviceCode:
    """What to show whoever signs in. Never in chat: anyone who has it can sign in instead."""

    url: str
    code: str
    minutes: int


@dataclass(frozen=True)
class _Offer:
    shown: DeviceCode
    scopes: Scopes
    interval: float
    ends: float
    secret: str = field(repr=False)


class Expired(Problem):
    """Nobody opened the link in time."""


def unreachable(error: TwitchError) -> Problem:
    advice = "" if error.reason == UNTRUSTED else " Check the connection and try again."
    return Problem(f"Twitch can't be reached: {error}.{advice}")


async def sign_in(
    config: TwitchConfig,
    data_dir: Path,
    show: Callable[[DeviceCode], object],
    timing: Timing | None = None,
) -> str:
    """Show a link, wait until it is approved, save the token and give the account's login."""
    if not config.client_id:
        raise Problem(NO_CLIENT_ID)
    async with open_api(config, timing or Timing()) as api:
        try:
            token = await ask_for_token(api, show)
            with suppress(TwitchError):  # Then its first use tries again.
                token = await renewed(api, token)
        except SignedOut as why:
            raise Problem(str(why)) from None
        except TwitchError as error:
            raise unreachable(error) from None
    await asyncio.to_thread(TokenFile(data_dir).save, token)
    return token.login


async def ask_for_token(api: Helix, show: Callable[[DeviceCode], object]) -> Token:
    """Raises `TwitchError` if Twitch is down, and `Problem` if it or the user says no."""
    with reading_answer():
        offer = await _offer(api)
        show(offer.shown)
        return await _approval(api, offer)


async def _offer(api: Helix) -> _Offer:
    # Channel-point rewards are an extra, which must never stand in the way of chat.
    for scopes in (Scopes([*CHAT_SCOPES, REWARD_SCOPE]), Scopes(CHAT_SCOPES)):
        try:
            given = await api.web.device_code_flow(scopes=scopes)
        except TwitchError as error:
            if not error.is_refusal:
                raise
            refusal = error
            continue
        seconds = float(given["expires_in"])
        shown = DeviceCode(given["verification_uri"], given["user_code"], round(seconds / 60))
        interval = max(float(given["interval"]), 0.05)
        return _Offer(shown, scopes, interval, time.monotonic() + seconds, given["device_code"])
    raise Problem(
        f"Twitch doesn't accept the client id ({refusal}). Copy it again from your application "
        "at dev.twitch.tv/console, whose client type must be Public."
    )


async def _approval(api: Helix, offer: _Offer) -> Token:
    # Not twitchio's loop: that ends at the first hiccup, with a ValueError for most answers.
    client_id, interval, given = api.web.client_id, offer.interval, None
    asking = {
        "client_id": client_id,
        "scopes": offer.scopes.urlsafe(),
        "device_code": offer.secret,
        "grant_type": "urn:ietf:params:oauth:grant-type:device_code",
    }
    while time.monotonic() < offer.ends:
        try:
            route = Route("POST", "/oauth2/token", use_id=True, params=dict(asking))
            given = given or await api.web.request_json(route)
            facts = await api.web.validate_token(given["access_token"])
        except TwitchError as error:
            reason = error.reason.lower()
            if reason == "slow_down":
                interval += offer.interval
            elif "expired" in reason or "device code" in reason:
                break
            elif error.is_refusal and reason != "authorization_pending":
                raise Problem(
                    f"The Twitch sign-in was turned down ({error.reason}). "
                    "Try again, and choose Authorize."
                ) from None
            await asyncio.sleep(interval)
            continue
        return Token(
            client_id,
            str(facts.user_id),
            str(facts.login),
            tuple(facts.scopes or ()),
            given["access_token"],
            given["refresh_token"],
        )
    raise Expired("The Twitch sign-in link ran out before it was approved. Try again.")
