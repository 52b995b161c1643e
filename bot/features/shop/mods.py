"""`!mod queue`, `fulfil` and `refund`."""

import re

from bot.features.shop.listing import TWITCH_PAGE
from bot.host.command import Call, Command, Option
from bot.host.message import Via
from bot.host.reply import Choice, Reply
from bot.host.shop import notices, queue
from bot.model.players import Channel, Platform
from bot.store.purchases import Purchase
from bot.store.shop import Kind
from games.turns import Refusal

SHOWN = 20
_PURCHASE_NUMBER = re.compile(r"#?([0-9]{1,12})\b\D*")  # Words may follow, but no other number.


async def show(call: Call) -> list[Reply]:
    words, waiting = call.words, await queue.waiting(call.host, call.community)
    if not waiting:
        return [Reply(words("shop.queue.empty"))]
    length = TWITCH_PAGE if call.message.channel.platform is Platform.TWITCH else SHOWN
    entries = {
        purchase: words(
            "shop.queue.entry",
            number=str(purchase.id),
            reward=purchase.reward.name,
            name=purchase.buyer.name,
            platform=words(f"mod.name.{purchase.buyer.platform}"),
        )
        for purchase in waiting[:length]
    }
    choices = tuple(
        Choice(entry, f"mod {action} {purchase.id}", menu=words(f"shop.queue.{action}"))
        for action in ("fulfil", "refund")
        for purchase, entry in entries.items()
        if action == "refund" or purchase.reward.kind is Kind.HANDOUT
    )
    text = "\n".join([words("shop.queue.title", count=len(waiting)), *entries.values()])
    return [Reply(text, words("shop.queue.hint", number=str(waiting[0].id)), choices=choices)]


async def fulfil(call: Call) -> list[Reply]:
    actor = call.message.player
    purchase = await queue.fulfil(call.host, call.community, _number(call), actor, _heard_in(call))
    return _done(call, purchase)


async def refund(call: Call) -> list[Reply]:
    actor = call.message.player
    purchase = await queue.refund(call.host, call.community, _number(call), actor, _heard_in(call))
    return _done(call, purchase)


def _number(call: Call) -> int:
    if not (found := _PURCHASE_NUMBER.fullmatch(call.args)):
        raise Refusal("shop.queue.usage")
    return int(found[1])


def _heard_in(call: Call) -> Channel | None:
    """The channel, if everybody there sees the reply to the mod."""
    message = call.message
    is_public = message.channel.platform is Platform.TWITCH or message.via in (
        Via.TYPED,
        Via.MENTION,
    )
    return message.channel if is_public else None


def _done(call: Call, purchase: Purchase) -> list[Reply]:
    return [Reply(notices.outcome(call.community, purchase))]


_PURCHASE = (Option("number", "The purchase's number in the queue", required=True),)

ACTIONS = (
    Command("queue", "List the purchases that wait to be handed out", show),
    Command(
        "fulfil",
        "Mark a purchase as handed out",
        fulfil,
        options=_PURCHASE,
        aliases=("fulfill", "done"),
        needs_reply=False,
    ),
    Command(
        "refund", "Give a purchase's points back", refund, options=_PURCHASE, needs_reply=False
    ),
)
