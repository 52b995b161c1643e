"""The bot's token, its invitation, and the server that shares the channel's points."""

import asyncio

import typer

from bot.adapters.discord.faults import BadToken
from bot.adapters.discord.probe import BotAccount, Server, probe
from bot.cli.setup.dialogue import Dialogue, SetupQuestion
from config import fields
from config.errors import Problem

_LISTED = 20


def set_up_discord(talk: Dialogue, token_flag: str | None, server_flag: str | None) -> None:
    accounts: dict[str, BotAccount | None] = {}

    def check(token: str) -> None:
        accounts[token] = _look_up(token)

    talk.explain(
        "Discord (optional)",
        "At https://discord.com/developers/applications choose New Application, then Bot, then "
        "Reset Token, and copy the token.",
    )
    question = SetupQuestion(
        "discord.token", "The bot's token", fields.token, talk.config.discord.token, secret=True
    )
    talk.settle(question, token_flag, check)
    token = talk.config.discord.token
    if token and token not in accounts and talk.checks and (talk.asks or server_flag):
        try:
            check(token)
        except Problem as problem:
            typer.echo(problem)
    account = accounts.get(token or "")
    if token and account:
        typer.echo(
            f"The bot is {account.name}. This link adds it to a server, with no more permissions "
            f"than it needs:\n{account.invite_url}"
        )
        while not _free(talk, account) and talk.confirm("Added it? (n skips)", default=True):
            account = _look_up(token) or account
    if server_flag or token:
        _choose_server(talk, account, server_flag)
    for server in _free(talk, account):
        if server.id == talk.community.discord_server:
            typer.echo(f"The Discord server is {server.name}.")
            if server.missing:
                typer.echo(f"The bot lacks {', '.join(server.missing)}: open the link again.")


def _look_up(token: str) -> BotAccount | None:
    """None if Discord can't be reached, which is no reason to turn a token down."""
    try:
        return asyncio.run(probe(token))
    except BadToken:
        raise
    except Problem as problem:
        typer.echo(f"{problem} `chatcade doctor` will check it later.")
        return None


def _free(talk: Dialogue, account: BotAccount | None) -> list[Server]:
    """The bot's servers that no other community has."""
    taken = {other.discord_server for other in talk.config.communities if other.name != talk.name}
    return [server for server in account.servers if server.id not in taken] if account else []


def _choose_server(talk: Dialogue, account: BotAccount | None, flag: str | None) -> None:
    servers = _free(talk, account)
    listed = {str(number): server for number, server in enumerate(servers[:_LISTED], 1)}

    def read(raw: object) -> int:
        return listed[str(raw)].id if talk.asks and str(raw) in listed else fields.server(raw)

    def check(server: str) -> None:
        if account and int(server) not in {known.id for known in account.servers}:
            typer.echo(f"The bot isn't in the server {server} yet. Add it with the link above.")

    key, now = f"communities.{talk.name}.discord_server", talk.community.discord_server
    obvious = len(servers) == 1 and not now and not flag
    if obvious and (not talk.asks or talk.confirm(f"Play in {servers[0].name}?", default=True)):
        talk.save(key, str(servers[0].id))
    if flag or not talk.community.discord_server or (talk.asks and len(servers) > 1):
        if not flag:
            for number, server in listed.items():
                typer.echo(f"  {number}. {server.name} (id {server.id})")
            if listed and not talk.asks:
                typer.echo("Choose the server to play in with --discord-server ID.")
        label = "The server's number or id" if talk.asks and listed else "The server's id"
        talk.settle(SetupQuestion(key, label, read, now), flag, check)
