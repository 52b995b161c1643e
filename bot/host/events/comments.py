"""Chat on its way to becoming barriers. It is kept in memory only, and only during an event."""

import random
import re
import unicodedata
from bisect import bisect_left
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate

from bot.host.clock import Clock
from bot.host.on_air.filter import clean, graphemes
from bot.host.on_air.moderation import OnAir
from bot.model.community import Community
from bot.model.emotes import EmoteKind, WordEmote
from bot.model.message import Emote, Message
from bot.model.names import chat_of

MAX_SHOWN = 40  # Graphemes.
MAX_WAITING = 48
MAX_EACH = 3  # Waiting comments of one viewer.
FRESH = 15  # Seconds that a comment waits for a place, once its delay is over.
MAX_LAYERS = 2  # Emotes on top of one.

_EMOTE_LENGTH = 2  # In graphemes, of a square one.
_EMOTE_ID = re.compile(r"\w{1,100}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    emote: str | None = None  # The id of a platform's own.
    sheet: WordEmote | None = None
    is_on_top: bool = False

    @property
    def emote_length(self) -> int | None:
        if self.sheet:
            return 0 if self.is_on_top else round(_EMOTE_LENGTH * self.sheet.width)
        return _EMOTE_LENGTH if self.emote else None

    def frame(self) -> dict[str, object]:
        """As the page's `Part`."""
        more = {
            "emote": self.emote,
            "sheet": self.sheet and self.sheet.key,
            "onTop": self.is_on_top,
        }
        return {"text": self.text} | {name: value for name, value in more.items() if value}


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
            sum(map(_letters_wide, graphemes(part.text)))
            if part.emote_length is None
            else part.emote_length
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
        parts = _parts(text, waiting.message.emotes, self._community.emotes)
        comment = Comment(parts, waiting.message, waiting.since)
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
        return Comment(_parts(self._phrases.pop(), (), {}))


def _words(text: str, emotes: tuple[Emote, ...], known: Mapping[str, WordEmote]) -> Iterator[Part]:
    """And the spaces between them. A platform's own emotes come first."""
    ids = {emote.text: emote.id for emote in emotes if _EMOTE_ID.fullmatch(emote.id)}
    words = text.split()
    kinds = {word: known[word].kind for word in words if word in known and word not in ids}
    if any(word in ids or kinds.get(word) is EmoteKind.PICTURE for word in words):
        words = [word for word in words if kinds.get(word) is not EmoteKind.EFFECT]
    layers = None  # On the word before, if that is an emote.
    for number, word in enumerate(words):
        kind = kinds.get(word)
        if kind is EmoteKind.ON_TOP and layers is not None:
            if (layers := layers + 1) <= MAX_LAYERS:
                yield Part(f" {word}", None, known[word], is_on_top=True)
            continue
        if number:
            yield Part(" ")
        part = Part(
            word, ids.get(word), known[word] if kind and kind is not EmoteKind.EFFECT else None
        )
        layers = 0 if part.emote_length else None
        yield part


def _parts(
    text: str, emotes: tuple[Emote, ...], known: Mapping[str, WordEmote]
) -> tuple[Part, ...]:
    units: list[Part] = []
    for word in _words(text, emotes, known):
        units += map(Part, graphemes(word.text)) if word.emote_length is None else [word]
    lengths = [1 if unit.emote_length is None else unit.emote_length for unit in units]
    if sum(lengths) > MAX_SHOWN:
        units[bisect_left(list(accumulate(lengths)), MAX_SHOWN) :] = [Part("…")]
    parts: list[Part] = []
    for unit in units:
        if parts and unit.emote_length is None and parts[-1].emote_length is None:
            parts[-1] = Part(parts[-1].text + unit.text)
        else:
            parts.append(unit)
    return tuple(parts)


def _letters_wide(grapheme: str) -> float:
    if unicodedata.east_asian_width(grapheme[0]) in "WF" or "\ufe0f" in grapheme:
        return 1.8
    return 1.15 if grapheme.isupper() else 0.85
