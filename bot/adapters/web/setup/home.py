"""The home page's routes while Chatcade runs. They reach the whole computer's config."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import ClassVar, Literal, get_args

from aiohttp import web

from bot.adapters.web.assets import add_page
from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.inputs import Text
from bot.adapters.web.page_language import translated
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, JsonRoutes, Route, bearer_token
from bot.adapters.web.setup.chat_preview import ChatPreview
from bot.adapters.web.setup.repair import Repair, RepairBody, take_way
from bot.adapters.web.setup.steps import Configured, PageSteps
from bot.host.checks import Checkup
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.redaction import redact
from bot.host.setup import CONFIG_IN_USE
from bot.model.tokens import Access
from bot.store.communities import SavedCommunity
from bot.store.page_keys import PageKey, spend_key
from config.errors import Problem
from config.languages import languages, own_name
from config.loader import config_files
from config.model import Config

STAGE_FILE = "setup.txt"  # How far the first run has come, so that it goes on after a restart.
_TRIGGERS = ("every", "on_raid", "on_gifted_subs", "on_reward")
Stage = Literal["channel", "obs", "extras", "home"]


class _StepBody(JsonBody):
    example: ClassVar = {"step": "other-bots"}

    step: Text
    anew: bool = False


class _AnswerBody(JsonBody):
    example: ClassVar = {"step": "other-bots", "question": "1a2b3c4d", "answer": "yes"}

    step: Text
    question: Text
    answer: Text


class _StageBody(JsonBody):
    example: ClassVar = {"stage": "obs"}

    stage: Stage


class _CheckBody(JsonBody):
    example: ClassVar = {"platform": "its name"}

    platform: Text


class HomeRoutes:
    def __init__(
        self,
        running: Configured,
        communities: Communities,
        connections: Connections,
        preview: ChatPreview,
    ) -> None:
        self._running = running
        self._communities = communities
        self._connections = connections
        self._preview = preview
        self._steps = PageSteps(running, communities)
        self._stage = self._saved_stage()
        self._read_at: object = None  # How the config's files stood when they were last read.
        self._repair: Repair | None = None

    def add_to(self, web_app: web.Application, routes: JsonRoutes) -> None:
        add_page(web_app, "/", "setup", {})
        web_app.router.add_post("/control/home/enter", self._enter)
        web_app.on_shutdown.append(lambda _: self._steps.close())
        routes.add(Route("GET", "/control/home", Access.CONTROL, partial(self._for_owner, None)))
        for path, act in {
            "begin": self._begin,
            "answer": self._answer,
            "undo": self._undo,
            "stage": self._reach,
            "repair": self._mend,
            "check": self._check,
        }.items():
            answer = partial(self._for_owner, act)
            routes.add(Route("POST", f"/control/home/{path}", Access.CONTROL, answer))

    async def _enter(self, request: web.Request) -> web.Response:
        token = bearer_token(request)
        if not any(spend_key(self._running.data_dir, kind, token) for kind in PageKey):
            raise Rejection(401, "This address has been used. Start Chatcade again for a new one.")
        return web.json_response({"token": self._communities.main.tokens.control})

    async def _for_owner(
        self, act: Callable[[web.Request], Awaitable[Json | None]] | None, caller: Caller
    ) -> Json:
        """Gives how things stand afterwards, unless `act` has an answer of its own."""
        if caller.community is not self._communities.main:
            raise Rejection(403, "Only the main community's control token opens the home page.")
        return (act and await act(caller.request)) or await self._state()

    async def _state(self) -> Json:
        await self._look_at_files()
        main = self._communities.main
        language = main.words.locale
        is_chosen = "language" in self._running.config.settings.chat.model_fields_set
        state = {
            "running": True,
            "language": language,
            "languages": {tag: own_name(tag) for tag in languages()},
            "language_is_chosen": is_chosen or "chat.language" in self._communities.overrides(main),
            "fault": self._repair and self._repair.view(),
            "stage": self._stage,
            "steps": self._steps.views(),
            "platforms": [
                {
                    "name": name,
                    "title": main.title_of(name),
                    "on_stream": main.traits(name).on_stream,
                    "awaits_stream": main.traits(name).needs_stream and not status.live,
                    "state": status.state,
                    "detail": status.detail,
                    "other_bot": status.other_bot if main.settings.chat.common_words else "",
                }
                for name, status in self._connections.status(main).items()
            ],
            "triggers": {key: main.settings.get(f"barrage.{key}") for key in _TRIGGERS},
        }
        return translated(state, language) | {"chat": self._preview.lines()}

    async def _begin(self, request: web.Request) -> None:
        body = await read_body(request, _StepBody)
        self._keep_stage(self._stage)  # Or a restart would take a channel for the whole set-up.
        await self._steps.begin(body.step, anew=body.anew)

    async def _answer(self, request: web.Request) -> None:
        body = await read_body(request, _AnswerBody)
        await self._steps.answer(body.step, body.question, body.answer)

    async def _undo(self, request: web.Request) -> None:
        await self._steps.undo((await read_body(request, _StepBody)).step)

    async def _reach(self, request: web.Request) -> None:
        stage = (await read_body(request, _StageBody)).stage
        self._keep_stage(max(stage, self._stage, key=get_args(Stage).index))

    async def _mend(self, request: web.Request) -> None:
        asked = await read_body(request, RepairBody)
        if repair := self._repair:
            await take_way(repair, asked)
        self._read_at = None
        with suppress(Problem):  # The next fault, which the answer shows.
            await asyncio.shield(self._running.reload())

    async def _check(self, request: web.Request) -> Json:
        name = (await read_body(request, _CheckBody)).platform
        platform = self._running.platforms.get(name)
        if not (platform and platform.check):
            raise Rejection(404, f"There is no check of {shown(name)}.")
        saved = [
            SavedCommunity(each.id, each.name, adopted={p: at.id for p, at in each.places.items()})
            for each in self._communities
        ]
        running = self._running
        found = await platform.check(Checkup(running.data_dir, running.config, saved, ()))
        findings = [asdict(each) | {"text": redact(each.text)} for each in found]
        return translated({"findings": findings}, self._communities.main.words.locale)

    def _saved_stage(self) -> str:
        running = self._running
        with suppress(OSError, ValueError):
            if (stage := (running.data_dir / STAGE_FILE).read_text("ascii")) in get_args(Stage):
                return stage
        is_set_up = any(each.should_run(running.config) for each in running.platforms.values())
        return "home" if is_set_up else "channel"

    def _keep_stage(self, stage: str) -> None:
        self._stage = stage
        with suppress(OSError):  # The answers themselves are in the config.
            (self._running.data_dir / STAGE_FILE).write_text(stage, "ascii")

    async def _look_at_files(self) -> None:
        """A slip made in an editor is shown now, and not at the start of the next stream."""
        data_dir = self._running.data_dir
        with suppress(OSError):  # An editor is just replacing one.
            stamps = {path: path.stat().st_mtime_ns for path in config_files(data_dir)}
            if stamps != self._read_at:
                try:
                    self._communities.check(await asyncio.to_thread(self._read_config))
                    self._repair = None
                except Problem as problem:
                    self._repair = Repair(data_dir, problem)
                self._read_at = stamps

    def _read_config(self) -> Config:
        with CONFIG_IN_USE:
            return self._running.read_config()
