"""Checks that ask Discord."""

from bot.adapters.discord.bot_account import Server
from bot.adapters.discord.config import DISCORD, DiscordConfig
from bot.adapters.discord.probe import probe
from bot.host.checks import Checkup, Finding, ok, problem
from config.errors import Problem
from config.model import MAIN


async def check(checkup: Checkup) -> list[Finding]:
    config = checkup.config.of(DiscordConfig)
    if not config.token:
        if checkup.config.places(DISCORD):
            fix = "Give the bot's token on the home page."
            return [problem("Discord", f"A server is named, but no token. {fix}")]
        return []

    try:
        bot = await probe(config.token)
    except Problem as fault:
        return [problem("Discord", fault)]
    found = [ok("Discord", f"The token is that of {bot.name}.")]
    if config.message_content and not bot.message_content:
        fix = "Turn it on under Bot at https://discord.com/developers/applications"
        found.append(problem("Discord", f"The config wants the Message Content intent. {fix}"))
    servers = {str(server.id): server for server in bot.servers}
    wanted = _servers_wanted(checkup, list(servers))
    selling = {
        (c.adopted | c.named).get(DISCORD) for c in checkup.saved if c.id in checkup.selling_roles
    }
    for number in wanted:
        if (server := servers.get(number)) is None:
            text = f"The bot isn't in the server {number}. Add it with {bot.invite_url}"
            found.append(problem("Discord", text))
        else:
            found += _permissions(server, bot.invite_url, sells_roles=number in selling)
    if not wanted and not servers:
        found.append(problem("Discord", f"The bot is in no server. Add it with {bot.invite_url}"))
    elif not wanted:
        text = "The config names none of the bot's servers. Choose one on the home page."
        found.append(problem("Discord", text))
    return found


def _permissions(server: Server, invite_url: str, *, sells_roles: bool) -> list[Finding]:
    found = []
    if server.missing:
        text = f"In {server.name} the bot lacks {', '.join(server.missing)}."
        found.append(problem("Discord", f"{text} Add it again with {invite_url}"))
    if sells_roles and not server.gives_roles:
        text = (
            f"The shop sells roles in {server.name}, but the bot lacks Manage Roles. Under Server "
            "Settings > Roles, give its role that permission and drag it above the roles on sale."
        )
        found.append(problem("Discord", text))
    return found or [ok("Discord", f"In {server.name} its role has all that it needs.")]


def _servers_wanted(checkup: Checkup, joined: list[str]) -> list[str]:
    """Those that Chatcade would play in: named, adopted, or let in by `any_server`."""
    adopted = {community.name: community.adopted.get(DISCORD) for community in checkup.saved}
    wanted = []
    for community in checkup.config.communities:
        if server := community.places.get(DISCORD) or adopted.get(community.name):
            wanted.append(server)
        elif community.name == MAIN and len(joined) == 1:
            wanted += joined
    takes_any = checkup.config.of(DiscordConfig).any_server
    return list(dict.fromkeys(wanted + joined if takes_any else wanted))
