"""Somebody who waits for an answer: after a typed command, a slash command or a click."""

import logging
from contextlib import nullcontext, suppress
from enum import Enum, auto
from functools import partial

import discord

from bot.adapters.discord.channels import Channels, MessageAddress
from bot.adapters.discord.controls import build_modal
from bot.adapters.discord.faults import ALREADY_ACKNOWLEDGED, FAULTS, code_of, describe
from bot.adapters.discord.posts import Draft, Post
from bot.host.platform import Tools
from bot.model.message import Ticket
from bot.model.reply import Form, Reply
from config.words import Words

log = logging.getLogger(__name__)

_FROM_A_FORM = discord.InteractionType.modal_submit  # It can't be answered with another.


class Responder:
    """Typed a command. Nothing is private in a channel, so every answer is an ordinary reply."""

    def __init__(self, channels: Channels, channel: int, message: int | None = None) -> None:
        self.channel = channel
        self.clicked: MessageAddress | None = None  # The public message whose control was used.
        # Viewers' answers take turns in their channel. So Discord's rate limit and the one thread
        # that draws never have a flood of them ahead of a mod's answer, or another channel's.
        self.is_viewer = False
        self._channels = channels
        self._message = message

    def draft(self, tools: Tools, words: Words, reply: Reply) -> Draft:
        drawing = self._channels.turn(self.channel, "drawing") if self.is_viewer else None
        return Draft(tools, words, reply, self._channels.client, drawing)

    async def send(self, draft: Draft) -> MessageAddress | None:
        """None if it can't be delivered. A call that fails raises one of `FAULTS`."""
        async with (
            self._channels.turn(self.channel, "sending") if self.is_viewer else nullcontext()
        ):
            return await self._channels.send(self.channel, draft, self._message)

    async def edit(self, address: MessageAddress, draft: Draft) -> None:
        await self._channels.edit(address, draft)

    def sees(self, address: MessageAddress) -> bool:
        """Whether a change to that message is answer enough."""
        return address.channel == self.channel


class _Stage(Enum):
    NEW = auto()
    THINKING = auto()  # Discord shows a placeholder, whose privacy can't be changed any more.
    QUIET = auto()  # A click is acknowledged, and the token stands for the clicked message.
    ANSWERED = auto()
    LOST = auto()  # The acknowledgement failed, so the token is of no use.


class InteractionResponder(Responder):
    """Used a slash command or a control. If the token fails, what is public goes by the channel."""

    def __init__(self, channels: Channels, interaction: discord.Interaction) -> None:
        super().__init__(channels, interaction.channel_id or 0)
        self._interaction = interaction
        self._stage = _Stage.NEW
        self._thinks_privately = False
        self.clicked_in_private: int | None = None  # The message, if only they can see it.
        if interaction.message and interaction.message.flags.ephemeral:
            self.clicked_in_private = interaction.message.id
        elif interaction.message:
            self.clicked = MessageAddress(self.channel, interaction.message.id)

    @property
    def is_owed_words(self) -> bool:
        return self._stage in (_Stage.NEW, _Stage.THINKING)

    async def acknowledge(self, *, private: bool, quietly: bool = False) -> None:
        """Does nothing the second time, and never raises. Only a click can be taken `quietly`."""
        if self._stage is not _Stage.NEW:
            return
        self._stage = _Stage.QUIET if quietly else _Stage.THINKING
        self._thinks_privately = private
        try:
            await self._interaction.response.defer(ephemeral=private, thinking=not quietly)
        except FAULTS as fault:
            if code_of(fault) != ALREADY_ACKNOWLEDGED:  # That is a retry whose first try counted.
                self._lose(fault)

    async def open_form(self, form: Form, ticket: Ticket | None) -> bool:
        """False if words must do: Discord takes a modal only as the first answer."""
        if self._stage is _Stage.NEW and self._interaction.type is not _FROM_A_FORM:
            with suppress(*FAULTS):
                await self._interaction.response.send_modal(build_modal(form, ticket))
                return True
        return False

    async def send(self, draft: Draft) -> MessageAddress | None:
        reply = draft.reply
        if reply.picture or reply.sound:
            await self.acknowledge(private=reply.private)
        if self._stage is not _Stage.LOST:
            try:
                send = partial(self._send, private=reply.private)
                return await draft.deliver(send, may_attach=self._may_attach)
            except FAULTS as fault:
                await self._withdraw()
                self._lose(fault)
        return None if reply.private else await super().send(draft)

    async def edit(self, address: MessageAddress, draft: Draft) -> None:
        if not (address == self.clicked and await self.edit_clicked(draft)):
            await super().edit(address, draft)

    async def edit_clicked(self, draft: Draft) -> bool:
        """By the click's token, which doesn't count against the channel's rate limit."""
        if self._stage is _Stage.QUIET:
            with suppress(*FAULTS):
                await draft.deliver(self._edit_original, may_attach=self._may_attach)
                return True
        return False

    def sees(self, address: MessageAddress) -> bool:
        return address == self.clicked

    @property
    def _may_attach(self) -> bool:
        granted = self._interaction.app_permissions
        return granted.attach_files or granted.administrator

    async def _send(self, post: Post, *, private: bool) -> MessageAddress:
        interaction = self._interaction
        if self._stage is _Stage.NEW:
            response = await interaction.response.send_message(
                post.content, files=post.files(), view=post.view(), ephemeral=private
            )
            message = response.message_id or (await interaction.original_response()).id
        elif self._stage is _Stage.THINKING and private == self._thinks_privately:
            message = await self._edit_original(post)
        else:
            if self._stage is _Stage.THINKING:
                # A follow-up would fill the placeholder, and take on its privacy.
                await self._edit_original(Post("…"))
            sent = await interaction.followup.send(
                post.content, files=post.files(), view=post.view(), ephemeral=private, wait=True
            )
            message = sent.id
            await self._withdraw()
        if self._stage is not _Stage.QUIET:
            self._stage = _Stage.ANSWERED
        return MessageAddress(self.channel, message)

    async def _edit_original(self, post: Post) -> int:
        edited = await self._interaction.edit_original_response(
            content=post.content, attachments=post.files(), view=post.view()
        )
        return edited.id

    async def _withdraw(self) -> None:
        if self._stage is _Stage.THINKING:
            with suppress(*FAULTS):
                await self._interaction.delete_original_response()

    def _lose(self, fault: BaseException) -> None:
        self._stage = _Stage.LOST
        log.info("A command or a click on Discord couldn't be answered: %s", describe(fault))
