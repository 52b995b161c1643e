"""Starts a break in the scenes that the streamer chose, and ends only one that a scene began."""

import asyncio
import logging
from collections.abc import Callable

from bot.adapters.obs.client import ObsEvent
from bot.adapters.obs.consent import ObsConsent
from bot.adapters.obs.scenes import ObsScenes
from bot.adapters.obs.view import ObsFailure
from bot.host.breaks.runners import Breaks
from bot.host.communities import Communities
from bot.host.overlay.feed import Overlays
from bot.host.overlay.screen import Claim, Screen
from bot.store.database import StoreError
from games.turns import Refusal

log = logging.getLogger(__name__)


class BreakScenes:
    """It changes the choices in `consent`, and leaves saving them to its caller."""

    def __init__(
        self, consent: ObsConsent, communities: Communities, overlays: Overlays, breaks: Breaks
    ) -> None:
        self.failure: ObsFailure | None = None
        self.renames = 0
        self.on_change: Callable[[], None] = lambda: None
        self._consent = consent
        self._communities = communities
        self._overlays = overlays
        self._breaks = breaks
        self._is_inside = False  # Only coming in starts one, so a mod can end it in the scene.
        self._following = asyncio.Lock()
        self._watched: Screen | None = None

    @property
    def chosen(self) -> dict[str, str | None]:
        return self._consent.choices.break_scenes

    def hear(self, event: ObsEvent) -> None:
        data = event.event_data
        old, new = str(data.get("oldSceneName")), str(data.get("sceneName"))
        has_started = data.get("outputState") == "OBS_WEBSOCKET_OUTPUT_STARTED"
        if event.event_type == "SceneNameChanged" and old in self.chosen:
            self.chosen[new] = self.chosen.pop(old)
            self.renames += 1
        elif event.event_type == "StreamStateChanged" and has_started:
            self.start_afresh()  # The last stream's break ended when that went offline.

    def start_afresh(self) -> None:
        self._is_inside = False

    def match(self, scenes: ObsScenes) -> None:
        """A UUID finds a scene that was renamed while Chatcade was off."""
        uuids = scenes.uuids
        names = {uuid: name for name, uuid in uuids.items() if uuid}
        renamed = {names.get(uuid or "", name): uuid for name, uuid in self.chosen.items()}
        self._consent.choices.break_scenes = {
            name: uuids.get(name, uuid) for name, uuid in renamed.items()
        }

    def is_entering(self, scene: str) -> bool:
        return scene in self.chosen and not self._is_inside

    async def follow(self, scene: str | None) -> None:
        """Given the scene on air, or None once it can't be known."""
        await asyncio.shield(self._in_turn(scene))  # Else a break could be left half begun.

    async def _in_turn(self, scene: str | None) -> None:
        async with self._following:
            await self._follow(scene)

    async def _follow(self, scene: str | None) -> None:
        runner, choices = self._breaks[self._communities.main], self._consent.choices
        if scene not in self.chosen:
            self._is_inside, self.failure = False, None
            if choices.began_break:
                await runner.stop()
                choices.began_break = False
                log.info("The break that a scene in OBS started is over.")
        elif not self._is_inside:
            self._is_inside, self.failure = True, None
            self.watch()
            try:
                if await runner.start():
                    choices.began_break = True
                    log.info("A scene in OBS has started a break.")
            except Refusal:
                self.failure = ObsFailure.EVENTS_OFF
            except StoreError as error:
                log.error("A scene in OBS couldn't start a break (%s).", error)
                self.failure = ObsFailure.NOT_SAVED

    def watch(self) -> None:
        """Once its break has ended in any way, the next one is somebody else's."""
        screen = self._overlays[self._communities.main].screen
        if screen is not self._watched:
            self._watched = screen
            screen.on_change(Claim.BREAK, lambda _: self._check(screen))
            self._check(screen)

    def _check(self, screen: Screen) -> None:
        if screen is self._watched and not screen.in_break and self._consent.choices.began_break:
            self._consent.choices.began_break = False
            self.on_change()
