"""The HTTP API. `docs/api.md` describes it, and what is described there can never change."""

import asyncio
import string
from dataclasses import asdict, replace

from bot.adapters.web import BRIDGED
from bot.adapters.web.answers import (
    BarrageAnswer,
    ChatAnswer,
    ConnectionAnswer,
    EventAnswer,
    MessagesAnswer,
    OverlayAnswer,
    PlayerAnswer,
    PointsAnswer,
    StatusAnswer,
)
from bot.adapters.web.bridged_chat import BridgedChats
from bot.adapters.web.endpoints import Endpoint
from bot.adapters.web.errors import Rejection
from bot.adapters.web.inputs import ChatBody, MessagesParams, RichParams, UserParams
from bot.adapters.web.media import Media
from bot.adapters.web.replies import MAX_MESSAGES, ApiReply, ApiSender, Json
from bot.adapters.web.routes import Caller
from bot.features.barrage.report import barrage_report
from bot.features.progress.profile import profile_of
from bot.host.addresses import Addresses
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.events.mode import EventReport, Phase
from bot.host.events.payout import PLACES_KEPT
from bot.host.events.runners import Events
from bot.host.inbox import Inbox
from bot.host.overlay.feed import Overlays
from bot.model.community import Community
from bot.model.message import Message, Role, Ticket, Via
from bot.model.players import API, API_CHANNEL, Player
from bot.model.reply import Reply
from bot.model.tokens import Access
from bot.store.accounts import saved_player
from bot.store.database import Database
from bot.store.wallets import balance
from config.words import Words


class Api:
    def __init__(
        self,
        inbox: Inbox,
        bridged: BridgedChats,
        db: Database,
        clock: Clock,
        media: Media,
        addresses: Addresses,
        connections: Connections,
        overlays: Overlays,
        events: Events,
    ) -> None:
        self._inbox = inbox
        self._bridged = bridged
        self._db = db
        self._clock = clock
        self._media = media
        self._addresses = addresses
        self._connections = connections
        self._overlays = overlays
        self._events = events
        self.sender = ApiSender(media, clock)
        self.endpoints = (
            Endpoint(
                "GET",
                "/api/v1/status",
                Access.BRIDGE,
                self._status,
                name="status",
                summary="The overlay's address and the state of each platform",
                gives="How things stand.",
            ),
            Endpoint(
                "POST",
                "/api/v1/chat",
                Access.BRIDGE,
                self._chat,
                name="chat",
                summary="Send one chat message",
                gives="The replies. Ordinary chat and shots get none, "
                "and a refused command gets a private one.",
                more_errors=(429,),
            ),
            Endpoint(
                "GET",
                "/api/v1/messages",
                Access.BRIDGE,
                self._messages,
                name="messages",
                summary="What Chatcade has said unasked",
                gives="Time-outs and announcements, oldest first. "
                f"The last {MAX_MESSAGES} are kept.",
            ),
            Endpoint(
                "GET",
                "/api/v1/barrage",
                Access.BRIDGE,
                self._barrage,
                name="barrage",
                summary="The current or the last barrage",
                gives="How it stands. A test event never shows here.",
            ),
            Endpoint(
                "GET",
                "/api/v1/event",
                Access.BRIDGE,
                self._event,
                name="event",
                summary="The current or the last event of any mode",
                gives="How it stands. A test event never shows here.",
            ),
            Endpoint(
                "GET",
                "/api/v1/points/{user:[^/]+}",
                Access.BRIDGE,
                self._points,
                name="points",
                summary="An API user's points",
                gives="The balance; 0 for an unknown user.",
            ),
            Endpoint(
                "GET",
                "/api/v1/players/{user:[^/]+}",
                Access.BRIDGE,
                self._player,
                name="player",
                summary="An API user's progress",
                gives="That of their wallet. An unknown user is at level 1, with nothing.",
            ),
        )

    async def _status(self, caller: Caller, params: RichParams) -> StatusAnswer:
        community, in_control = caller.community, caller.access is Access.CONTROL
        status = StatusAnswer(overlay_url=self._addresses.overlay(community), platforms={})
        for platform, health in self._connections.status(community).items():
            status.platforms[platform] = connection = ConnectionAnswer(state=health.state)
            if in_control:
                connection.detail = health.detail
        if params.rich and in_control:
            overlay = self._overlays[community]
            status.overlay = OverlayAnswer(pages=overlay.pages, showing=overlay.showing)
        return status

    async def _chat(self, caller: Caller, params: RichParams, body: ChatBody) -> ChatAnswer:
        player, role = body.player(), body.claimed_role()
        if caller.access is not Access.CONTROL and role is not Role.VIEWER:
            raise Rejection(403, f"Only the control token may claim the role '{body.role}'.")
        caller.may_claim(player.platform)
        text, via, ticket = body.text, Via.TYPED, None
        if body.table:
            text, via = _as_declared(text, caller.community.words), Via.BUTTON
            ticket = Ticket(body.table.id, body.table.move)
        player = await self._as_known(caller.community, player)
        channel = API_CHANNEL if caller.access is Access.CONTROL else BRIDGED
        message = Message(caller.community, channel, player, role, text, via, ticket, body.id)
        replies: list[Reply] = []
        if channel == BRIDGED or body.id or body.source:
            replies = await self._bridged[caller.community].ask(message)
        elif job := self._inbox.receive(message):
            # Shielded: a move that has begun is finished, whatever becomes of the request.
            replies = await asyncio.shield(job)
        given = [self._fields(caller, ApiReply.of(each, self._media), params) for each in replies]
        return ChatAnswer.model_validate({"replies": given})

    async def _as_known(self, community: Community, player: Player) -> Player:
        """A call has no login, and may have no name: neither may wipe what the platform said."""
        if player.platform == API:
            return player
        known = await saved_player(self._db, community.id, player) or player
        name = known.name if player.name == player.id else player.name
        return replace(known, name=name, source=player.source)

    async def _messages(self, caller: Caller, params: MessagesParams) -> MessagesAnswer:
        replies = [
            {"id": number} | self._fields(caller, reply, params)
            for number, reply in self.sender.after(caller.community, params.after)
        ]
        return MessagesAnswer.model_validate({"replies": replies})

    async def _barrage(self, caller: Caller) -> BarrageAnswer:
        return BarrageAnswer.model_validate(asdict(barrage_report(self._events[caller.community])))

    async def _event(self, caller: Caller) -> EventAnswer:
        runner = self._events[caller.community]
        event = runner.report() or EventReport("", Phase.IDLE, None, 0, 0, {}, {})
        return EventAnswer.model_validate(
            {
                "mode": event.mode or None,
                "phase": Phase.RUNNING if event.phase is Phase.PAYING else event.phase,
                "ending": event.ending,
                "heat": event.details.get("heat", 0),
                "target": event.details.get("target"),
                "twist": event.details.get("twist"),
                "players": event.players,
                "paid": event.paid,
                "winners": await runner.winners(PLACES_KEPT) if event.phase is Phase.ENDED else [],
            }
        )

    async def _player(self, caller: Caller, params: UserParams) -> PlayerAnswer:
        player = Player(API, params.user, params.user)
        mine = await profile_of(self._db, caller.community, player, self._clock.now())
        return PlayerAnswer(
            points=mine.points,
            earned=mine.earned,
            xp=mine.progress.xp,
            level=mine.progress.level,
            rank=mine.rank,
            streak=mine.streak,
        )

    async def _points(self, caller: Caller, params: UserParams) -> PointsAnswer:
        player = Player(API, params.user, params.user)
        return PointsAnswer(points=await balance(self._db, caller.community.id, player))

    def _fields(self, caller: Caller, reply: ApiReply, params: RichParams | MessagesParams) -> Json:
        # The address that the caller used is one that the caller can reach. It has been checked.
        address = self._addresses.public_url or f"http://{caller.request.host}"
        return reply.fields(address.rstrip("/"), caller.community.words, rich=bool(params.rich))


def _as_declared(command: str, words: Words) -> str:
    """A choice's command is given out as it is typed, but the host knows buttons by our names."""
    # Any prefix: it may have changed since the board was shown.
    word, space, args = command.lstrip(string.punctuation).partition(" ")
    declared = next((old for old in words.renames if words.renamed(old) == word), word)
    return f"{declared}{space}{args}"
