"""The barrage's commands. Steering is never answered in chat."""

from bot.features.barrage.report import BARRAGE
from bot.features.barrage.typed import read_aim, read_move, read_seconds
from bot.host.events.announcements import chat_warnings
from bot.host.events.mode import Phase
from bot.host.events.runners import Events
from bot.host.overlay.feed import Overlays
from bot.model.command import Call, Command, Handler, InstantHandler, Option
from bot.model.message import Role
from bot.model.reply import Reply


class BarrageCommands:
    def __init__(self, events: Events, overlays: Overlays) -> None:
        self._events = events
        self._overlays = overlays

    def declare(self) -> tuple[Command, ...]:
        angle = Option("angle", "Degrees from -60 to 60, left, right or auto.", required=True)
        place = Option("place", "left, right, up, down, or X and Y from 0 to 100.", required=True)
        seconds = Option("seconds", "Seconds that the gift takes to cross.")
        test = "Try the overlay's picture and sound with a short barrage that pays nothing."
        actions = (
            Command(
                "status",
                "How the barrage stands, and when the next is.",
                self._status,
                private=True,
            ),
            Command("me", "Your hits and points in the latest barrage.", self._me, private=True),
            _for_mods("start", "Start a barrage now.", self._start, seconds),
            _for_mods("test", test, self._test),
            _for_mods("stop", "Stop the barrage, and pay what was earned.", self._stop),
        )
        about = "Shoot the gift as it crosses the stream."
        return (
            _steering("aim", "Point your rocket by hand, for double points.", self._aim, angle),
            _steering("move", "Place your rocket.", self._move, place),
            Command("barrage", about, self._status, private=True, actions=actions),
        )

    def _aim(self, call: Call) -> None:
        if order := read_aim(call.args):
            self._events[call.community].order(call.message.player, order)

    def _move(self, call: Call) -> None:
        if order := read_move(call.args):
            self._events[call.community].order(call.message.player, order)

    async def _status(self, call: Call) -> list[Reply]:
        return [Reply(self._events[call.community].status(), private=True)]

    async def _me(self, call: Call) -> list[Reply]:
        runner = self._events[call.community]
        mine = await runner.score(call.community.people.as_one(call.message.player), BARRAGE)
        phase = report.phase if (report := runner.report(BARRAGE)) else Phase.IDLE
        if mine is None:
            is_on = phase in (Phase.COUNTDOWN, Phase.RUNNING)
            text = call.words("barrage.me.not_yet" if is_on else "barrage.me.absent")
        elif phase is Phase.ENDED and not mine.score:
            text = call.words("barrage.me.sorry")
        else:
            key = "barrage.me.won" if phase is Phase.ENDED else "barrage.me.so_far"
            text = call.words(key, count=mine.score, points=mine.points)
        return [Reply(text, private=True, to=call.message.player)]

    async def _start(self, call: Call) -> list[Reply]:
        community, message = call.community, call.message
        await self._events[community].start(BARRAGE, read_seconds(call.args), message.channel)
        lines = self._unseen(call)
        if message.traits.private_replies:  # Else the opening message says the rest.
            lines = [call.words("barrage.start.done"), *lines, *chat_warnings(community)]
        return [Reply(" ".join(lines), private=True)] if lines else []

    async def _test(self, call: Call) -> list[Reply]:
        await self._events[call.community].test(BARRAGE)
        return [
            Reply(" ".join([call.words("barrage.test.done"), *self._unseen(call)]), private=True)
        ]

    async def _stop(self, call: Call) -> list[Reply]:
        await self._events[call.community].stop()
        if not call.message.traits.private_replies:
            return []  # The closing message says it.
        return [Reply(call.words("barrage.stop.done"), private=True)]

    def _unseen(self, call: Call) -> list[str]:
        is_showing = self._overlays[call.community].showing
        return [] if is_showing else [call.words("barrage.start.no_overlay")]


def _steering(name: str, about: str, steer: InstantHandler, option: Option) -> Command:
    return Command(name, about, instant=steer, options=(option,), slash=False, needs_reply=False)


def _for_mods(name: str, about: str, run: Handler, *options: Option) -> Command:
    return Command(
        name,
        about,
        run,
        options=options,
        role=Role.MOD,
        logged=True,
        private=True,
        needs_reply=False,
    )
