"""What Discord says of a bot, in types that need no discord.py."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Server:
    id: int
    name: str
    missing: tuple[str, ...]  # Server-wide permissions, by the names in Discord's settings.
    gives_roles: bool = False


@dataclass(frozen=True)
class BotAccount:
    name: str
    application_id: int
    invite_url: str
    message_content: bool  # Whether the privileged intent is turned on for the application.
    servers: tuple[Server, ...]
