"""A reply as the content, files and controls of Discord messages."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeVar

import discord

from bot.adapters.discord import text
from bot.adapters.discord.config import MAX_CONTENT
from bot.adapters.discord.controls import build_view, has_room
from bot.adapters.discord.faults import MISSING_PERMISSIONS, TOO_LARGE
from bot.adapters.discord.slash import respell
from bot.host.platform import Tools
from bot.model.message import Ticket
from bot.model.reply import Choice, Reply
from config.text import utf16_length
from config.words import Words
from render import tunes

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_PAGES = 5
MAX_ALT = 1024
MAX_FILE = 10 * 2**20
MAX_FOOT = 600


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True, slots=True)
class Post:
    """One message. Pictures are bare attachments: shown larger than in an embed, with alt text."""

    content: str
    uploads: tuple[Upload, ...] = ()
    choices: tuple[Choice, ...] = ()
    ticket: Ticket | None = None

    def files(self) -> list[discord.File]:
        # New ones for each attempt: a File that was sent once is empty the next time.
        return [discord.File(io.BytesIO(u.data), u.name, description=u.alt) for u in self.uploads]

    def view(self) -> discord.ui.View:
        return build_view(self.choices, self.ticket)


class Draft:
    """A reply on its way out. Its picture is drawn once, however many attempts it takes."""

    def __init__(
        self,
        tools: Tools,
        words: Words,
        reply: Reply,
        client: discord.Client | None,
        drawing: asyncio.Lock | None = None,
    ) -> None:
        """Drafts that share a `drawing` lock have their pictures drawn one at a time."""
        self.reply = reply
        self._tools = tools
        self._words = words
        self._client = client
        self._drawing = drawing or asyncio.Lock()
        self._uploads: tuple[Upload, ...] | None = None
        self._newest: Callable[[], Reply] = lambda: reply

    def follow(self, newest: Callable[[], Reply]) -> None:
        """For a board: whichever is newest when the picture's turn comes takes its place."""
        self._newest = newest

    async def deliver(self, send: Callable[[Post], Awaitable[T]], *, may_attach: bool) -> T:
        """Hand each message to `send`, and give its answer to the last. A board is always one."""
        *first, last = await self._posts(may_attach=may_attach)
        for post in first:
            await send(post)
        try:
            return await send(last)
        except discord.HTTPException as fault:
            denied = fault.code == MISSING_PERMISSIONS
            if not last.uploads or not (denied or fault.code == TOO_LARGE or fault.status == 413):
                raise
        *rest, last = self._layout((), denied=denied)
        for post in rest[len(first) :]:
            await send(post)
        return await send(last)

    async def _posts(self, *, may_attach: bool) -> list[Post]:
        if may_attach and (self.reply.picture or self.reply.sound):
            async with self._drawing:
                if self._uploads is None:
                    self._uploads = await self._make_uploads()
        return self._layout((self._uploads or ()) if may_attach else (), denied=not may_attach)

    def _layout(self, uploads: tuple[Upload, ...], *, denied: bool) -> list[Post]:
        reply = self.reply
        ticket = reply.board.ticket if reply.board else None
        pictured = any(upload.name.endswith(".png") for upload in uploads)
        hint = "" if pictured and has_room(reply.choices, ticket) else reply.hint
        body = self._respell(text.escape("\n".join(part for part in (reply.text, hint) if part)))
        foot = f"\n{reply.url}" if reply.url else ""
        if denied and (reply.picture or reply.sound):
            foot += f"\n-# {text.escape(self._words('discord.cannot_attach'))}"
        foot = text.cut(foot, MAX_FOOT)
        room = MAX_CONTENT - utf16_length(foot)
        *first, last = text.pages(body, 1 if reply.board else MAX_PAGES, room)
        content = f"{last}{foot}".strip() or text.GAP
        return [*map(Post, first), Post(content, uploads, reply.choices, ticket)]

    def _respell(self, escaped: str) -> str:
        """Without the Message Content intent "!cota" is never heard, so it isn't suggested."""
        client = self._client
        if client is None or client.user is None or client.intents.message_content:
            return escaped
        if self.reply.verbatim:
            return escaped
        return respell(escaped, self._words, self._tools.commands, client.user.mention)

    async def _make_uploads(self) -> tuple[Upload, ...]:
        uploads = []
        try:
            if asked := self.reply.picture:
                file = await self._tools.pictures.draw(replace(asked, draw=self._draw_newest))
                if picture := self.reply.picture:
                    alt = text.cut(picture.alt, MAX_ALT)
                    uploads.append(Upload(f"{picture.name}.png", file, alt))
            if tune := self.reply.sound:
                sound = await asyncio.to_thread(tunes.encode, tune)
                uploads.append(Upload(f"{tune}{tunes.SUFFIX}", sound))
        except Exception:
            log.exception("A picture or a tune couldn't be made, so the message goes without it")
        return tuple(upload for upload in uploads if len(upload.data) <= MAX_FILE)

    def _draw_newest(self) -> bytes:
        """On the drawing thread, while nothing else uses this draft."""
        self.reply = self._newest()
        return self.reply.picture.draw() if self.reply.picture else b""
