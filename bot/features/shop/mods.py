"""`!mod queue`, `fulfil`, `refund` and `reopen`."""

from collections.abc import Mapping

from bot.features.shop import purchases
from bot.features.shop.alerts import Alerts
from bot.features.shop.checkout import Checkout
from bot.features.shop.listing import STREAM_PAGE
from bot.features.shop.purchases import Purchase, PurchaseState
from bot.features.shop.reward_names import NUMBER
from bot.features.shop.rewards import RewardKind
from bot.features.shop.role_delivery import RoleDelivery
from bot.features.shop.wording import outcome
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.parse import without_courtesy
from bot.model.command import Call, Command, Option
from bot.model.message import Via
from bot.model.reply import Choice, Reply
from bot.store import audit
from bot.store.database import Database, Transaction
from config.text import fold
from games.turns import Refusal

SHOWN = 20
STREAM_ROOM = 320  # Characters for the entries, in a stream's chat.


class PurchaseQueue:
    """Handouts, and any roles that wait for their platform to be back."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        connections: Connections,
        checkout: Checkout,
        roles: RoleDelivery,
        alerts: Mapping[int, Alerts],
    ) -> None:
        self._alerts = alerts
        self._db = db
        self._clock = clock
        self._connections = connections
        self._checkout = checkout
        self._roles = roles

    def declare(self) -> tuple[Command, ...]:
        number = (Option("number", "The purchase's number in the queue", required=True),)

        return (
            Command("queue", "List the purchases that wait to be handed out", self.show),
            Command(
                "fulfil",
                "Mark a purchase as handed out",
                self.fulfil,
                options=number,
                aliases=("fulfill", "done"),
                needs_reply=False,
            ),
            Command(
                "refund",
                "Give a purchase's points back",
                self.refund,
                options=number,
                needs_reply=False,
            ),
            Command(
                "reopen",
                "Take back a fulfil or a refund, so that the purchase waits again",
                self.reopen,
                options=number,
                needs_reply=False,
            ),
        )

    async def show(self, call: Call) -> list[Reply]:
        words, waiting = call.words, await purchases.waiting(self._db, call.community.id)
        if not waiting:
            return [Reply(words("shop.queue.empty"))]
        on_stream = call.message.traits.on_stream
        entries = {p: self._entry(call, p) for p in waiting[: STREAM_PAGE if on_stream else SHOWN]}
        # No text is cut, since a mod has to act on it. Fewer are listed instead.
        while on_stream and len(entries) > 1 and len("".join(entries.values())) > STREAM_ROOM:
            entries.popitem()
        choices = tuple(
            Choice(entry, f"mod {action} {purchase.id}", menu=words(f"shop.queue.{action}"))
            for action in ("fulfil", "refund")
            for purchase, entry in entries.items()
            if action == "refund" or purchase.reward.kind is RewardKind.HANDOUT
        )
        text = "\n".join([words("shop.queue.title", count=len(waiting)), *entries.values()])
        hint = words("shop.queue.hint", number=str(waiting[0].id)) if call.works("mod") else ""
        # With `verbatim`, a command in a buyer's text is not respelled. Nor would the hint's be.
        has_text = any(purchase.text for purchase in entries)
        hint = "" if has_text and call.message.traits.buttons else hint
        return [Reply(text, hint, choices=choices, verbatim=has_text)]

    def _entry(self, call: Call, purchase: Purchase) -> str:
        words, community = call.words, call.community
        entry = words(
            "shop.queue.entry",
            number=str(purchase.id),
            reward=purchase.reward.name,
            name=purchase.buyer.name,
            platform=community.title_of(purchase.buyer.platform),
        )
        if not purchase.text:
            return entry
        if _is_public(call) and not self._alerts[community.id].filter.may_show(purchase):
            return words("shop.queue.with_hidden_text", entry=entry)
        return words("shop.queue.with_text", entry=entry, text=purchase.text)

    async def fulfil(self, call: Call) -> list[Reply]:
        purchase = await self._find(call)
        if purchase.reward.kind is RewardKind.ROLE:
            raise Refusal("shop.queue.role")
        async with self._db.transaction() as tx:
            purchase = await self._checkout.fulfil(tx, call.community, purchase)
            await self._record(tx, call, "mod fulfil", purchase)
        return self._done(call, purchase, outcome(call.community, purchase))

    async def refund(self, call: Call) -> list[Reply]:
        community, purchase = call.community, await self._find(call)
        member = purchase.member if purchase.reward.kind is RewardKind.ROLE else None
        async with self._roles.turn(community, member), self._db.transaction() as tx:
            purchase = await self._checkout.refund(tx, community, purchase)
            await self._record(tx, call, "mod refund", purchase)
        self._alerts[community.id].withdraw(refunded=purchase.id)
        if member:
            self._roles.wake(community)
        return self._done(call, purchase, outcome(community, purchase))

    async def reopen(self, call: Call) -> list[Reply]:
        number = _number(call)
        async with self._db.transaction() as tx:
            if not (closed := await purchases.find(tx, call.community.id, number)):
                raise Refusal("shop.reopen.unknown", number=str(number))
            purchase = await self._checkout.reopen(tx, call.community, closed)
            await self._record(tx, call, "mod reopen", purchase)
        text = call.words(
            f"shop.reopen.{closed.state}",
            number=str(number),
            reward=purchase.reward.name,
            name=purchase.buyer.name,
            count=purchase.reward.price,
        )
        return self._done(call, purchase, text)

    async def _find(self, call: Call) -> Purchase:
        number = _number(call)
        purchase = await purchases.find(self._db, call.community.id, number)
        if purchase is None or purchase.state is not PurchaseState.WAITING:
            raise Refusal("shop.queue.not_waiting", number=str(number))
        return purchase

    async def _record(self, tx: Transaction, call: Call, action: str, purchase: Purchase) -> None:
        entry = call.audit(action, f"#{purchase.id} {purchase.reward.name}", purchase.buyer)
        await audit.record(tx, call.community.id, entry, self._clock.now())

    def _done(self, call: Call, purchase: Purchase, text: str) -> list[Reply]:
        """The buyer is told too, unless they see the reply to the mod."""
        if not _is_public(call) or purchase.channel != call.message.channel:
            self._connections.say(call.community, purchase.channel, Reply(text, to=purchase.buyer))
        undo = Choice(call.words("shop.queue.undo"), f"mod reopen {purchase.id}")
        is_closed = purchase.state is not PurchaseState.WAITING
        # A slip in a menu is easily made. A role's refund can't be taken back.
        may_undo = is_closed and purchase.reward.kind is RewardKind.HANDOUT
        return [Reply(text, choices=(undo,) * (may_undo and call.is_click))]


def _is_public(call: Call) -> bool:
    message = call.message
    return not message.traits.private_replies or message.via in (Via.TYPED, Via.MENTION)


def _number(call: Call) -> int:
    if not (found := NUMBER.fullmatch(fold(without_courtesy(call.args)))):
        raise Refusal("shop.queue.usage")
    return int(found[1])
