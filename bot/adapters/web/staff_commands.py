"""Commands from the control page, sent as a button's so that a renamed one still works."""

import asyncio

from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller
from bot.host.inbox import Inbox
from bot.model.message import Message, PageForm, Via
from bot.model.players import API_CHANNEL


async def send_command(
    inbox: Inbox, caller: Caller, text: str, form: PageForm | None = None
) -> Json:
    community, actor = caller.community, caller.actor
    message = Message(community, API_CHANNEL, actor, caller.role, text, Via.BUTTON, form=form)
    # Shielded: a change that has begun is finished, whatever becomes of the request.
    replies = await asyncio.shield(inbox.handle(message))
    return {
        "done": not any(reply.refused for reply in replies),
        "text": "\n".join(reply.text for reply in replies),
    }


def refused(text: str) -> Json:
    return {"done": False, "text": text}
