"""The ways of forming two teams. Another is a subclass, a line in `sides_for`, and its messages."""

import re

from bot.host.events.mode import EventContext
from bot.host.events.supporters import Raiders
from bot.model.players import Player
from config.text import fold
from games.tug.rules import Team
from render.picture import Name

_WORD = re.compile(r"\w+")


class Sides:
    """Red and blue. Viewers pick one, or join the smaller."""

    kind = "colours"  # Its lines are under `tug.sides.KIND`.
    can_pick = True

    def __init__(self, context: EventContext) -> None:
        self.context = context
        words = context.community.words
        self._picks = {fold(words(f"tug.sides.colours.{team.key}")): team for team in Team}
        self._picks |= {team.key: team for team in Team}

    def team_for(self, player: Player, args: str) -> Team | None:  # noqa: ARG002
        """None for the smaller one."""
        typed = _WORD.findall(fold(args[:100])) if args else ()
        return next((self._picks[word] for word in typed if word in self._picks), None)

    def name(self, team: Team) -> Name:
        """As it may be shown now."""
        plain = self.context.community.words(f"tug.sides.{self.kind}.{team.key}")
        return Name(plain, plain)


class RaidSides(Sides):
    """The raiders are red, and the home chat is blue."""

    kind = "raid"
    can_pick = False

    def __init__(self, context: EventContext, raiders: Raiders) -> None:
        super().__init__(context)
        self._raiders = raiders
        community = context.community
        streams = {
            name: p for name, p in community.places.items() if community.traits(name).on_stream
        }
        raided = raiders.leader and streams.get(raiders.leader.platform)
        place = raided or next(iter(streams.values()), None)
        self._channels = raiders.leader, place and Player(place.platform, "", place.id, place.id)

    def team_for(self, player: Player, args: str) -> Team:  # noqa: ARG002
        # A raid doesn't bring anyone to the community's own server, however quiet they had been.
        is_member = self.context.community.traits(player.platform).many_channels
        return Team.RED if player in self._raiders and not is_member else Team.BLUE

    def name(self, team: Team) -> Name:
        plain, on_air = super().name(team).display, self.context.on_air
        if not (channel := self._channels[team]):
            return Name(plain, plain)
        login = on_air.name(channel, channel.login, self._raiders.since) or plain
        return Name(on_air.name(channel, channel.name, self._raiders.since) or login, login)


def sides_for(context: EventContext) -> Sides:
    if context.raiders and not context.is_test:
        return RaidSides(context, context.raiders)
    return Sides(context)
