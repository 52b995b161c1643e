"""The bot's token, its invitation, and the server that shares the channel's points."""

from bot.adapters.discord.config import DISCORD, KEYS, DiscordConfig, read_server
from bot.adapters.discord.faults import BadToken
from bot.adapters.discord.probe import BotAccount, Server, probe
from bot.host.setup import Setup, SetupQuestion
from config import fields
from config.errors import Problem

_LISTED = 20


async def set_up(setup: Setup) -> None:
    server_given = setup.answers.get(KEYS.place_key)
    accounts: dict[str, BotAccount | None] = {}

    async def check(token: str) -> None:
        accounts[token] = await _look_up(setup, token)

    setup.explain(
        "Discord (optional)",
        "At https://discord.com/developers/applications choose New Application, then Bot, then "
        "Reset Token, and copy the token.",
    )
    question = SetupQuestion(
        "discord.token",
        "The bot's token",
        fields.token,
        setup.config.of(DiscordConfig).token,
        secret=True,
    )
    await setup.settle(question, check)
    token = setup.config.of(DiscordConfig).token
    if token and token not in accounts and setup.checks and (setup.asks or server_given):
        try:
            await check(token)
        except Problem as problem:
            setup.tell(problem)
    account = accounts.get(token or "")
    if token and account:
        setup.tell(
            f"The bot is {account.name}. This link adds it to a server, with no more permissions "
            f"than it needs:\n{account.invite_url}"
        )
        while not _free(setup, account) and await setup.confirm(
            "Added it? (n skips)", default=True
        ):
            account = await _look_up(setup, token) or account
    if server_given or token:
        await _choose_server(setup, account, server_given)
    for server in _free(setup, account):
        if str(server.id) == setup.community.places.get(DISCORD):
            setup.tell(f"The Discord server is {server.name}.")
            if server.missing:
                setup.tell(f"The bot lacks {', '.join(server.missing)}: open the link again.")


async def _look_up(setup: Setup, token: str) -> BotAccount | None:
    """None if Discord can't be reached, which is no reason to turn a token down."""
    try:
        return await probe(token)
    except BadToken:
        raise
    except Problem as problem:
        setup.tell(f"{problem} `chatcade doctor` will check it later.")
        return None


def _free(setup: Setup, account: BotAccount | None) -> list[Server]:
    """The bot's servers that no other community has."""
    taken = {
        other.places.get(DISCORD) for other in setup.config.communities if other.name != setup.name
    }
    return [server for server in account.servers if str(server.id) not in taken] if account else []


async def _choose_server(setup: Setup, account: BotAccount | None, given: str | None) -> None:
    servers = _free(setup, account)
    listed = {str(number): server for number, server in enumerate(servers[:_LISTED], 1)}

    def read(raw: object) -> int:
        return listed[str(raw)].id if setup.asks and str(raw) in listed else read_server(raw)

    async def check(server: str) -> None:
        if account and int(server) not in {known.id for known in account.servers}:
            setup.tell(f"The bot isn't in the server {server} yet. Add it with the link above.")

    key, now = f"communities.{setup.name}.discord_server", setup.community.places.get(DISCORD)
    obvious = len(servers) == 1 and not now and not given
    if obvious and (
        not setup.asks or await setup.confirm(f"Play in {servers[0].name}?", default=True)
    ):
        setup.save(key, str(servers[0].id))
    if given or not setup.community.places.get(DISCORD) or (setup.asks and len(servers) > 1):
        if not given:
            for number, server in listed.items():
                setup.tell(f"  {number}. {server.name} (id {server.id})")
            if listed and not setup.asks:
                setup.tell("Choose the server to play in with --discord-server ID.")
        label = "The server's number or id" if setup.asks and listed else "The server's id"
        await setup.settle(SetupQuestion(key, label, read, now), check)
