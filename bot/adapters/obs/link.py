"""All that the streamer can ask of OBS, and what Chatcade then keeps doing."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from bot.adapters.obs.break_scenes import BreakScenes
from bot.adapters.obs.client import PATIENCE, ObsAway, ObsClient, ObsRefused
from bot.adapters.obs.connection import ObsConnection
from bot.adapters.obs.consent import ObsConsent
from bot.adapters.obs.recognise import OverlayTarget
from bot.adapters.obs.scenes import read_scenes
from bot.adapters.obs.settings import ObsServer
from bot.adapters.obs.source import OverlaySources
from bot.adapters.obs.view import InScene, ObsFailure, ObsState, ObsView, SceneView
from bot.host.clock import Clock

log = logging.getLogger(__name__)

MAX_BREAK_SCENES = 50
FIRST_TRY = 4.0  # Seconds that a press waits for its outcome.
BREAK_OUTLASTS = 60.0  # Seconds without OBS, which may only be restarting.


class TooManyScenes(Exception):
    """Its text is the limit."""


class ObsLink:
    """The main community's. A change raises `OSError` if it can't be saved."""

    def __init__(
        self,
        consent: ObsConsent,
        scenes: BreakScenes,
        clock: Clock,
        target: Callable[[], OverlayTarget],
        has_pages: Callable[[], bool],
    ) -> None:
        self.target = target
        self._consent = consent
        self._scenes = scenes
        self._clock = clock
        self._has_pages = has_pages
        self._connection = ObsConnection(clock, scenes.hear, self._catch_up)
        self._task: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()
        self._changing = asyncio.Lock()  # Two at once would each add a source.
        self._tried = asyncio.Event()
        self._greeted: ObsClient | None = None
        self._away_since: float | None = None
        self._failure: ObsFailure | None = None
        scenes.on_change = self._connection.wake

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await asyncio.to_thread(self._consent.load)
        self._scenes.watch()
        self._start()
        try:
            yield
        finally:
            await self._stop()
            if self._consent.is_given:
                await self._save()

    async def allow(self, typed: ObsServer | None) -> None:
        """The streamer's consent. The first time, the overlay is added as soon as OBS answers."""
        async with self._switching:
            await self._stop()
            self._consent.is_given, self._failure = True, None
            self._consent.choices.typed, self._consent.choices.kicked = typed, False
            self._start()
            await self._consent.save()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), FIRST_TRY)

    async def retry(self) -> None:
        if self._consent.is_given:
            await self.allow(self._consent.choices.typed)

    async def forget(self) -> None:
        """The source stays in OBS, and goes on working."""
        async with self._switching:
            await self._stop()
            await self._scenes.follow(None)
            self._consent.withdraw()
            await self._consent.save()

    async def mend(self, scene: str) -> None:
        """Raises `ObsAway`."""
        async with self._changing:
            self._failure = None
            with self._noting_refusal():
                await (await self._sources()).mend_in(scene)

    async def choose(self, scene: str, *, starts_break: bool) -> None:
        """Ticking needs OBS, and raises `ObsAway` without it."""
        async with self._changing:
            self._failure = None
            if starts_break:
                if len({scene, *self._scenes.chosen}) > MAX_BREAK_SCENES:
                    raise TooManyScenes(MAX_BREAK_SCENES)
                with self._noting_refusal():
                    sources = await self._sources()
                    if (await sources.placing(scene))[0] is not InScene.READY:
                        await sources.mend_in(scene)
                    self._scenes.chosen.setdefault(scene, None)
            else:
                self._scenes.chosen.pop(scene, None)
            await self._consent.save()
        with suppress(ObsAway):
            await self._catch_up()

    async def view(self) -> ObsView:
        choices, connection = self._consent.choices, self._connection
        if not self._consent.is_given:
            return ObsView(state=ObsState.OFF)
        view = ObsView(
            state=ObsState.KICKED if choices.kicked else connection.state,
            port=connection.port,
            typed=choices.typed is not None,
            scenes=[SceneView(name=name, starts_break=True) for name in self._scenes.chosen],
            failure=self._failure or self._scenes.failure,
        )
        if view.state is ObsState.CONNECTED:
            try:
                async with asyncio.timeout(PATIENCE):
                    return await self._survey(view)
            except (ObsAway, ObsRefused, TimeoutError):  # Refused: a scene went as it was read.
                view.state = ObsState.BUSY
        return view

    async def _survey(self, view: ObsView) -> ObsView:
        scenes, sources = await read_scenes(self._client()), await self._sources()
        on_air, chosen, rows = scenes.current_program_scene_name, self._scenes.chosen, []
        for name in scenes.uuids:
            placing = (await sources.placing(name))[0]
            marks = {"starts_break": name in chosen, "on_air": name == on_air}
            rows.append(SceneView(name=name, overlay=placing, **marks))
        gone = [name for name in chosen if name not in scenes.uuids]
        rows += [SceneView(name=name, starts_break=True, overlay=InScene.GONE) for name in gone]
        if on_air is None:
            raise ObsAway(ObsState.BUSY)
        view.overlay, view.source = await sources.placing(on_air)
        view.scene, view.scenes = on_air, rows
        return view

    async def _catch_up(self) -> None:
        async with self._changing:
            try:
                if client := self._connection.client:
                    self._away_since = None
                    with self._noting_refusal():
                        await self._follow(client)
                else:
                    await self._do_without()
            finally:
                await self._save()
        self._tried.set()

    async def _follow(self, client: ObsClient) -> None:
        renames, scenes = self._scenes.renames, await read_scenes(client)
        if (scene := scenes.current_program_scene_name) is None:
            raise ObsAway(ObsState.BUSY)
        self._scenes.match(scenes)
        if client is not self._greeted:
            self._scenes.start_afresh()
            with self._noting_refusal():
                await self._greet(scene)
            self._greeted = client
        if self._scenes.is_entering(scene):
            with self._noting_refusal():
                await (await self._sources()).put_in(scene)
        if renames == self._scenes.renames:  # Else the name is old, and another look follows.
            await self._scenes.follow(scene)

    async def _greet(self, scene: str) -> None:
        sources, choices = await self._sources(), self._consent.choices
        if choices.adding and sources.has_browser:
            await sources.mend_in(scene)
            choices.adding = False
        if not self._has_pages():
            await sources.reload_files()

    async def _do_without(self) -> None:
        now, choices = self._clock.monotonic(), self._consent.choices
        choices.kicked |= self._connection.state is ObsState.KICKED
        if self._away_since is None:
            self._away_since = now
        if choices.kicked or not self._scenes.chosen or now >= self._away_since + BREAK_OUTLASTS:
            await self._scenes.follow(None)

    def _client(self) -> ObsClient:
        if not self._connection.client:
            raise ObsAway(self._connection.state)
        return self._connection.client

    async def _sources(self) -> OverlaySources:
        return await OverlaySources.look(self._client(), self.target())

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except ObsRefused as refusal:
            log.warning("%s.", refusal)
            self._failure = ObsFailure.REFUSED

    async def _save(self) -> None:
        try:
            await self._consent.save()
        except OSError as error:
            if self._failure is not ObsFailure.NOT_SAVED:
                log.error("The choices for OBS can't be saved: %s.", error.strerror)
            self._failure = ObsFailure.NOT_SAVED

    def _start(self) -> None:
        choices = self._consent.choices
        if self._consent.is_given and not choices.kicked:
            self._tried.clear()
            self._task = asyncio.create_task(self._connection.run(choices.typed))

    async def _stop(self) -> None:
        if task := self._task:
            self._task = None
            task.cancel()
            await asyncio.wait([task])
        self._connection.state = ObsState.CONNECTING
