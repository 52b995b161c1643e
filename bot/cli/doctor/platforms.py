"""Checks that ask Twitch and Discord. They disturb no running copy."""

from pathlib import Path
from typing import TYPE_CHECKING

from bot.cli.doctor.findings import Finding, note, ok, problem
from bot.cli.doctor.saved import servers_selling_roles
from bot.store.communities import SavedCommunity
from config.errors import Problem
from config.model import MAIN, Config

if TYPE_CHECKING:
    from bot.adapters.discord.probe import Server


async def check_twitch(data_dir: Path, config: Config) -> list[Finding]:
    channels = [c.twitch_channel for c in config.communities if c.twitch_channel]
    if not channels:
        return []
    from bot.adapters.twitch import channel_exists, check_sign_in

    found = []
    if config.twitch.client_id:
        try:
            account = await check_sign_in(config.twitch, data_dir)
        except Problem as fault:
            found.append(problem("Twitch", fault))
        else:
            if account.verified:
                text = f"Signed in as {account.login}; the token may read and write chat."
                found.append(ok("Twitch", text))
            else:
                text = f"The token of {account.login} has run out. Only the running copy may try "
                found.append(note("Twitch", f"{text}to renew it."))
            hears = account.hears_rewards and account.login in channels
            if config.settings.barrage.on_reward.lower() != "none" and not hears:
                text = "Only the streamer's own sign-in is sure to hear channel-point rewards."
                found.append(note("Twitch", f"{text} To change it: chatcade setup --sign-in"))
    else:
        text = "Not signed in: the barrage works, but Chatcade can't speak in chat."
        found.append(note("Twitch", f"{text} `chatcade setup` signs in."))
    try:
        for channel in channels:
            if await channel_exists(config.twitch, data_dir, channel):
                found.append(ok("Twitch", f"The channel {channel} is there."))
            else:
                fix = "Run `chatcade setup` and give the name as it is in twitch.tv/NAME."
                found.append(problem("Twitch", f"There is no channel {channel}. {fix}"))
    except Problem as fault:
        found.append(problem("Twitch", fault))
    return found


async def check_discord(
    data_dir: Path, config: Config, saved: list[SavedCommunity]
) -> list[Finding]:
    if not config.discord.token:
        if any(community.discord_server for community in config.communities):
            return [problem("Discord", "A server is named, but no token. Run `chatcade setup`.")]
        return []
    from bot.adapters.discord.probe import probe

    try:
        bot = await probe(config.discord.token)
    except Problem as fault:
        return [problem("Discord", fault)]
    found = [ok("Discord", f"The token is that of {bot.name}.")]
    if config.discord.message_content and not bot.message_content:
        fix = "Turn it on under Bot at https://discord.com/developers/applications"
        found.append(problem("Discord", f"The config wants the Message Content intent. {fix}"))
    servers = {server.id: server for server in bot.servers}
    wanted = _servers_wanted(config, saved, list(servers))
    selling = servers_selling_roles(data_dir)
    for number in wanted:
        if (server := servers.get(number)) is None:
            text = f"The bot isn't in the server {number}. Add it with {bot.invite_url}"
            found.append(problem("Discord", text))
        else:
            found += _permissions(server, bot.invite_url, sells_roles=number in selling)
    if not wanted and not servers:
        found.append(problem("Discord", f"The bot is in no server. Add it with {bot.invite_url}"))
    elif not wanted:
        text = "The config names none of the bot's servers. Run `chatcade setup` to choose one."
        found.append(problem("Discord", text))
    return found


def _permissions(server: "Server", invite_url: str, *, sells_roles: bool) -> list[Finding]:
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


def _servers_wanted(config: Config, saved: list[SavedCommunity], joined: list[int]) -> list[int]:
    """Those that Chatcade would play in: named, adopted, or let in by `any_server`."""
    adopted = {community.name: community.adopted_server for community in saved}
    wanted = []
    for community in config.communities:
        server = community.discord_server or adopted.get(community.name)
        if server:
            wanted.append(server)
        elif community.name == MAIN and len(joined) == 1:
            wanted += joined
    return list(dict.fromkeys(wanted + joined if config.discord.any_server else wanted))
