"""The mods' panel. A click on it is an ordinary command, after which the panel is drawn anew."""

from dataclasses import replace

from bot.host.inbox import Inbox
from bot.model.message import Message
from bot.model.reply import Reply


async def with_panel(inbox: Inbox, click: Message, replies: list[Reply]) -> list[Reply]:
    """What is private and has no controls of its own is said in the panel's first line."""
    if any(reply.form or reply.board for reply in replies):
        return replies
    drawn = await inbox.handle(replace(click, text="mod panel"))
    if not (drawn and drawn[0].board):  # They are no mod any more.
        return replies
    panel = drawn[0]
    apart = [reply for reply in replies if reply.choices or not reply.private]
    if outcome := " ".join(reply.text for reply in replies if reply not in apart):
        panel = replace(panel, text=outcome)
    return [panel, *apart]
