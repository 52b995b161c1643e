"""The channel, and the sign-in that lets Chatcade speak there."""

from dataclasses import replace

from bot.adapters.twitch.config import TWITCH, TwitchConfig, read_channel
from bot.adapters.twitch.probe import channel_exists, check_sign_in, saved_login
from bot.adapters.twitch.signin import DeviceCode, sign_in
from bot.host.setup import Setup, SetupQuestion
from config import fields
from config.errors import Problem

SIGN_IN = "twitch.sign_in"  # An answer under this key signs in anew.


async def set_up(setup: Setup) -> None:
    await _choose_channel(setup)
    await _offer_sign_in(setup)


async def _choose_channel(setup: Setup) -> None:
    async def check(channel: str) -> None:
        try:
            exists = await channel_exists(setup.config.of(TwitchConfig), setup.data_dir, channel)
        except Problem as problem:
            setup.tell(f"The channel is saved unchecked. {problem}")
            return
        missing = f"Twitch has no channel called {channel}."
        if not exists and not await setup.confirm(
            f"{missing} Keep it all the same?", default=False
        ):
            raise Problem(f"{missing} Give the name as it is in twitch.tv/NAME.")

    setup.explain("Twitch", "Your channel's name is enough for the barrage to run on stream.")
    key = f"communities.{setup.name}.twitch_channel"
    now = setup.community.places.get(TWITCH)
    await setup.settle(SetupQuestion(key, "The Twitch channel", read_channel, now), check)


async def _offer_sign_in(setup: Setup) -> None:
    anew = bool(setup.answers.get(SIGN_IN))

    async def check(client_id: str) -> None:
        if anew or not saved_login(
            replace(setup.config.of(TwitchConfig), client_id=client_id), setup.data_dir
        ):
            await _sign_in(setup, client_id)

    if setup.asks:
        if not setup.community.places.get(TWITCH) or not await _wants_to_sign_in(setup):
            return
        anew = True
        setup.explain(
            "Your Twitch application",
            "At https://dev.twitch.tv/console/apps choose Register Your Application. Your account "
            "needs two-factor authentication for that. Give it a name that no other application "
            "on Twitch has, the redirect URL http://localhost and the category Chat Bot. Change "
            "the client type from Confidential to Public. Then choose Manage and copy its client "
            "id.",
        )
    now = setup.config.of(TwitchConfig).client_id
    question = SetupQuestion("twitch.client_id", "The client id", fields.token, now)
    if (
        not await setup.settle(question, check)
        and anew
        and setup.checks
        and (now or not setup.asks)
    ):
        try:
            await _sign_in(setup, now)
        except Problem as problem:
            if not setup.asks:
                raise
            setup.tell(problem)


async def _wants_to_sign_in(setup: Setup) -> bool:
    if login := saved_login(setup.config.of(TwitchConfig), setup.data_dir):
        try:
            if setup.checks:
                await check_sign_in(setup.config.of(TwitchConfig), setup.data_dir)
        except Problem as problem:
            setup.tell(problem)
            return await setup.confirm("Sign in again now?", default=True)
        return await setup.confirm(f"Chatcade speaks as {login}. Sign in anew?", default=False)
    setup.explain(
        "Speaking in chat (optional)",
        "Table games and the shop answer in chat, so on Twitch they need a sign-in. It takes "
        "a few minutes, and you can come back to it later.",
    )
    return await setup.confirm("Sign in to Twitch?", default=False)


async def _sign_in(setup: Setup, client_id: str | None) -> None:
    def show(code: DeviceCode) -> None:
        setup.tell(
            f"Open {code.url} within {code.minutes} minutes. Check that it shows the code "
            f"{code.code}, and choose Authorize.\n"
            "Chatcade will speak as the account that is logged in there. For a separate bot "
            "account, open the link in a private window and log in as the bot.\nWaiting..."
        )

    config = replace(setup.config.of(TwitchConfig), client_id=client_id)
    login = await sign_in(config, setup.data_dir, show)
    setup.tell(f"Signed in as {login}.")
    if login != setup.community.places.get(TWITCH):
        setup.tell(f"So that slow mode and the like don't stop it, type in your chat: /mod {login}")
