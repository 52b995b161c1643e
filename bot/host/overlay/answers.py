"""Answers on the overlay, for the viewers of a chat in which the bot can't write."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from bot.host.by_community import ByCommunity
from bot.host.clock import Clock
from bot.host.events.roster import colour
from bot.host.on_air.moderation import OnAir, OnAirs
from bot.host.overlay.feed import Overlay, Overlays
from bot.host.rate_limit import RateLimit
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.message import Message
from bot.model.players import Player
from bot.model.reply import Frame, Reply, ShownNames

SCENE = "answers"
MAX_SHOWN = 3  # And one during an event.
MAX_WAITING = 6  # For each command, so that a crowd's `!points` can't shut out a `!link`.
EACH_A_MINUTE = 6  # For one viewer.
FRESH = 45  # Seconds after which one that still waits is dropped.
_GLANCE, _READING_SPEED = 5, 15  # Seconds, and characters in each further one.
_LONGEST = 20  # Seconds.


@dataclass(slots=True)
class _Card:
    id: int
    command: str
    message: Message
    text: Callable[[ShownNames], str]
    since: int  # `OnAir.moment`, as it was when the command came.
    until: float  # When it is dropped, be it waiting or shown.


@dataclass(frozen=True, slots=True)
class _Names:
    on_air: OnAir
    card: _Card

    def name(self, player: Player) -> str:
        return self.on_air.marked_name(player, self._since(player), "overlay.somebody")

    def login(self, player: Player) -> str:
        login = player.login or player.id
        return login if self.on_air.name(player, login, self._since(player)) == login else ""

    def _since(self, player: Player) -> int:
        """Whoever asks is back from any time-out. Of others that isn't known."""
        return self.card.since if player == self.card.message.player else 0


class AnswerCards:
    """One community's. A viewer has one card at most: a newer answer takes its place."""

    def __init__(
        self, community: Community, clock: Clock, tasks: Tasks, on_air: OnAir, overlay: Overlay
    ) -> None:
        self._community = community
        self._clock = clock
        self._tasks = tasks
        self._on_air = on_air
        self._overlay = overlay
        self._ids = itertools.count()
        self._limit = RateLimit()
        self._waiting: dict[Player, _Card] = {}
        self._shown: dict[Player, _Card] = {}
        self._is_running = False
        overlay.add_scene(SCENE, self._state)
        on_air.on_withdrawal(lambda _banned: self._send())

    @property
    def moment(self) -> int:
        return self._on_air.moment

    def has_room(self, command: str, player: Player) -> bool:
        if not (self._is_on and self._overlay.showing):
            return False
        queue = sum(card.command == command for card in self._waiting.values())
        return queue < MAX_WAITING or player in self._waiting or player in self._shown

    def show(self, command: str, message: Message, reply: Reply, since: int) -> None:
        player, now = message.player, self._clock.monotonic()
        if not self.has_room(command, player) or self._community.people.is_barred(player):
            return
        if not self._limit.allows(player, EACH_A_MINUTE, now):
            return
        text = reply.card or (lambda _names: reply.text)
        # To the back of the queue, or two viewers could keep the screen to themselves.
        self._shown.pop(player, None)
        self._waiting[player] = _Card(next(self._ids), command, message, text, since, now + FRESH)
        self._move_on(has_changed=True)
        if not self._is_running:
            self._is_running = True
            self._tasks.spawn(self._run())

    @property
    def _is_on(self) -> bool:
        return self._community.settings.overlay.has_answers and not self._on_air.panic

    async def _run(self) -> None:
        try:
            while self._shown or self._waiting:
                await self._clock.sleep(0.5)
                self._move_on()
        finally:
            self._is_running = False

    def _move_on(self, *, has_changed: bool = False) -> None:
        now, before = self._clock.monotonic(), list(self._shown)
        self._waiting, self._shown = (
            {who: card for who, card in cards.items() if card.until > now and self._may_show(card)}
            for cards in (self._waiting, self._shown)
        )
        room = 1 if self._overlay.screen.has_event else MAX_SHOWN
        for who in list(self._waiting)[: max(0, room - len(self._shown))]:
            card = self._shown[who] = self._waiting.pop(who)
            reading = len(card.text(self._names(card))) / _READING_SPEED
            card.until = now + min(_GLANCE + reading, _LONGEST)
        if has_changed or list(self._shown) != before:
            self._overlay.send_state(SCENE)

    def _may_show(self, card: _Card) -> bool:
        return self._is_on and not self._on_air.is_withdrawn(card.message, card.since)

    def _names(self, card: _Card) -> _Names:
        return _Names(self._on_air, card)

    def _send(self) -> None:
        if self._shown:
            self._move_on(has_changed=True)

    def _state(self) -> Frame:
        prefix = self._community.words.prefix
        cards = [
            {
                "id": card.id,
                "name": self._names(card).name(who),
                "colour": colour(who),
                "lines": [
                    {"text": line, "isCommand": line.startswith(prefix)}
                    for line in card.text(self._names(card)).splitlines()
                    if line.strip()
                ],
            }
            for who, card in self._shown.items()
            if self._may_show(card)
        ]
        return {"cards": cards}


class Answers(ByCommunity[AnswerCards]):
    def __init__(self, clock: Clock, tasks: Tasks, on_air: OnAirs, overlays: Overlays) -> None:
        async def make(community: Community) -> AnswerCards:
            return AnswerCards(community, clock, tasks, on_air[community], overlays[community])

        super().__init__(make)
