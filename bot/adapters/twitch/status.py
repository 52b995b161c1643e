"""How the link to Twitch stands, for `!mod status` and, once for each change, for the log."""

import logging
from collections.abc import Sequence

from bot.adapters.twitch.room import Room
from bot.host.host import Host
from bot.host.outlet import Connection, Health
from bot.model.players import Platform

log = logging.getLogger(__name__)


class Status:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._login: str | None = None
        self._wanted: str | None = None  # The catalogue's reason why nobody is signed in.
        self._subscribed: set[Room] = set()
        self._joined: set[Room] = set()
        self._down: set[str] = set()
        self._notes: dict[tuple[str, Room], str] = {}
        self._publish()

    def signed_in(self, login: str) -> None:
        self._login, self._wanted = login, None
        self._publish()

    def signed_out(self, key: str) -> None:
        self._login, self._wanted = None, key
        self._subscribed.clear()
        self._down.discard("EventSub")
        self._notes = {at: note for at, note in self._notes.items() if at[0] == "no_channel"}
        self._publish()

    def subscribed(self, rooms: Sequence[Room]) -> None:
        for room in set(rooms) - self._subscribed:
            log.info("Twitch: in %s's chat as %s", room.login, self._login)
        self._subscribed = set(rooms)
        self._down.discard("EventSub")
        self._publish()

    def joined(self, room: Room, is_there: bool) -> None:
        if is_there:
            log.info("Twitch: reading %s's chat anonymously", room.login)
            self._joined.add(room)
        self._down.discard("IRC")
        self.found(room, is_there)

    def parted(self) -> None:
        self._joined.clear()
        self._down.discard("IRC")
        self._publish()

    def failed(self, way: str, why: object) -> None:
        """`way` is EventSub or IRC."""
        if way not in self._down:
            log.warning("Twitch chat (%s) is down: %s. Chatcade keeps trying.", way, why)
        self._down.add(way)
        (self._joined if way == "IRC" else self._subscribed).clear()
        self._publish()

    def found(self, room: Room, is_there: bool) -> None:
        self._note("no_channel", room, not is_there)

    def barred(self, room: Room, is_barred: bool) -> None:
        self._note("barred", room, is_barred)

    def muted(self, room: Room, code: str | None) -> None:
        """None once a line has gone through."""
        self._note("muted", room, code is not None, code=code)

    def close(self) -> None:
        self._host.health[Platform.TWITCH] = Health()

    def _note(self, key: str, room: Room, applies: bool, **values: object) -> None:
        if not applies:
            self._notes.pop((key, room), None)
        elif (key, room) not in self._notes:
            note = room.community.words(f"twitch.status.{key}", channel=room.login, **values)
            self._notes[key, room] = note
            log.warning("%s", note)
        self._publish()

    def _publish(self) -> None:
        words = self._host.communities.main.words
        notes = list(self._notes.values())[:3]
        if self._subscribed:
            state = Connection.CONNECTED
        elif self._joined:
            state = Connection.CONNECTING if self._login else Connection.READ_ONLY
        else:
            state = Connection.FAILED if self._down or notes else Connection.CONNECTING
        if self._down and not self._subscribed and not notes:
            notes.append(words(f"twitch.status.{'stand_by' if self._joined else 'down'}"))
        if self._wanted:
            notes.append(words(f"twitch.status.{self._wanted}"))
        self._host.health[Platform.TWITCH] = Health(state, " ".join(notes))
