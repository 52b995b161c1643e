"""The API's routes for what happens in a bridged chat besides its messages."""

from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, WithJsonSchema, model_validator

from bot.adapters.web.answers import OkAnswer
from bot.adapters.web.body import JsonBody
from bot.adapters.web.bridged_chat import BridgedChats, repeat_key
from bot.adapters.web.endpoints import Endpoint
from bot.adapters.web.inputs import MessageId, PlatformName, Source, Text, UserId, choice, player_of
from bot.adapters.web.json_schema import COMPONENT
from bot.adapters.web.routes import Caller
from bot.host.inbox import Inbox
from bot.model.community import Place
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import API
from bot.model.support import GiftedSubs, Raid, Sub, Support, Tip
from bot.model.tokens import Access

MAX_AMOUNT = 1_000_000_000

_PLATFORM = f"The platform of the user. Any but {API} needs the control token."


def _amount(amount: float) -> float:
    if not 0 <= amount <= MAX_AMOUNT:
        raise ValueError(f"must be from 0 to {MAX_AMOUNT:,}.")
    return amount


Amount = Annotated[
    float,
    AfterValidator(_amount),
    WithJsonSchema({"type": "number", "minimum": 0, "maximum": MAX_AMOUNT}),
]


class ModerationBody(JsonBody, json_schema_extra={COMPONENT: "Moderation"}):
    example: ClassVar = {"action": "delete", "id": "m17", "source": "tiktok"}

    action: Annotated[Text, *choice("delete", "ban", "clear")]
    id: MessageId | None = Field(default=None, description="For delete: the message's id.")
    user: UserId | None = Field(default=None, description="For ban: who is banned or timed out.")
    source: Source | None = Field(
        default=None, description="Keeps a delete or a clear to the chat with this label."
    )
    platform: PlatformName | None = Field(default=API, description=_PLATFORM)

    @model_validator(mode="after")
    def _has_its_target(self) -> Self:
        if self.action == "delete" and not self.id:
            raise ValueError("A delete needs 'id': the one that was sent with the message.")
        if self.action == "ban" and not self.user:
            raise ValueError("A ban needs 'user': the one that was sent with their messages.")
        if self.action == "clear" and (self.id or self.user):
            raise ValueError("A clear is for a whole chat. For less, use delete or ban.")
        return self


class SupportBody(JsonBody, json_schema_extra={COMPONENT: "Support"}):
    example: ClassVar = {"kind": "raid", "user": "ann", "name": "Ann", "amount": 25}

    kind: Annotated[Text, *choice("raid", "sub", "gift", "tip")]
    user: UserId | None = Field(default=None, description="Who gave it, if that is known.")
    name: Text | None = Field(default=None, description="The name to show; user by default.")
    amount: Amount | None = Field(
        default=None,
        description="A raid's viewers, the subs in a gift (1 by default), "
        "or a tip in the platform's own unit, rounded down.",
    )
    id: MessageId | None = Field(default=None, description="With it, a repeat counts once.")
    source: Source | None = Field(default=None, description="The label of the chat.")
    platform: PlatformName | None = Field(default=API, description=_PLATFORM)

    @model_validator(mode="after")
    def _has_its_amount(self) -> Self:
        if self.amount is None and self.kind in ("raid", "tip"):
            raise ValueError(f"A {self.kind} needs 'amount', a number such as 25.")
        if self.kind != "tip" and (self.amount or 0) % 1:
            raise ValueError(f"The 'amount' of a {self.kind} must be a whole number.")
        return self

    def support(self) -> Support:
        who = player_of(self.platform, self.user, self.name, self.source) if self.user else None
        amount = 1 if self.amount is None else int(self.amount)
        if self.kind == "sub":
            return Sub(who)
        kinds: dict[str, type[Raid | GiftedSubs | Tip]] = {
            "raid": Raid,
            "gift": GiftedSubs,
            "tip": Tip,
        }
        return kinds[self.kind](amount, who)


class BridgeApi:
    def __init__(self, inbox: Inbox, bridged: BridgedChats) -> None:
        self._inbox = inbox
        self._bridged = bridged
        self.endpoints = (
            Endpoint(
                "POST",
                "/api/v1/moderation",
                Access.BRIDGE,
                self._moderation,
                name="moderation",
                summary="Take a message, a user's text or a whole chat off the overlay",
                gives="It is off, or was never on.",
            ),
            Endpoint(
                "POST",
                "/api/v1/support",
                Access.BRIDGE,
                self._support,
                name="support",
                summary="Tell of a raid, a sub, a gift of subs or a tip",
                gives="It was taken. The settings say whether it starts an event.",
            ),
        )

    async def _moderation(self, caller: Caller, body: ModerationBody) -> OkAnswer:
        caller.may_claim(platform := body.platform or API)
        community, source = caller.community, body.source or ""
        bridged = community.places[API]
        if body.action == "clear":
            is_for_all = caller.access is Access.CONTROL and not source
            self._inbox.moderate(bridged, Cleared(None if is_for_all else source))
        elif body.action == "delete" and body.id:
            self._inbox.moderate(bridged, Deleted(body.id, source))
        elif body.user:
            self._inbox.moderate(Place(community, platform, bridged.id), Banned(body.user))
        return OkAnswer(status="ok")

    async def _support(self, caller: Caller, body: SupportBody) -> OkAnswer:
        caller.may_claim(body.platform or API)
        chat, support = self._bridged[caller.community], body.support()
        if not body.id or chat.is_new(repeat_key(body.source, body.id, body.kind, support)):
            self._inbox.support(chat.place, support)
        return OkAnswer(status="ok")
