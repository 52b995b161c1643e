"""The ways of forming two teams. Another is a subclass, a line in `sides_for`, and its messages."""

import re
from collections import Counter

from bot.host.events.mode import EventContext
from bot.host.events.supporters import Raiders
from bot.model.community import Community
from bot.model.names import chat_of, chats_of, mark_of_chat
from bot.model.players import API, SYSTEM, Channel, Player
from config.text import fold
from games.tug.rules import Team
from render.picture import Name

_WORD = re.compile(r"\w+")
_MOST_NAMED = 2  # Chats in one team's name.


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
        if not args:
            return None
        typed = _WORD.findall(fold(args[:100]))
        return next((self._picks[word] for word in typed if word in self._picks), None)

    def name(self, team: Team) -> Name:
        """As it may be shown now."""
        plain = self.context.community.words(f"tug.sides.{self.kind}.{team.key}")
        return Name(plain, plain)

    def details(self) -> dict[str, str]:
        """What is saved of them, which holds no viewer's name."""
        return {"sides": self.kind}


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


class ChatSides(Sides):
    """The busiest chat is red, and all the others are blue."""

    kind = "chats"
    can_pick = False

    def __init__(self, context: EventContext, chats: list[str]) -> None:
        super().__init__(context)
        heard = Counter(map(chat_of, context.community.people.recent()))
        self._red = max(chats, key=heard.__getitem__)
        self._chats = [self._red], [chat for chat in chats if chat != self._red]

    def team_for(self, player: Player, args: str) -> Team | None:  # noqa: ARG002
        if player.platform == SYSTEM:  # A test's stand-in.
            return None
        return Team.RED if chat_of(player) == self._red else Team.BLUE

    def name(self, team: Team) -> Name:
        community, chats = self.context.community, self._chats[team]
        if len(chats) > _MOST_NAMED:
            return super().name(team)
        titles = " + ".join(map(community.title_of, chats))
        return Name(titles, titles, mark_of_chat(community, chats[0]) if len(chats) == 1 else "")

    def details(self) -> dict[str, str]:
        return super().details() | {team.key: self.name(team).display for team in Team}


def _chats_in_play(community: Community) -> list[str]:
    """Not a stream that is off, nor a chat that may not play events."""

    def is_in_play(chat: str) -> bool:
        place = community.places.get(chat) or community.places[API]
        allowed = community.settings.barrage.channels
        is_listed = community.traits(chat).many_channels and any(map(str.isdecimal, allowed))
        may_play = is_listed or community.plays("barrage", Channel(place.platform, place.id))
        return may_play and not (place.status and place.status.live is False)

    return list(filter(is_in_play, chats_of(community)))


def sides_for(context: EventContext) -> Sides:
    if context.raiders and not context.is_test:
        return RaidSides(context, context.raiders)
    if context.community.settings.event.tug_teams == ChatSides.kind and not context.off_stream:
        chats = _chats_in_play(context.community)
        if len(chats) > 1:
            return ChatSides(context, chats)
    return Sides(context)
