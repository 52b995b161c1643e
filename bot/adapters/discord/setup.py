"""The bot's token, its invitation, and the server that shares the channel's points."""

from pathlib import Path

from bot.adapters.discord.bot_account import BotAccount, Server
from bot.adapters.discord.config import DISCORD, KEYS, DiscordConfig, read_server
from bot.host.setup import Setup, SetupLink, SetupQuestion, SetupStep, YesOrNo
from bot.model.community import Community
from config import fields
from config.errors import Problem
from config.model import Config

_LISTED = 20
_TOKEN = "discord.token"  # noqa: S105
_MAKING_A_BOT = (
    "Open https://discord.com/developers/applications and choose *New Application*.",
    "Give it the name that your bot should have.",
    "Choose *Bot*, then *Reset Token*, and copy the token. It is a password: keep it off stream.",
)


async def _set_up(setup: Setup) -> None:
    server_given = setup.answers.get(KEYS.place_key)
    accounts: dict[str, BotAccount | None] = {}

    async def check(token: str) -> None:
        accounts[token] = await _look_up(setup, token)

    now = setup.config.of(DiscordConfig).token
    await setup.settle(
        SetupQuestion(
            _TOKEN, "The bot's token", fields.token, now, secret=True, guide=_MAKING_A_BOT
        ),
        check,
    )
    token = setup.config.of(DiscordConfig).token
    if token and token not in accounts and setup.checks and (setup.asks or server_given):
        try:
            await check(token)
        except Problem as problem:
            setup.warn(problem)
    account = accounts.get(token or "")
    if token and account:
        account = await _invite(setup, token, account)
    # With no server to choose from, only the terminal asks for one's id.
    if server_given or (token and (_free(setup, account) or not setup.picked)):
        await _choose_server(setup, account, server_given)
    if account:
        _tell_of_server(setup, account)


async def _look_up(setup: Setup, token: str) -> BotAccount | None:
    """None if Discord can't be reached, which is no reason to turn a token down."""
    from bot.adapters.discord.faults import BadToken
    from bot.adapters.discord.probe import probe

    try:
        return await probe(token)
    except BadToken:
        raise
    except Problem as problem:
        setup.warn(f"{problem} It is saved unchecked.")
        return None


async def _invite(setup: Setup, token: str, account: BotAccount) -> BotAccount:
    text = (
        f"The bot is {account.name}. This link adds it to a server, with no more permissions "
        "than it needs."
    )
    while True:
        setup.link(SetupLink(text, "Add the bot to a server", account.invite_url))
        added = YesOrNo("Added it?", True, "I have added it", "Later")
        if _free(setup, account) or not await setup.confirm(added):
            return account
        account = await _look_up(setup, token) or account
        if not _free(setup, account):
            setup.warn("Discord says that the bot isn't in your server yet.")


def _free(setup: Setup, account: BotAccount | None) -> list[Server]:
    """The bot's servers that no other community has."""
    taken = {
        other.places.get(DISCORD) for other in setup.config.communities if other.name != setup.name
    }
    return [server for server in account.servers if str(server.id) not in taken] if account else []


async def _choose_server(setup: Setup, account: BotAccount | None, given: str | None) -> None:
    async def check(server: str) -> None:
        if account and int(server) not in {known.id for known in account.servers}:
            text = f"The bot isn't in the server {server} yet."
            setup.link(SetupLink(text, "Add the bot", account.invite_url))

    servers = _free(setup, account)
    key, now = setup.place_key(KEYS), setup.community.places.get(DISCORD)
    obvious = len(servers) == 1 and not now and not given
    if obvious and (
        not setup.asks or await setup.confirm(YesOrNo(f"Play in {servers[0].name}?", True))
    ):
        await setup.save(key, str(servers[0].id))
        return
    listed = {str(server.id): server.name for server in servers[:_LISTED]}
    if listed and not (setup.asks or given or now):
        for number, name in listed.items():
            setup.tell(f"  {name} (id {number})")
        setup.tell("Choose the server to play in with --discord-server ID.")
    # In the terminal, one more question would shift the answers that a script pipes in.
    is_gone = setup.picked and now not in listed
    if given or not now or (setup.asks and (len(servers) > 1 or is_gone)):
        other = "The id of another server" * (obvious or len(servers) > _LISTED)
        await setup.settle(
            SetupQuestion(key, "The server", read_server, now, choices=listed, example=other), check
        )


def _tell_of_server(setup: Setup, account: BotAccount) -> None:
    for server in _free(setup, account):
        if str(server.id) == setup.community.places.get(DISCORD):
            setup.tell(f"The Discord server is {server.name}. Type /games there to begin.")
            if server.missing:
                text = f"The bot lacks {', '.join(server.missing)}. Add it again to put that right."
                setup.link(SetupLink(text, "Add the bot again", account.invite_url))


def _summary(community: Community, config: Config, _data_dir: Path) -> str | None:
    if not config.of(DiscordConfig).token:
        return None
    return "Playing in your server" if DISCORD in community.places else "Your bot needs a server"


async def _disconnect(setup: Setup) -> None:
    await setup.save(_TOKEN, "")
    await setup.save(setup.place_key(KEYS), "")


STEPS = (
    SetupStep(
        "discord",
        "Discord",
        "Play the same games in your server between streams, through a bot of your own.",
        "Connect Discord",
        _set_up,
        _summary,
        undo=_disconnect,
    ),
)
