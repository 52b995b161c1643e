"""What the bot may do in a server, and what a member's permissions make them."""

import discord

from bot.model.community import Community
from bot.model.message import Role

# By the names that Discord's own settings show.
NEEDED = {
    "view_channel": "View Channels",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
# Without Embed Links, links only lose their previews, so it is never reported as missing.
INVITED = discord.Permissions(embed_links=True, **dict.fromkeys(NEEDED, True))


def missing(granted: discord.Permissions) -> tuple[str, ...]:
    if granted.administrator:
        return ()
    return tuple(title for name, title in NEEDED.items() if not getattr(granted, name))


def role_of(
    user: discord.User | discord.Member, granted: discord.Permissions, community: Community
) -> Role:
    if granted.administrator or granted.manage_guild:
        return Role.ADMIN
    mod_roles = community.settings.discord.mod_roles
    named = isinstance(user, discord.Member) and any(map(user.get_role, mod_roles))
    return Role.MOD if granted.manage_messages or named else Role.VIEWER


def granted_in(channel: object, member: discord.Member | None) -> discord.Permissions | None:
    """None if the cache can't tell, as for a thread that was archived."""
    if member is None:
        return None
    if isinstance(channel, discord.Thread) and channel.parent:
        granted = channel.permissions_for(member)
        granted.send_messages = granted.send_messages_in_threads
        return granted
    if isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(member)
    return None
