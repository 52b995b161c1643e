"""How each channel's connection stands, for `!mod status` and, on a change, the log."""

import logging
from collections.abc import Sequence

from bot.adapters.twitch.chat import TwitchChat
from bot.model.community import Connection

log = logging.getLogger(__name__)


class Status:
    def __init__(self, chats: Sequence[TwitchChat]) -> None:
        self._chats = chats
        self._login: str | None = None
        self._wanted: str | None = None  # The catalogue's reason why nobody is signed in.
        self._subscribed: set[TwitchChat] = set()
        self._joined: set[TwitchChat] = set()
        self._down: set[str] = set()
        self._notes: dict[tuple[str, TwitchChat], str] = {}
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

    def subscribed(self, chats: Sequence[TwitchChat]) -> None:
        for chat in set(chats) - self._subscribed:
            log.info("Twitch: in %s's chat as %s", chat.login, self._login)
        self._subscribed = set(chats)
        self._down.discard("EventSub")
        self._publish()

    def joined(self, chat: TwitchChat, is_there: bool) -> None:
        if is_there:
            log.info("Twitch: reading %s's chat anonymously", chat.login)
            self._joined.add(chat)
        self._down.discard("IRC")
        self.found(chat, is_there)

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

    def found(self, chat: TwitchChat, is_there: bool) -> None:
        self._note("no_channel", chat, not is_there)

    def barred(self, chat: TwitchChat, is_barred: bool) -> None:
        self._note("barred", chat, is_barred)

    def silenced(self, chat: TwitchChat, why: str | None, code: str = "") -> None:
        """`why` is None once a line has gone through."""
        for key in ("muted", "warned", "refused"):
            if key == why or (key, chat) in self._notes:
                self._note(key, chat, key == why, code=code)

    def _note(self, key: str, chat: TwitchChat, applies: bool, **values: object) -> None:
        if not applies:
            self._notes.pop((key, chat), None)
        elif (key, chat) not in self._notes:
            note = chat.community.words(f"twitch.status.{key}", channel=chat.login, **values)
            self._notes[key, chat] = note
            log.warning("%s", note)
        self._publish()

    def _publish(self) -> None:
        for chat in self._chats:
            words = chat.community.words
            notes = [note for (_, about), note in self._notes.items() if about is chat]
            if chat in self._subscribed:
                state = Connection.CONNECTED
            elif chat in self._joined:
                state = Connection.CONNECTING if self._login else Connection.READ_ONLY
            else:
                state = Connection.FAILED if self._down or notes else Connection.CONNECTING
            if self._down and chat not in self._subscribed and not notes:
                notes.append(
                    words(f"twitch.status.{'stand_by' if chat in self._joined else 'down'}")
                )
            if self._wanted:
                notes.append(words(f"twitch.status.{self._wanted}"))
            chat.set_state(state, " ".join(notes))
