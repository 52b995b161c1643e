"""What an adapter hands to the host."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from bot.model.community import Community
from bot.model.players import Channel, Player
from bot.model.traits import ChatTraits

MAX_TEXT = 2000


class Role(IntEnum):
    VIEWER = 0
    MOD = 1
    ADMIN = 2


class Via(Enum):
    TYPED = auto()  # Chat. A command needs the prefix.
    MENTION = auto()  # Typed after a mention of the bot, which the adapter has taken off.
    SLASH = auto()  # Here and below the text is a command without a prefix: "admin set KEY 5".
    BUTTON = auto()
    COMMENT = auto()  # Chat that is no command, whatever it looks like.


TYPED = Via.TYPED  # For the way of a shot: Python 3.11 is slow to look up an enum's member.


@dataclass(frozen=True, slots=True)
class Ticket:
    """What a button carries, so that a stale or doubled click changes nothing."""

    table: str
    move: int


PANEL = Ticket("panel", 0)  # The mods' panel is redrawn like a private board, but is no table.


@dataclass(frozen=True, slots=True)
class Emote:
    """Every word of the message that equals `text` stands for this picture."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class PageForm:
    """A page's fields for a command. Each is whole, whatever labels it holds and however long."""

    fields: Mapping[str, str]
    admin: Player | None = None  # Who has proved that they are at the page, and lends their rank.


@dataclass(slots=True)  # Not frozen: one is made for each shot, and freezing triples the cost.
class Message:
    community: Community
    channel: Channel
    player: Player
    role: Role
    text: str
    via: Via = Via.TYPED
    ticket: Ticket | None = None
    id: str | None = None  # The platform's own, by which a deletion finds it.
    emotes: tuple[Emote, ...] = ()
    can_reply: bool = True  # False in read-only chat, where commands that need an answer are off.
    form: PageForm | None = None

    @property
    def traits(self) -> ChatTraits:
        return self.community.traits(self.channel.platform)

    @property
    def is_answered_on_screen(self) -> bool:
        """A bridge is handed the replies, but can seldom write in the chat that it carries."""
        return not self.can_reply or bool(self.player.source)
