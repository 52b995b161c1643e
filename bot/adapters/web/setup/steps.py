"""The set-up steps of every platform, run for the main community while it plays."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Protocol

from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.replies import Json
from bot.adapters.web.setup.dialogue import Dialogue
from bot.host.communities import Communities
from bot.host.other_bots import OTHER_BOTS
from bot.host.platform import Platform
from bot.host.setup import Setup, SetupStep
from config.keys import Keys
from config.model import Config


class Configured(Protocol):
    """Whatever runs the platforms."""

    data_dir: Path
    config: Config
    read_config: Callable[[], Config]

    @property
    def platforms(self) -> Mapping[str, Platform]: ...

    async def reload(self) -> str: ...


class PageSteps:
    """Each step has one dialogue at most."""

    def __init__(self, running: Configured, communities: Communities) -> None:
        self._running = running
        self._communities = communities
        self._dialogues: dict[str, Dialogue] = {}

    def views(self) -> list[Json]:
        main, running = self._communities.main, self._running
        return [
            {
                "name": step.name,
                "platform": platform,
                "title": step.title,
                "about": step.about,
                "button": step.button,
                "summary": step.summary(main, running.config, running.data_dir),
                "is_channel": step.is_channel,
                "can_undo": bool(step.undo),
                "dialogue": (dialogue := self._dialogues.get(step.name)) and dialogue.view(),
            }
            for platform, step in self._steps()
        ]

    async def begin(self, name: str, *, anew: bool) -> None:
        """One that is under way goes on where it was, unless `anew`."""
        step, before = self._find(name), self._dialogues.get(name)
        if anew or not before or before.is_over:
            await self._start(name, step.run)

    async def undo(self, name: str) -> None:
        if not (undo := self._find(name).undo):
            raise Rejection(400, f"The step {shown(name)} has nothing to take back.")
        await self._start(name, undo)

    async def answer(self, name: str, question: str, text: str) -> None:
        if dialogue := self._dialogues.get(self._find(name).name):
            dialogue.answer(question, text)
            await dialogue.come_to_rest()

    async def close(self) -> None:
        await asyncio.gather(*(dialogue.close() for dialogue in self._dialogues.values()))

    def _steps(self) -> Iterator[tuple[str | None, SetupStep]]:
        for name, platform in self._running.platforms.items():
            yield from ((name, step) for step in platform.steps_for(self._communities.main.config))
        yield None, OTHER_BOTS

    def _find(self, name: str) -> SetupStep:
        if step := next((step for _, step in self._steps() if step.name == name), None):
            return step
        raise Rejection(404, f"There is no step {shown(name)}.")

    async def _start(self, name: str, work: Callable[[Setup], Awaitable[None]]) -> None:
        before = self._dialogues.get(name)
        dialogue = self._dialogues[name] = Dialogue(partial(self._run, work))
        if before:
            await before.close()
        await dialogue.come_to_rest()

    async def _run(self, work: Callable[[Setup], Awaitable[None]], dialogue: Dialogue) -> None:
        running = self._running
        setup = await asyncio.to_thread(
            Setup,
            running.data_dir,
            os.environ,
            Keys([platform.keys for platform in running.platforms.values() if platform.keys]),
            dialogue,
            traits=self._communities.main.platforms,
            community=self._communities.main.name,
            picked=True,
            on_saved=self._put_in_force,
        )
        await work(setup)

    async def _put_in_force(self, key: str) -> None:
        await self._running.reload()
        main = self._communities.main
        if key in self._communities.overrides(main):  # It would hide the answer just given.
            await self._communities.change(main, {key: None})
