"""A community has settings and wallets of its own, and a place on each of its platforms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from bot.model.emotes import WordEmote
from bot.model.people import People
from bot.model.players import Channel, Player
from bot.model.tokens import ModLink, Tokens
from bot.model.traits import ChatTraits
from config.model import CommunityConfig
from config.settings.tree import Settings
from config.words import Words

_UNKNOWN = ChatTraits()  # For a saved table or purchase of a platform that this version lacks.


class Connection(StrEnum):
    OFF = "off"
    CONNECTING = "connecting"
    CONNECTED = "connected"
    READ_ONLY = "read_only"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class PlaceStatus:
    """What an adapter last said of a place. Mods read `detail` in chat, so it holds no secret."""

    state: Connection = Connection.OFF
    detail: str = ""
    live: bool | None = None  # Whether the stream is on air; None while nobody has said.
    # Those in force that would spoil an event: "emote_only", "slow", "unique".
    chat_modes: frozenset[str] = frozenset()
    other_bot: str = ""  # The login of the first chat bot that was heard there.


@dataclass(eq=False)
class Place:
    """A community's home on one platform, such as a channel or a server."""

    community: "Community" = field(repr=False)
    platform: str
    id: str
    status: PlaceStatus | None = None
    streamer_id: str = ""  # The platform's own, once its adapter has learnt it.


@dataclass(frozen=True, slots=True)
class CommandNeeds:
    """What decides where a command works."""

    name: str
    game: str | None  # It works only in this game's channels.
    reply: bool  # It is of no use where the bot can't answer.
    common_words: bool  # It is typed only under `chat.common_words`.
    on_screen: bool  # The overlay can give that answer.


@dataclass(eq=False)
class Community:
    id: int
    config: CommunityConfig
    tokens: Tokens
    people: People
    settings: Settings  # Replaced on each change, like `words`: read it anew, don't keep it.
    words: Words
    platforms: Mapping[str, ChatTraits]  # All that there are, whether or not it has a place there.
    needs_of: Callable[[str], CommandNeeds]
    places: dict[str, Place] = field(default_factory=dict)  # By platform.
    emotes: Mapping[str, WordEmote] = field(default_factory=dict)  # By word, for all its chats.
    mod_links: tuple[ModLink, ...] = ()
    is_served: bool = True  # False once it has left the config, for commands still under way.

    @property
    def name(self) -> str:
        return self.config.name

    @property
    def live(self) -> bool | None:
        """True if any of its streams is on air, and False if all are known to be off."""
        said = {status.live for status in self._streams()}
        if True in said:
            return True
        return False if said == {False} else None

    @property
    def chat_modes(self) -> frozenset[str]:
        return frozenset(mode for status in self._streams() for mode in status.chat_modes)

    def bot_warnings(self) -> list[str]:
        """For each other bot that was heard, while both may answer the common words."""
        heard = [status.other_bot for status in self._streams() if status.other_bot]
        is_on = self.settings.chat.common_words
        return [self.words("admin.other_bot", name=name) for name in heard if is_on]

    def traits(self, platform: str) -> ChatTraits:
        return self.platforms.get(platform, _UNKNOWN)

    def works(self, command: str, channel: Channel | None = None) -> bool:
        """Whether typing it does something there, so that a prompt may teach it.

        Give it as it is declared, such as "fire" or "barrage me", however it has been renamed.
        With no channel, it is asked for those who watch the stream, as the overlay must.
        """
        needs = self.needs_of(command)
        if self.words.is_off(needs.name) or self.words.is_off(command):
            return False
        if needs.common_words and not self.settings.chat.common_words:
            return False
        channels = [channel] if channel else [Channel(p.platform, p.id) for p in self._on_stream()]
        if not channels:
            return needs.game is None or bool(self.settings.game(needs.game).channels)
        needs_chat = needs.reply and not (needs.on_screen and self.settings.overlay.has_answers)
        return any(
            self.plays(needs.game, each) and not (needs_chat and self._only_reads(each))
            for each in channels
        )

    def plays(self, game: str | None, channel: Channel) -> bool:
        if game is None:
            return True
        allowed = self.settings.game(game).channels
        return (
            "all" in allowed
            or channel.platform in allowed
            or (channel.id in allowed and self.traits(channel.platform).many_channels)
        )

    def earns(self, player: Player) -> bool:
        """False if their platform plays only for fun here."""
        return self.traits(player.platform).earns(self.settings)

    def plays_as(self, player: Player) -> Player:
        """Their wallet's first account, unless it would earn what this one may not."""
        first = self.people.as_one(player)
        return first if first is player or self.earns(player) else player

    def title_of(self, platform: str) -> str:
        return platform_title(self.words, platform)

    def _only_reads(self, channel: Channel) -> bool:
        if not self.traits(channel.platform).speaks:
            return True
        place = self.places.get(channel.platform)
        return bool(place and place.status and place.status.state is Connection.READ_ONLY)

    def _on_stream(self) -> list[Place]:
        return [place for place in self.places.values() if self.traits(place.platform).on_stream]

    def _streams(self) -> list[PlaceStatus]:
        return [place.status or PlaceStatus() for place in self._on_stream()]


def platform_title(words: Words, platform: str) -> str:
    """A platform's name as viewers read it."""
    key = f"mod.name.{platform}"
    return words(key) if key in words.lines else platform.title()
