"""Replies as the API gives them, and what the host says unasked in the API's channel."""

from collections import defaultdict, deque
from dataclasses import dataclass

from bot.adapters.web.media import Media
from bot.host.clock import Clock
from bot.model.community import Community
from bot.model.players import Channel
from bot.model.reply import Choice, Reply
from config.words import Words

_WRONG_BY = 2 * 365 * 86_400  # Seconds.
MAX_MESSAGES = 200  # For each community.

Json = dict[str, object]


@dataclass(frozen=True, slots=True)
class ApiReply:
    """A reply whose picture and sound have their paths."""

    reply: Reply
    image: str | None
    sound: str | None

    @classmethod
    def of(cls, reply: Reply, media: Media) -> "ApiReply":
        image = media.add(reply.picture) if reply.picture else None
        return cls(reply, image, media.tune_path(reply.sound) if reply.sound else None)

    def fields(self, address: str, words: Words, *, rich: bool) -> Json:
        """The fields of a `ReplyAnswer`."""
        reply, board = self.reply, self.reply.board
        plain: Json = {
            "text": reply.full_text,
            "image": self.image and address + self.image,
            "sound": self.sound and address + self.sound,
            "private": reply.private,
            "choices": [_choice(choice, words, rich=rich) for choice in reply.usable],
        }
        if not rich:
            return plain
        return plain | {
            "caption": "\n".join(part for part in (reply.text, reply.url) if part),
            "buttons": [
                _choice(choice, words, rich=True) | {"disabled": choice.disabled}
                for choice in reply.choices
            ],
            "alt": reply.picture and reply.picture.alt,
            "table": board
            and {
                "id": board.ticket.table,
                "move": board.ticket.move,
                "revision": board.revision,
                "over": board.over,
            },
        }


def _choice(choice: Choice, words: Words, *, rich: bool) -> Json:
    plain: Json = {"label": choice.label, "command": words.prefix + words.renamed(choice.command)}
    if not rich:
        return plain
    look = choice.look.name.lower()
    return plain | {"look": look, "row": choice.row, "menu": choice.menu, "about": choice.about}


class ApiSender:
    """The API's `Sender`. Bridges poll it, so it keeps the latest messages."""

    def __init__(self, media: Media, clock: Clock) -> None:
        self._media = media
        self._clock = clock
        self._last_id = 0
        self._replies: defaultdict[int, deque[tuple[int, ApiReply]]] = defaultdict(
            lambda: deque(maxlen=MAX_MESSAGES)
        )

    def say(self, community: Community, channel: Channel, reply: Reply) -> None:  # noqa: ARG002
        self._keep(community, reply)

    def announce(self, community: Community, reply: Reply, origin: Channel | None) -> None:  # noqa: ARG002
        self._keep(community, reply)

    def after(self, community: Community, last_seen: int) -> list[tuple[int, ApiReply]]:
        # The id may be from a run under a wrong date. The bridge must hear what comes next.
        if last_seen < (self._clock.now() + _WRONG_BY) * 1000:
            self._last_id = max(self._last_id, last_seen)
        return [entry for entry in self._replies[community.id] if entry[0] > last_seen]

    def _keep(self, community: Community, reply: Reply) -> None:
        # Ids follow the clock, so that the one a bridge remembers still holds after a restart.
        self._last_id = max(self._last_id + 1, int(self._clock.now() * 1000))
        self._replies[community.id].append((self._last_id, ApiReply.of(reply, self._media)))
