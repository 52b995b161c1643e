"""Chat on its way to becoming barriers. It is kept in memory only, and only during an event."""

import random
import re
import unicodedata
from collections import deque
from dataclasses import dataclass, replace

from bot.host.clock import Clock
from bot.host.on_air.filter import clean, graphemes
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.message import Emote, Message
from bot.model.names import chat_of

MAX_SHOWN = 40  # Graphemes.
MAX_WAITING = 48
MAX_EACH = 3  # Waiting comments of one viewer.
FRESH = 15  # Seconds that a comment waits for a place, once its delay is over.

_EMOTE_LENGTH = 2  # In graphemes.
_EMOTE_ID = re.compile(r"\w{1,100}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    emote: str | None = None


@dataclass(frozen=True, slots=True)
class Comment:
    parts: tuple[Part, ...]
    message: Message | None = None  # None for a stock phrase.
    since: int = 0  # `OnAir.moment` when it came.

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def width(self, lane_height: float) -> int:
        letters = sum(
            _EMOTE_LENGTH if part.emote else sum(map(_letters_wide, graphemes(part.text)))
            for part in self.parts
        )
        return round(lane_height * (1.7 + 0.4 * max(2.5, letters)))  # With room for its count.


@dataclass(frozen=True, slots=True)
class _Waiting:
    message: Message
    ready: float
    since: int


class Comments:
    """Text is checked only when its turn comes, so a racing chat costs next to nothing."""

    def __init__(
        self, community: Community, on_air: OnAir, clock: Clock, chance: random.Random
    ) -> None:
        self._community = community
        self._on_air = on_air
        self._clock = clock
        self._chance = chance
        self._waiting: deque[_Waiting] = deque()
        self._phrases: list[str] = []

    def hear(self, message: Message) -> None:
        on_air, now = self._on_air, self._clock.monotonic()
        while self._waiting and self._waiting[0].ready + FRESH < now:
            self._waiting.popleft()
        if len(self._waiting) >= MAX_WAITING or on_air.blank:
            return
        community = self._community
        if (
            on_air.shows_comments_of(message)
            and not community.people.is_barred(message.player)
            and not on_air.is_withdrawn(message, on_air.moment)
            and sum(other.message.player == message.player for other in self._waiting) < MAX_EACH
        ):
            ready = now + community.settings.barrage.comment_delay
            self._waiting.append(_Waiting(message, ready, on_air.moment))

    def withdraw(self) -> None:
        """Drop those that may no longer be shown."""
        on_air = self._on_air
        self._waiting = deque(
            waiting
            for waiting in self._waiting
            if not on_air.blank
            and not on_air.is_withdrawn(waiting.message, waiting.since)
            and on_air.shows_comments_of(waiting.message)
        )

    def has_ready(self) -> bool:
        return bool(self._waiting) and self._waiting[0].ready <= self._clock.monotonic()

    def take(self) -> Comment | None:
        """The comment that has waited longest, unless it may not be shown."""
        waiting = self._waiting.popleft()
        text = clean(waiting.message.text)
        command = unicodedata.normalize("NFKC", re.sub(r"^@\S+ ", "", text))
        if not text or command.startswith(("!", self._community.settings.chat.prefix)):
            return None
        comment = Comment(_parts(text, waiting.message.emotes), waiting.message, waiting.since)
        # Cutting a word short can make another, so what is shown is checked as well as the whole.
        if not all(map(self._on_air.is_fit, {text, comment.text})):
            return None
        traits = self._community.traits(chat_of(waiting.message.player))
        credit = [Part(traits.mark)] * traits.is_credited
        return replace(comment, parts=(*credit, *comment.parts))

    def stock(self) -> Comment:
        """A stock phrase. None comes twice until all have had a turn."""
        if not self._phrases:
            self._phrases = list(self._community.words.under("barrage.stock").values())
            self._chance.shuffle(self._phrases)
        return Comment(_parts(self._phrases.pop(), ()))


def _parts(text: str, emotes: tuple[Emote, ...]) -> tuple[Part, ...]:
    ids = {emote.text: emote.id for emote in emotes if _EMOTE_ID.fullmatch(emote.id)}
    units: list[Part] = []
    for word in re.findall(r"\S+| ", text):
        units += [Part(word, ids[word])] if word in ids else map(Part, graphemes(word))
    lengths = [_EMOTE_LENGTH if unit.emote else 1 for unit in units]
    if sum(lengths) > MAX_SHOWN:
        del units[MAX_SHOWN:], lengths[MAX_SHOWN:]
        while sum(lengths) >= MAX_SHOWN:
            del units[-1], lengths[-1]
        units.append(Part("…"))
    parts: list[Part] = []
    for unit in units:
        if parts and not unit.emote and not parts[-1].emote:
            parts[-1] = Part(parts[-1].text + unit.text)
        else:
            parts.append(unit)
    return tuple(parts)


def _letters_wide(grapheme: str) -> float:
    if unicodedata.east_asian_width(grapheme[0]) in "WF" or "\ufe0f" in grapheme:
        return 1.8
    return 1.15 if grapheme.isupper() else 0.85
