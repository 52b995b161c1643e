"""The channel, and the sign-in that lets Chatcade speak there.

A step loads twitchio only when it runs.
"""

from dataclasses import replace
from pathlib import Path

from bot.adapters.stream_chat.setup import tell_of_merged_chat
from bot.adapters.twitch.config import KEYS, TWITCH, TwitchConfig, packaged_client_id, read_channel
from bot.adapters.twitch.token import TokenFile, saved_login
from bot.host.setup import Setup, SetupLink, SetupQuestion, SetupStep, YesOrNo
from bot.model.community import Community
from config import fields
from config.errors import Problem
from config.model import Config

SIGN_IN = "twitch.sign_in"  # An answer under this key signs in anew.
_CLIENT_ID = "twitch.client_id"
_REGISTERING = (
    "Open https://dev.twitch.tv/console/apps and choose *Register Your Application*.",
    "If Twitch asks you to, turn on two-factor authentication first.",
    "Give it a name that nobody else has taken, and the redirect URL *http://localhost*.",
    "Choose the category *Chat Bot* and the client type *Public*, and then *Create*.",
    "Choose *Manage* beside your application, and copy its *Client ID*.",
)


async def _choose_channel(setup: Setup) -> None:
    async def check(channel: str) -> None:
        from bot.adapters.twitch.probe import channel_exists

        try:
            exists = await channel_exists(setup.config.of(TwitchConfig), setup.data_dir, channel)
        except Problem as problem:
            setup.warn(f"The channel is saved unchecked. {problem}")
            return
        missing = f"Twitch has no channel called {channel}."
        keep = YesOrNo(f"{missing} Keep it all the same?", False, "Keep it", "Type it again")
        if not exists and not await setup.confirm(keep):
            raise Problem(f"{missing} Give the name as it is in twitch.tv/NAME.")

    key, now = setup.place_key(KEYS), setup.community.places.get(TWITCH)
    question = SetupQuestion(key, "The Twitch channel", read_channel, now, example="twitch.tv/name")
    if await setup.settle(question, check):
        await tell_of_merged_chat(setup)


async def _offer_sign_in(setup: Setup) -> None:
    config = setup.config.of(TwitchConfig)
    anew = setup.asks or bool(setup.answers.get(SIGN_IN))

    async def check(client_id: str) -> None:
        if anew or not saved_login(replace(config, client_id=client_id), setup.data_dir):
            await _check_client_type(setup, client_id)
            await _sign_in(setup, client_id)

    if setup.asks and not await _wants_to_sign_in(setup):
        return
    client_id, packaged = config.client_id, packaged_client_id()
    if packaged and client_id in (None, packaged) and _CLIENT_ID not in setup.answers:
        client_id = packaged
    else:
        guide = _REGISTERING
        question = SetupQuestion(_CLIENT_ID, "The client id", fields.token, client_id, guide=guide)
        if await setup.settle(question, check):
            return
    if anew and setup.checks and (client_id or not setup.asks):
        await _sign_in(setup, client_id)
        if client_id and client_id != config.client_id:
            await setup.save(_CLIENT_ID, client_id)


async def _wants_to_sign_in(setup: Setup) -> bool:
    from bot.adapters.twitch.probe import check_sign_in

    if not (login := saved_login(setup.config.of(TwitchConfig), setup.data_dir)):
        return setup.picked or await setup.confirm(YesOrNo("Sign in to Twitch?", False))
    try:
        if setup.checks:
            await check_sign_in(setup.config.of(TwitchConfig), setup.data_dir)
    except Problem as problem:
        setup.warn(problem)
        return await setup.confirm(YesOrNo("Sign in again now?", True, "Sign in again", "Later"))
    question = f"Chatcade speaks as {login}. Sign in anew?"
    return await setup.confirm(YesOrNo(question, False, "Use another account", "Keep it"))


async def _check_client_type(setup: Setup, client_id: str) -> None:
    """Before the user goes to Twitch. This sign is undocumented, so they may overrule it."""
    from bot.adapters.twitch.probe import seems_confidential

    if setup.asks and await seems_confidential(
        replace(setup.config.of(TwitchConfig), client_id=client_id)
    ):
        wrong = "This application's client type is Confidential, and Chatcade needs a Public one."
        if not await setup.confirm(
            YesOrNo(f"{wrong} Try it all the same?", False, "Try it", "Register another")
        ):
            raise Problem(f"{wrong} Register a new application with the client type Public.")


async def _sign_in(setup: Setup, client_id: str | None) -> None:
    from bot.adapters.twitch.signin import DeviceCode, sign_in

    def show(code: DeviceCode) -> None:
        text = (
            f"On Twitch, choose Authorize within {code.minutes} minutes. Chatcade will speak as "
            "the account that is logged in there. For a separate bot account, open the link in a "
            "private window and log in as the bot."
        )
        setup.link(SetupLink(text, "Open Twitch", code.url, code.code))

    config = replace(setup.config.of(TwitchConfig), client_id=client_id)
    login = await sign_in(config, setup.data_dir, show)
    setup.tell(f"Signed in as {login}.")
    if login != setup.community.places.get(TWITCH):
        setup.tell(f"So that slow mode and the like don't stop it, type in your chat: /mod {login}")


async def _sign_out(setup: Setup) -> None:
    await setup.save(_CLIENT_ID, "")
    TokenFile(setup.data_dir).path.unlink(missing_ok=True)


def _speaker(_community: Community, config: Config, data_dir: Path) -> str | None:
    login = saved_login(config.of(TwitchConfig), data_dir)
    return login and f"Chatcade speaks as {login}"


STEPS = (
    SetupStep(
        "twitch",
        "Twitch",
        "Your channel's name is enough for chat to play on your stream. No sign-in is needed.",
        "Add a channel",
        _choose_channel,
        lambda community, *_: community.config.places.get(TWITCH),
        undo=lambda setup: setup.save(setup.place_key(KEYS), ""),
        is_channel=True,
    ),
    SetupStep(
        "twitch-sign-in",
        "Replies in Twitch chat",
        "Table games, the shop and leaderboards answer in chat. For that, Chatcade needs a "
        "sign-in, as you or as a bot account.",
        "Sign in to Twitch",
        _offer_sign_in,
        _speaker,
        undo=_sign_out,
        needs_channel=True,
    ),
)
