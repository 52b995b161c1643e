"""The checks of `chatcade doctor`. They tell of the whole computer, so only its owner may ask."""

import asyncio
from dataclasses import asdict

from bot.adapters.web.errors import Rejection
from bot.adapters.web.page_language import translated
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.transfers import one_at_a_time
from bot.host.checks import Doctor
from bot.host.communities import Communities
from bot.host.redaction import redact
from bot.model.tokens import Access


class DoctorPanel:
    def __init__(self, doctor: Doctor, communities: Communities) -> None:
        self._doctor = doctor
        self._communities = communities
        self._checking = asyncio.Lock()
        self.routes = (Route("POST", "/control/doctor", Access.CONTROL, self._check),)

    async def _check(self, caller: Caller) -> Json:
        caller.must_be_of(self._communities.main)
        if not (findings := self._doctor.findings):
            raise Rejection(409, "Only chatcade start and chatcade run can check themselves.")
        async with one_at_a_time(self._checking, caller):
            # On a thread, since it reads the whole database, and asks this very server.
            found = await asyncio.to_thread(lambda: list(findings()))
        views = [asdict(each) | {"text": redact(each.text)} for each in found]
        return translated({"findings": views}, caller.community.words.locale)
