"""`!giveaway`."""

import secrets

from bot.features.events.commands import GAME
from bot.features.race.announcements import entry_command, shown_prize
from bot.features.race.winners import RACE, SavedGiveaway, last_giveaway, pass_on
from bot.host.clock import Clock
from bot.host.events.mode import EventReport, Phase
from bot.host.events.roster import Roster
from bot.host.events.runners import Events
from bot.host.on_air.filter import clean
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.parse import without_courtesy
from bot.model.command import Call, Command, Option
from bot.model.message import Role
from bot.model.names import chat_of
from bot.model.players import Player
from bot.model.reply import Reply
from bot.store.database import Database
from games.events import PRIZE
from games.race.giveaway import Giveaway
from games.race.rules import RaceEnding
from games.turns import Refusal

MAX_PRIZE = 60  # Characters.
SETTLES = 5  # Seconds after passing it on, so that two mods at once don't skip somebody.


class GiveawayCommands:
    def __init__(
        self, db: Database, clock: Clock, events: Events, on_air: OnAirs, overlays: Overlays
    ) -> None:
        self._db = db
        self._clock = clock
        self._events = events
        self._on_air = on_air
        self._overlays = overlays

    def declare(self) -> Command:
        prize = Option("prize", "What the winner gets.", required=True)
        actions = (
            Command("status", "How the giveaway stands, or who won.", self._status, private=True),
            Command(
                "start",
                "Start a race for a prize.",
                self._start,
                options=(prize,),
                role=Role.MOD,
                logged=True,
                needs_reply=False,
                private=True,
            ),
            Command("next", "Pass the prize to the runner-up.", self._next, role=Role.MOD),
        )
        about = "A race for a prize, free to enter."
        return Command("giveaway", about, self._status, actions=actions, game=GAME, yields=True)

    async def _start(self, call: Call) -> list[Reply]:
        community, message, prize = call.community, call.message, clean(call.args)
        if not 0 < len(prize) <= MAX_PRIZE:
            raise Refusal("giveaway.start.prize", most=MAX_PRIZE)
        if not self._on_air[community].is_fit(prize):
            raise Refusal("giveaway.start.unfit")
        giveaway = Giveaway(prize, secrets.token_hex(16))
        await self._events[community].start(RACE, None, message.channel, giveaway)
        call.detail = prize
        lines = [call.words("giveaway.start.done")] * message.traits.private_replies
        is_seen = self._overlays[community].showing or message.traits.shows_events
        lines += [call.words("barrage.start.no_overlay")] * (not is_seen)
        return [Reply(" ".join(lines))] if lines else []

    async def _next(self, call: Call) -> list[Reply]:
        community, now = call.community, self._clock.now()
        if self._running(call):
            raise Refusal("giveaway.next.running")
        async with self._db.transaction() as tx:
            last = await last_giveaway(tx, community.id)
            if not (last and last.place):
                raise Refusal("giveaway.next.no_winner")
            if last.passed_at is not None and 0 <= now - last.passed_at < SETTLES:
                raise Refusal("giveaway.next.just_passed")
            if not (place := await pass_on(tx, community, last, call.message.player, now)):
                raise Refusal("giveaway.next.nobody")
        return [Reply(self._holder(call, last, place, is_private=False))]

    async def _status(self, call: Call) -> list[Reply]:
        words, message = call.words, call.message
        is_mod = message.role >= Role.MOD
        if is_mod and without_courtesy(call.args):  # Such as "!giveaway stop".
            raise Refusal("giveaway.which")
        if report := self._running(call):
            details = report.details
            lines = [
                words(
                    "giveaway.status.on",
                    prize=self._prize(call, str(details[PRIZE])),
                    count=report.players,
                ),
                words(
                    "giveaway.status.open" if details["open"] else "giveaway.status.closed",
                    command=entry_command(call.community),
                ),
                words("giveaway.hash", hash=details["hash"]),
            ]
        elif last := await last_giveaway(self._db, call.community.id):
            if last.place:
                lines = [self._holder(call, last, last.place, message.traits.private_replies)]
            else:
                ending = RaceEnding.EMPTY if last.ending == RaceEnding.EMPTY else RaceEnding.STOPPED
                lines = [words(f"giveaway.closing.{ending}", prize=self._prize(call, last.prize))]
            lines += [words("giveaway.seed", seed=last.seed)] * bool(last.seed)
            lines.append(words("giveaway.hash", hash=last.hash))
        else:
            lines = [words("giveaway.status.none"), *[words("giveaway.which")] * is_mod]
        return [Reply(" ".join(lines), private=True)]

    def _running(self, call: Call) -> EventReport | None:
        report = self._events[call.community].report(RACE)
        return (
            report
            if report and report.phase is not Phase.ENDED and PRIZE in report.details
            else None
        )

    def _holder(self, call: Call, giveaway: SavedGiveaway, place: int, is_private: bool) -> str:
        """A name that may not go on air is told only to a mod, and only in private."""
        words, player, is_hidden = call.words, giveaway.best.get(place), False
        name = self._on_air_name(call, player) if player else words("table.forgotten")
        if player and call.message.role >= Role.MOD:
            is_hidden = not is_private and name == words("barrage.nameless")
            if is_private:
                where = call.community.title_of(chat_of(player))
                name = words(
                    "giveaway.account",
                    name=player.name,
                    login=player.login or player.id,
                    platform=where,
                )
        key = "giveaway.closing.won" if place == 1 else "giveaway.status.passed"
        line = words(key, prize=self._prize(call, giveaway.prize), name=name, place=place)
        return " ".join([line, *[words("giveaway.status.hidden")] * is_hidden])

    def _on_air_name(self, call: Call, player: Player) -> str:
        roster = Roster(call.community, self._on_air[call.community], since=0)
        roster.add(player)
        name = roster.marked(0)
        is_hidden = name.display == call.words("barrage.nameless")
        return name.display if is_hidden else name.in_full

    def _prize(self, call: Call, prize: str) -> str:
        return shown_prize(prize, self._on_air[call.community], call.words)
