"""New levels and achievements, in one short line after a game."""

from collections import Counter
from dataclasses import dataclass, field
from heapq import nlargest, nsmallest

from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.on_air.moderation import OnAirs
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.names import name_of
from bot.model.players import Channel, Player
from bot.model.reply import Reply
from bot.store.progress import NAMED, Gains
from bot.store.settlement import Settlement
from games.achievements import BITS, earned
from games.progress import LOOKS
from render.picture import Name

AFTER_THE_BOARD = 1.5  # Seconds.


@dataclass
class _Gathered:
    """A large event is settled in several parts."""

    game: str
    is_event: bool  # So its players may be from any chat.
    levels: list[tuple[Player, int]] = field(default_factory=list)  # The highest few.
    risen: int = 0
    holders: Counter[str] = field(default_factory=Counter)  # Of each achievement.
    one_of: dict[str, Player] = field(default_factory=dict)

    def add(self, gains: Gains) -> None:
        self.levels = nlargest(NAMED, self.levels + gains.highest, key=lambda each: each[1])
        self.risen += len(gains.levels)
        for player, bits, holders in gains.achievements:
            for achievement in earned(bits):
                self.holders[achievement.name] += holders
                self.one_of.setdefault(achievement.name, player)


class News:
    def __init__(
        self, clock: Clock, tasks: Tasks, on_air: OnAirs, connections: Connections
    ) -> None:
        self._clock = clock
        self._tasks = tasks
        self._on_air = on_air
        self._connections = connections
        self._of_events: dict[int, _Gathered] = {}  # Each community's latest.

    def add(self, settlement: Settlement, gains: Gains) -> None:
        community = settlement.community
        gathered = _Gathered(settlement.id, settlement.details is not None)
        if gathered.is_event:
            latest = self._of_events.get(community.id)
            gathered = latest if latest and latest.game == settlement.id else gathered
            self._of_events[community.id] = gathered
        gathered.add(gains)
        if settlement.channel and (gains.levels or gains.achievements):
            self._tasks.spawn(self._say(community, settlement.channel, gathered))

    def of_event(self, community: Community, event: int) -> str:
        """It ends the event's closing message."""
        gathered = self._of_events.pop(community.id, None)
        return self._line(community, gathered) if gathered and gathered.game == str(event) else ""

    async def _say(self, community: Community, channel: Channel, gathered: _Gathered) -> None:
        await self._clock.sleep(AFTER_THE_BOARD)
        if line := self._line(community, gathered):
            self._connections.say(community, channel, Reply(line))

    def _line(self, community: Community, gathered: _Gathered) -> str:
        if not community.settings.progress.announce:
            return ""
        words, on_air = community.words, self._on_air[community]

        def name(player: Player) -> str:
            shown = on_air.name_or_login(player, 0, "barrage.nameless")
            marked = name_of(community, player, Name(shown, shown))
            return marked.in_full if gathered.is_event else shown

        named = gathered.levels[: 1 if gathered.risen > NAMED else NAMED]
        parts = [
            words(
                "progress.new_look" if level in LOOKS else "progress.new_level",
                name=name(who),
                level=level,
            )
            for who, level in named
        ]
        if others := gathered.risen - len(named):
            parts.append(words("progress.more_levels", count=others))
        # The rarest are the news, and of those the ones that are listed later are harder.
        rarest = nsmallest(
            NAMED, gathered.holders.items(), key=lambda each: (each[1], -BITS[each[0]])
        )
        titles: dict[tuple[Player, int], str] = {}  # By who has earned them.
        for achievement, holders in rarest:
            who = gathered.one_of[achievement], holders
            title = words(f"achievement.{achievement}.title")
            before = titles.get(who)
            titles[who] = words("progress.both", first=before, second=title) if before else title
        entries = ", ".join(
            words(
                "progress.earned" if holders == 1 else "progress.earned_by_many",
                name=name(player),
                count=holders,
                achievement=title,
            )
            for (player, holders), title in titles.items()
        )
        if entries:
            parts.append(words("progress.achievements", count=len(rarest), list=entries))
        return " ".join(filter(None, parts))
