"""Whose each rocket is, and what they may be called on air."""

import re

from bot.host.community import Community
from bot.host.on_air.filter import fit_name
from bot.model.players import Player
from games.barrage.rockets import Fleet

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_COLOURS = (
    "#ff6b6b", "#ffa94d", "#ffd43b", "#a9e34b", "#51cf66", "#38d9a9",
    "#3bc9db", "#4dabf7", "#91a7ff", "#b197fc", "#e599f7", "#f783ac",
)  # fmt: skip


class Roster:
    def __init__(self, community: Community, fleet: Fleet) -> None:
        self.players: list[Player] = []  # By rocket.
        self._community = community
        self._fleet = fleet
        self._rockets: dict[Player, int] = {}
        self._silenced: set[int] = set()

    def find(self, player: Player) -> int | None:
        return self._rockets.get(player)

    def enrol(self, player: Player, to_fire: bool) -> int | None:
        """The player's rocket, which is new if need be. None if the event is full."""
        rocket = self._rockets.get(player)
        if rocket is None and (rocket := self._fleet.add(to_fire)) is not None:
            self._rockets[player] = rocket
            self.players.append(player)
        return rocket

    def silence(self, player: Player) -> bool:
        """Keep the name of a banned viewer off the screen. False if it wasn't there."""
        rocket = self.find(self._community.people.as_one(player))
        if rocket is not None:
            self._silenced.add(rocket)
        return rocket is not None

    def skin(self, rocket: int) -> str | None:
        return self._community.people.skin(self.players[rocket])

    def name(self, rocket: int) -> str:
        """The name as it may be shown, or else the login."""
        return self._fit(rocket, self.players[rocket].name) or self.login(rocket)

    def login(self, rocket: int) -> str:
        """The login as it may be shown, or else a stand-in."""
        login = self._fit(rocket, self.players[rocket].login)
        return login or self._community.words("barrage.nameless")

    def names(self, rocket: int) -> tuple[str, str]:
        return self.name(rocket), self.login(rocket)

    def _fit(self, rocket: int, name: str) -> str:
        blocked = self._community.settings.barrage.blocked_words
        return "" if rocket in self._silenced else fit_name(name, blocked)


def colour(player: Player) -> str:
    if player.colour and _COLOUR.fullmatch(player.colour):
        return player.colour
    return _COLOURS[tag(player) % len(_COLOURS)]


def tag(player: Player) -> int:
    """FNV-1a, which a page can work out in a line, to find a viewer without being sent ids."""
    value = 2166136261
    for byte in f"{player.platform}:{player.id}".encode(errors="replace"):
        value = (value ^ byte) * 16777619 % 2**32
    return value
