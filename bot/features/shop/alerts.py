"""Purchases on the overlay, one at a time. An event has the screen to itself, so they wait."""

from collections import deque
from dataclasses import dataclass
from itertools import count

from bot.features.shop.purchases import Purchase
from bot.features.shop.rewards import RewardKind
from bot.features.shop.text_filter import TextFilter
from bot.host.clock import Clock
from bot.host.events.mode import Phase
from bot.host.events.roster import colour
from bot.host.events.runner import EventRunner
from bot.host.on_air.filter import graphemes
from bot.host.on_air.moderation import OnAir
from bot.host.overlay.feed import Overlay
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.reply import Frame

SCENE = "alert"
SECONDS, SECONDS_WITH_TEXT = 5, 8
MAX_WAITING = 20  # Any more are counted on one card.
MAX_SHOWN = 80  # Graphemes of a buyer's text.
FRESH = 600  # Seconds after which one that still waits is dropped.
STEP = 0.25  # Seconds between looks at the screen, while any is waiting.


@dataclass(slots=True)
class _Alert:
    id: int
    purchase: Purchase | None  # None for the card that counts the rest.
    since: int  # `OnAir.moment`.
    ready: float
    more: int = 0

    @property
    def seconds(self) -> float:
        return SECONDS_WITH_TEXT if self.purchase and self.purchase.text else SECONDS


class Alerts:
    def __init__(
        self,
        community: Community,
        clock: Clock,
        tasks: Tasks,
        on_air: OnAir,
        overlay: Overlay,
        events: EventRunner,
    ) -> None:
        self.filter = TextFilter(community, on_air)
        self._community = community
        self._clock = clock
        self._tasks = tasks
        self._on_air = on_air
        self._overlay = overlay
        self._events = events
        self._ids = count(1)
        self._waiting: deque[_Alert] = deque()
        self._shown: _Alert | None = None
        self._until = 0.0
        self._is_running = False
        overlay.add_scene(SCENE, self._state)
        on_air.on_withdrawal(lambda _banned: self.withdraw())
        on_air.on_panic(self.withdraw)

    def add(self, purchase: Purchase, since: int) -> bool:
        """False if too many are waiting for it to have a card of its own."""
        if self.filter.is_withdrawn(purchase):
            return True
        # As with a comment, mods get a moment to delete its text.
        delay = self._community.settings.barrage.comment_delay if purchase.text else 0
        alert = _Alert(next(self._ids), purchase, since, self._clock.monotonic() + delay)
        has_room = sum(each.purchase is not None for each in self._waiting) < MAX_WAITING
        if has_room:
            self._waiting.append(alert)
        elif rest := next((each for each in self._waiting if each.purchase is None), None):
            rest.more += 1
        else:
            self._waiting.append(_Alert(alert.id, None, since, alert.ready, more=1))
        if not self._is_running:
            self._is_running = True
            self._tasks.spawn(self._run())
        return has_room

    def withdraw(self, refunded: int | None = None) -> None:
        """Drop those that may no longer be shown. They don't come back when a panic is over."""

        def stays(alert: _Alert) -> bool:
            if (purchase := alert.purchase) is None:
                return not self._on_air.panic
            return purchase.id != refunded and not self.filter.is_withdrawn(purchase)

        self._waiting = deque(filter(stays, self._waiting))
        if self._shown and not stays(self._shown):
            self._shown = None
            self._overlay.refresh()

    async def _run(self) -> None:
        try:
            while self._shown or self._waiting:
                self._step(self._clock.monotonic())
                await self._clock.sleep(STEP)
        finally:
            self._is_running = False

    def _step(self, now: float) -> None:
        waiting, before, is_free = self._waiting, self._shown, self._events.phase is Phase.IDLE
        while waiting and waiting[0].ready + FRESH < now:
            waiting.popleft()
        if before and (now >= self._until or not is_free):
            self._shown = None
            if self._until - now > before.seconds / 2:  # Cut short before it could be read.
                waiting.appendleft(before)
        elif not before and is_free and waiting and waiting[0].ready <= now:
            self._shown = waiting.popleft()
            self._until = now + self._shown.seconds
        if self._shown is not before:
            self._overlay.send_state(SCENE)

    def _state(self) -> Frame:
        if not (alert := self._shown):
            return {SCENE: None}
        shown = {"id": alert.id, "left": self._until - self._clock.monotonic(), "more": alert.more}
        if not (purchase := alert.purchase):
            return {SCENE: shown | {"sale": None}}
        buyer, reward = purchase.buyer, purchase.reward
        sale = {
            "reward": reward.name,
            "price": reward.price,
            "skin": reward.item if reward.kind is RewardKind.SKIN else None,
            "name": self._on_air.marked_name(buyer, alert.since),
            "colour": colour(buyer),
            "text": self._text(purchase),
        }
        return {SCENE: shown | {"sale": sale}}

    def _text(self, purchase: Purchase) -> str:
        letters = graphemes(purchase.text)
        text = "".join(letters[:MAX_SHOWN]).rstrip() + "…" * (len(letters) > MAX_SHOWN)
        # Cutting a word short can make another, so what is shown is checked as well as the whole.
        is_fit = self.filter.may_show(purchase) and self._on_air.is_fit(text)
        return text if is_fit and not self._on_air.blank else ""
