"""Who plays in an event under which number, and what they may be called on air."""

import re
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.names import name_of
from bot.model.players import Player
from games.events import EventScore, Simulation
from render.picture import Name

ALL_LISTED, BEST_LISTED = 200, 100  # The results list everyone up to the first, else the best.

_NAMELESS = "barrage.nameless"
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_COLOURS = (
    "#ff6b6b", "#ffa94d", "#ffd43b", "#a9e34b", "#51cf66", "#38d9a9",
    "#3bc9db", "#4dabf7", "#91a7ff", "#b197fc", "#e599f7", "#f783ac",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Placing:
    number: int
    name: Name
    score: int
    points: int
    is_capped: bool = False  # They earned more than a break's cap let them have.


class Roster:
    def __init__(self, community: Community, on_air: OnAir, since: int | None = None) -> None:
        self.players: list[Player] = []  # By their numbers in the simulation.
        self.numbers: dict[Player, int] = {}
        self.paid: dict[Player, int] = {}  # What the best got, after an event with a cap.
        self.unpaid: set[int] = set()  # Whose platform played only for fun when they joined.
        self._unpaid_numbers = np.zeros(0, np.int64)
        self._community = community
        self._on_air = on_air
        self._since = on_air.moment if since is None else since

    def add(self, player: Player) -> None:
        """Call it for each player who joins the simulation, which limits how many there are."""
        self.numbers[player] = len(self.players)
        if not self._community.earns(player):
            self.unpaid.add(len(self.players))
        self.players.append(player)

    def viewer(self, number: int) -> dict[str, object]:
        """As the page's `Viewer`."""
        player, on_air = self.players[number], self._on_air
        name = "" if on_air.blank else on_air.marked_name(player, self._since, _NAMELESS)
        viewer: dict[str, object] = {"name": name, "colour": colour(player)}
        if skin := self._community.people.skin(player):
            viewer["skin"] = skin
        if (level := self._community.people.level(player)) > 1:
            viewer["level"] = level
        if number in self.unpaid:
            viewer["unpaid"] = True
        return viewer

    def best(self, simulation: Simulation, count: int) -> list[Placing]:
        scores = ((number, self.score(simulation, number)) for number in simulation.best(count))
        return [self._placing(number, mine) for number, mine in scores if mine]

    def standing(self, each: Placing) -> dict[str, object]:
        """As the page's `Standing`."""
        figures = {"id": each.number, "score": each.score, "points": each.points}
        return self.viewer(each.number) | figures | ({"capped": True} if each.is_capped else {})

    def name(self, number: int) -> str:
        """The name as it may be shown, or else the login."""
        return self._on_air.name_or_login(self.players[number], self._since, _NAMELESS)

    def login(self, number: int) -> str:
        """The login as it may be shown, or else a stand-in."""
        player = self.players[number]
        login = self._on_air.name(player, player.login, self._since)
        return login or self._community.words(_NAMELESS)

    def marked(self, number: int) -> Name:
        """For a picture or for chat."""
        shown = Name(self.name(number), self.login(number))
        return name_of(self._community, self.players[number], shown)

    def score(self, simulation: Simulation, number: int) -> EventScore | None:
        mine = simulation.score(number)
        return replace(mine, points=0) if mine and number in self.unpaid else mine

    def scores(self, simulation: Simulation) -> NDArray[np.int64]:
        """The simulation's, less the points of those who are not paid."""
        scores = simulation.scores()
        if self.unpaid:
            scores = scores.copy()
            scores[2, list(self.unpaid)] = 0
        return scores

    def withheld(self, simulation: Simulation) -> int:
        """The points in the simulation's total that go to nobody."""
        if len(self._unpaid_numbers) != len(self.unpaid):  # It is asked for every frame.
            self._unpaid_numbers = np.fromiter(self.unpaid, np.int64)
        return int(simulation.scores()[2, self._unpaid_numbers].sum()) if self.unpaid else 0

    def _placing(self, number: int, mine: EventScore) -> Placing:
        name = self.marked(number)
        paid = self.paid.get(self.players[number], mine.points)
        return Placing(number, name, mine.score, paid, paid < mine.points)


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
