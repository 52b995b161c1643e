"""A community's overlay feed. `render/pages/overlay/protocol.d.ts` describes the frames.

A socket serves one page like this:

    with screens[community].watch() as watcher:
        async for text in watcher:  # Meanwhile, give what the page sends to `watcher.hear`.
            await socket.send_str(text)
"""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from bot.host.clock import Clock
from bot.host.community import Community

Frame = Mapping[str, object]

MAX_CLIENTS = 32
MAX_BACKLOG = 60  # Frames: two seconds of a barrage.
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
        self._watchers: list[OverlayClient] = []
        self._scenes: dict[str, Callable[[], Frame]] = {}

    @property
    def pages(self) -> int:
        return len(self._watchers)

    @property
    def showing(self) -> bool:
        """Whether some page is alive, and not hidden in OBS."""
        return any(w.visible and w.silence < MAX_SILENCE for w in self._watchers)

    @property
    def streaming(self) -> bool | None:
        """Whether OBS is on air; None unless a page has been told."""
        said = [w.streaming for w in self._watchers if w.streaming is not None]
        return any(said) if said else None

    @property
    def silence(self) -> float | None:
        """Seconds since the last heartbeat of any page; None with no page."""
        return min((w.silence for w in self._watchers), default=None)

    @contextmanager
    def watch(self) -> Iterator[OverlayClient]:
        if len(self._watchers) >= MAX_CLIENTS:
            raise OverlayFull(f"{MAX_CLIENTS} overlay pages are connected already.")
        watcher = OverlayClient(self._state, self._clock)
        self._watchers.append(watcher)
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)

    def add_scene(self, name: str, state: Callable[[], Frame]) -> None:
        """`state` gives the frame that tells a new page all about one game."""
        self._scenes[name] = state

    def send(self, frame: Frame) -> None:
        if self._watchers:
            text = _encode(frame)
            for watcher in self._watchers:
                watcher.put(text)

    def refresh(self) -> None:
        """Send the whole state in place of all that is unsent, which may hold withdrawn text."""
        for watcher in self._watchers:
            watcher.skip()

    def _state(self) -> list[str]:
        look = {
            "type": "look",
            "settings": self._community.settings.overlay.model_dump(mode="json"),
            "words": self._community.words.under("overlay"),
        }
        return [_encode(look), *(_encode(state()) for state in self._scenes.values())]


class Overlays:
    def __init__(self, clock: Clock | None = None) -> None:
        self._clock = clock or Clock()  # Pages beat in real time, even when games don't run in it.
        self._screens: dict[int, Overlay] = {}

    def __getitem__(self, community: Community) -> Overlay:
        if community.id not in self._screens:
            self._screens[community.id] = Overlay(community, self._clock)
        return self._screens[community.id]


def _encode(frame: Frame) -> str:
    return json.dumps(frame, separators=(",", ":"))
