"""A community's overlay feed. The `protocol.d.ts` files of the page describe the frames.

A socket serves one page like this:

    with overlays[community].connect() as client:
        async for text in client:  # Meanwhile, give what the page sends to `client.hear`.
            await socket.send_str(text)
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.host.by_community import ByCommunity
from bot.host.clock import Clock
from bot.host.overlay.screen import Screen
from bot.model.community import Community
from bot.model.reply import Frame

MAX_CLIENTS = 32
MAX_BACKLOG = 60  # Frames: two seconds of an event.
MAX_REPORT = 1024  # Characters.
MAX_SILENCE = 90  # Seconds. Browsers slow a background page's timers to one a minute.


class OverlayFull(Exception):
    """`MAX_CLIENTS` pages are connected already."""


class OverlayClient:
    """One connected page. If it falls behind, it skips to the whole present state."""

    def __init__(self, state: Callable[[], list[str]], clock: Clock) -> None:
        self.visible = True
        self.streaming: bool | None = None
        self._state = state
        self._clock = clock
        self._heard = clock.monotonic()
        self._backlog: deque[str] = deque()
        self._behind = True
        self._wake = asyncio.Event()

    @property
    def silence(self) -> float:
        """Seconds since the page's last heartbeat, or since it connected."""
        return self._clock.monotonic() - self._heard

    def hear(self, text: str) -> None:
        """Take a frame from the page. Anything but a heartbeat is ignored."""
        try:
            frame = json.loads(text) if len(text) <= MAX_REPORT else None
        except (ValueError, RecursionError):
            return
        if isinstance(frame, dict) and frame.get("type") == "heartbeat":
            self._heard = self._clock.monotonic()
            self.visible = frame.get("visible") is not False
            streaming = frame.get("streaming")
            self.streaming = streaming if isinstance(streaming, bool) else None

    def put(self, text: str) -> None:
        if len(self._backlog) >= MAX_BACKLOG:
            self.skip()
        elif not self._behind:
            self._backlog.append(text)
            self._wake.set()

    def skip(self) -> None:
        self._backlog.clear()
        self._behind = True
        self._wake.set()

    def __aiter__(self) -> "OverlayClient":
        return self

    async def __anext__(self) -> str:
        """The next frame, as JSON. The feed has no end: cancel the task that reads it."""
        while not self._backlog:
            if self._behind:
                self._behind = False
                self._backlog.extend(self._state())
            else:
                self._wake.clear()
                await self._wake.wait()
        return self._backlog.popleft()


class Overlay:
    """Sending never waits, so no page can slow a game."""

    def __init__(self, community: Community, clock: Clock) -> None:
        self._community = community
        self._clock = clock
        self.screen = Screen()
        self._gift_version = ""
        self.on_connect: list[Callable[[], None]] = []
        self._clients: list[OverlayClient] = []
        self._previews: list[OverlayClient] = []  # Nobody but an admin sees these.
        self._scenes: dict[str, Callable[[], Frame]] = {}

    @property
    def pages(self) -> int:
        return len(self._clients)

    @property
    def showing(self) -> bool:
        """Whether some page is alive, and not hidden in OBS."""
        return any(c.visible and c.silence < MAX_SILENCE for c in self._clients)

    @property
    def streaming(self) -> bool | None:
        """Whether OBS is on air; None unless a page has been told."""
        said = [c.streaming for c in self._clients if c.streaming is not None]
        return any(said) if said else None

    @property
    def silence(self) -> float | None:
        """Seconds since the last heartbeat of any page; None with no page."""
        return min((c.silence for c in self._clients), default=None)

    @contextmanager
    def connect(self, *, is_preview: bool = False) -> Iterator[OverlayClient]:
        clients = self._previews if is_preview else self._clients
        if len(clients) >= MAX_CLIENTS:
            raise OverlayFull(f"{MAX_CLIENTS} overlay pages are connected already.")
        client = OverlayClient(self._state, self._clock)
        clients.append(client)
        for listener in () if is_preview else self.on_connect:
            listener()
        try:
            yield client
        finally:
            clients.remove(client)

    def add_scene(self, name: str, state: Callable[[], Frame]) -> None:
        """`state` gives the frame that tells a new page all about it, under the scene's name."""
        self._scenes[name] = state

    def send(self, scene: str, frame: Frame) -> None:
        if clients := self._clients + self._previews:
            text = _encode({"scene": scene, **frame})
            for client in clients:
                client.put(text)

    def send_state(self, scene: str) -> None:
        self.send(scene, {"type": scene, **self._scenes[scene]()})

    def refresh(self) -> None:
        """Send the whole state in place of all that is unsent, which may hold withdrawn text."""
        for client in self._clients + self._previews:
            client.skip()

    def set_gift_version(self, version: str) -> None:
        """Pages fetch the gift's picture anew when this changes."""
        if version != self._gift_version:
            self._gift_version = version
            self.refresh()

    def _state(self) -> list[str]:
        words = self._community.words
        in_break = words.under("overlay.break.instead") if self.screen.in_break else {}
        look = {
            "type": "look",
            "settings": self._community.settings.overlay.model_dump(mode="json"),
            "language": words.locale,
            "words": words.under("overlay") | in_break,
            "giftVersion": self._gift_version,
        }
        scenes = ({"scene": name, "type": name, **state()} for name, state in self._scenes.items())
        return [_encode(look), *map(_encode, scenes)]


class Overlays(ByCommunity[Overlay]):
    def __init__(self) -> None:
        clock = Clock()  # Pages beat in real time, even when games don't run in it.
        self._standings: dict[int, Overlay] = {}

        async def make(community: Community) -> Overlay:
            self._standings[community.id] = Overlay(community, clock)
            return Overlay(community, clock)

        super().__init__(make)

    def standings(self, community: Community) -> Overlay:
        """The feed of a small source of its own, which is no overlay for an event to be seen on."""
        return self._standings[community.id]


def _encode(frame: Frame) -> str:
    return json.dumps(frame, separators=(",", ":"))
