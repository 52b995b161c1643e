"""A set-up step under way in the page. It lives here, so that a reload finds it as it was."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import asdict

from bot.adapters.web.replies import Json
from bot.host.redaction import redact
from bot.host.setup import SetupLink, SetupQuestion, YesOrNo
from config.errors import Problem

log = logging.getLogger(__name__)

QUICK = 1.0  # Seconds that a request waits for the step's next question. Polling brings the rest.
MAX_NOTES = 20


class Dialogue:
    """The `Prompter` of the page."""

    def __init__(self, run: Callable[["Dialogue"], Awaitable[None]]) -> None:
        self._id = secrets.token_hex(4)
        self._notes: list[Json] = []  # Since the last answer.
        self._awaited: SetupLink | None = None
        self._question: Json | None = None
        self._answer: asyncio.Future[str] | None = None
        self._outcome: str | None = None
        self._at_rest = asyncio.Event()
        self._task = asyncio.create_task(self._run(run))

    @property
    def is_over(self) -> bool:
        return self._task.done()

    def view(self) -> Json:
        return {
            "id": self._id,
            "notes": [*self._notes],
            "awaited": self._awaited and asdict(self._awaited),
            "question": self._question,
            "outcome": self._outcome,
        }

    def answer(self, question: str, text: str) -> None:
        """One to an earlier question, as from a second tab, is dropped."""
        if self._question and self._answer and self._question["id"] == question:
            self._question, self._notes = None, []
            self._at_rest.clear()
            self._answer.set_result(text)

    async def come_to_rest(self) -> None:
        waiting = asyncio.create_task(self._at_rest.wait())
        await asyncio.wait([waiting], timeout=QUICK)
        waiting.cancel()

    async def close(self) -> None:
        self._question = None
        self._task.cancel()
        await asyncio.wait([self._task])

    def tell(self, text: str) -> None:
        self._note({"kind": "news", "text": text})

    def warn(self, text: str) -> None:
        self._note({"kind": "warning", "text": text})

    def link(self, link: SetupLink) -> None:
        if link.code:
            self._awaited = link
            self._at_rest.set()
        else:
            self._note({"kind": "link", **asdict(link)})

    async def ask(self, question: SetupQuestion) -> str:
        return await self._put(
            {
                "key": question.key,
                "label": question.label,
                "guide": [*question.guide],
                "choices": [*map(list, question.choices.items())],
                "example": question.example,
                "typed": bool(question.example or not question.choices),
                "secret": question.secret,
                "is_set": question.now is not None,
                "now": "" if question.secret or question.now is None else str(question.now),
            }
        )

    async def confirm(self, question: YesOrNo) -> bool:
        choices = [["yes", question.yes], ["no", question.no]]
        usual = "yes" if question.default else "no"
        return (
            await self._put({"label": question.label, "choices": choices, "usual": usual}) == "yes"
        )

    async def _put(self, question: Json) -> str:
        self._answer = asyncio.get_running_loop().create_future()
        self._question, self._awaited = {"id": secrets.token_hex(4), **question}, None
        self._at_rest.set()
        return await self._answer

    def _note(self, note: Json) -> None:
        self._notes, self._awaited = [*self._notes, note][-MAX_NOTES:], None

    async def _run(self, run: Callable[["Dialogue"], Awaitable[None]]) -> None:
        outcome = "failed"
        try:
            await run(self)
            outcome = "done"
        except Problem as problem:
            self.warn(redact(str(problem)))
        except OSError as error:
            self.warn(f"That couldn't be saved: {error.strerror}. Check that the disk has room.")
        except Exception:
            log.exception("A set-up step failed")
            self.warn("Something went wrong. Chatcade's log says what.")
        self._outcome, self._awaited = outcome, None
        self._at_rest.set()
