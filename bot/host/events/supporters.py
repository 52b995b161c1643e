"""Thanks on screen for raids, subs, gifts and cheers. They wait for an event to be shown in."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.host.events.roster import colour
from bot.host.on_air.moderation import OnAir
from bot.host.overlay.feed import Overlay
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Frame
from bot.model.support import GiftedSubs, Raid, Sub, Support, Tip

SCENE = "thanks"
SECONDS = 3.5  # That each is shown.
MAX_WAITING = 12  # Any more are thanked together.
FRESH = 3600  # Seconds after which one that still waits is dropped.
RAID_LASTS = 600  # Seconds.


@dataclass(frozen=True, slots=True)
class Raiders:
    """Whoever was first heard since a raid."""

    leader: Player | None
    since: int  # `OnAir.moment`, for showing the leader's name.
    at: float
    _home: frozenset[Player]

    def __contains__(self, player: Player) -> bool:
        return player not in self._home


@dataclass(slots=True)
class _Thanks:
    kind: str
    amount: int
    supporter: Player | None
    since: int
    at: float
    has_crate: bool = False


class Supporters:
    def __init__(self, community: Community, on_air: OnAir, overlay: Overlay) -> None:
        self._community = community
        self._on_air = on_air
        self._overlay = overlay
        self._waiting: deque[_Thanks] = deque()
        self._shown: _Thanks | None = None
        self._until = 0.0
        self._raiders: Raiders | None = None
        overlay.add_scene(SCENE, self._state)

    def raiders(self, now: float) -> Raiders | None:
        if self._raiders and now > self._raiders.at + RAID_LASTS:
            self._raiders = None
        return self._raiders

    def add(self, support: Support, now: float, drop_crate: Callable[[], object] | None) -> None:
        """With `drop_crate`, an event is running, and this one is thanked next."""
        if not (kind := _kind(support)):
            return
        thanks = _Thanks(*kind, support.supporter, self._on_air.moment, now)
        if isinstance(support, Raid):
            home = frozenset(self._community.people.recent())
            self._raiders = Raiders(support.supporter, thanks.since, now, home)
        if len(self._waiting) >= MAX_WAITING and not self._same(thanks):
            thanks = _Thanks("others", 1, None, thanks.since, now)
        if same := self._same(thanks):
            same.amount += thanks.amount
            if same is self._shown:
                self._overlay.send_state(SCENE)
        elif drop_crate:
            thanks.has_crate = bool(drop_crate())
            self._waiting.insert(sum(each.has_crate for each in self._waiting), thanks)
        else:
            self._waiting.append(thanks)

    def show(self, now: float) -> None:
        """Call it for each tick of an event."""
        if now >= self._until and (self._shown or self._waiting):
            while self._waiting and self._waiting[0].at + FRESH < now:
                self._waiting.popleft()
            self._shown = self._waiting.popleft() if self._waiting else None
            self._until = now + SECONDS * bool(self._shown)
            self._overlay.send_state(SCENE)

    def hide(self) -> None:
        if self._shown:
            self._shown, self._until = None, 0
            self._overlay.send_state(SCENE)

    def withdraw(self, banned: Player | None) -> None:
        if banned and self._shown and self._shown.supporter == banned:
            self._overlay.refresh()

    def _same(self, thanks: _Thanks) -> _Thanks | None:
        """Gifts that come one by one are still one thank-you."""
        mine = thanks.kind, thanks.supporter
        others = (each for each in (self._shown, *self._waiting) if each)
        return next((each for each in others if (each.kind, each.supporter) == mine), None)

    def _state(self) -> Frame:
        if not (thanks := self._shown):
            return {"thanks": None}
        shown = {"kind": thanks.kind, "amount": thanks.amount, "crate": thanks.has_crate}
        player = thanks.supporter
        name = self._on_air.marked_name(player, thanks.since) if player else ""
        return {"thanks": shown | {"name": name, "colour": player and colour(player)}}


def _kind(support: Support) -> tuple[str, int] | None:
    match support:
        case Raid(viewers):
            return "raid", viewers
        case Sub():
            return "sub", 1
        case GiftedSubs(count):
            return "gift", count
        case Tip(amount):
            return ("tip", amount) if amount else ("support", 0)
        case _:
            return None
