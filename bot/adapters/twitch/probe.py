"""Questions that set-up and `doctor` put to Twitch."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from twitchio.http import Route

from bot.adapters.twitch.account import Account, Confidential, Replaced, SignedOut, renewed
from bot.adapters.twitch.api import Helix, TwitchError, open_api
from bot.adapters.twitch.config import TwitchConfig
from bot.adapters.twitch.irc import Irc
from bot.adapters.twitch.signin import NO_CLIENT_ID, unreachable
from bot.adapters.twitch.timing import Timing
from bot.adapters.twitch.token import REWARD_SCOPE, SIGN_IN_AGAIN, Token, TokenFile
from config.errors import Problem


@dataclass(frozen=True)
class SignIn:
    login: str
    hears_rewards: bool  # In the account's own channel.
    verified: bool  # False if the token has run out, and a running copy is to renew it.


async def seems_confidential(config: TwitchConfig) -> bool:
    """Asked to renew a token, even a made-up one, Twitch wants such an application's secret."""
    async with open_api(config, Timing()) as api:
        try:
            await renewed(api, Token("", "", "", (), "", "none"))
        except (SignedOut, TwitchError) as error:
            return isinstance(error, Confidential)
    return False


async def check_sign_in(
    config: TwitchConfig, data_dir: Path, timing: Timing | None = None
) -> SignIn:
    """Raises `Problem` unless the saved token can read and write chat."""
    if not config.client_id:
        raise Problem(NO_CLIENT_ID)
    timing, file = timing or Timing(), TokenFile(data_dir)
    may_refresh = file.claim()
    try:
        token = await asyncio.to_thread(file.load)
        if token is None:
            raise Problem("Nobody has signed in to Twitch. Sign in on the home page.")
        if token.client_id != config.client_id:
            raise Problem(f"The Twitch sign-in was made with another client id. {SIGN_IN_AGAIN}")
        async with open_api(config, timing) as api:
            account = Account(api, file, token, timing)
            try:
                verified = await account.validate(renew=may_refresh)
            finally:
                await account.close()
    except SignedOut as why:
        raise Problem(str(why)) from None
    except Replaced:
        raise Problem("The Twitch sign-in changed while it was checked. Try again.") from None
    except TwitchError as error:
        raise unreachable(error) from None
    finally:
        file.release()
    return SignIn(account.token.login, REWARD_SCOPE in account.token.scopes, verified)


async def channel_exists(
    config: TwitchConfig, data_dir: Path, login: str, timing: Timing | None = None
) -> bool:
    """Needs no sign-in. Raises `Problem` if Twitch can't be reached."""
    timing = timing or Timing()
    if token := TokenFile(data_dir).usable(config.client_id):
        async with open_api(config, timing) as api:
            api.web.bearer = _Borrower(api, token)
            with suppress(TwitchError):
                return await api.user_id(login) is not None
    try:
        async with Irc(config.irc_url, timing) as irc:
            return await irc.can_join(login)
    except TwitchError as error:
        raise unreachable(error) from None


@dataclass(frozen=True)
class _Borrower:
    """Uses the token as it is, and never refreshes it."""

    api: Helix
    token: Token

    async def request(self, route: Route) -> object:
        route.headers["Authorization"] = f"Bearer {self.token.access}"
        return await self.api.web.send(route)
