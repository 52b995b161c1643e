"""`!event`, and `!barrage`, which is the same for one mode."""

import re

from bot.host.events.announcements import chat_warnings
from bot.host.events.mode import EventMode, Phase
from bot.host.events.runners import Events
from bot.host.overlay.feed import Overlays
from bot.model.command import Call, Command, Handler, Option, one_of
from bot.model.message import Role
from bot.model.reply import Reply
from config.text import fold
from games.events import STOPPED
from games.turns import Refusal

GAME = "barrage"  # Its `channels` setting is for every mode.

_URGING = {"now", "please", "pls", "go"}  # Any other word may be a length that we can't read.
_SECONDS = re.compile(
    r"(?:for )?(\d+(?:\.\d+|,\d\d?)?) ?(s|secs?|seconds?|m|mins?|minutes?)?(?![\w:]|[.,]\d)"
)


class EventCommands:
    def __init__(self, events: Events, overlays: Overlays, mode: str | None = None) -> None:
        self._events = events
        self._overlays = overlays
        self._mode = mode

    def declare(self, about: str) -> Command:
        what, modes = self._mode or "event", self._events.modes
        which = Option(
            "mode", "Which event. Without one, the next in turn.", complete=one_of(modes)
        )
        mode = () if self._mode else (which,)
        seconds = Option("seconds", "How long it lasts.")
        status = f"How the {what} stands, and when the next is."
        test = f"Try the overlay's picture and sound with a short {what} that pays nothing."
        actions = (
            Command("status", status, self._status, private=True),
            Command(
                "me", f"How you did in the latest {what}.", self._me, private=True, on_screen=True
            ),
            _for_mods("start", f"Start the next {what} now.", self._start, *mode, seconds),
            _for_mods("test", test, self._test, *mode),
            _for_mods("stop", "Stop the event, and pay what was earned.", self._stop),
        )
        return Command(
            what,
            about,
            self._status,
            private=True,
            actions=actions,
            game=GAME,
            yields=not self._mode,
        )

    async def _status(self, call: Call) -> list[Reply]:
        if call.message.role >= Role.MOD and _words(call.args):  # Such as "!event boss".
            raise self._which_mode()
        return [Reply(self._events[call.community].status(call.message.channel), private=True)]

    async def _me(self, call: Call) -> list[Reply]:
        runner, words = self._events[call.community], call.words
        player, report = call.community.plays_as(call.message.player), runner.report(self._mode)
        mode = report and self._events.modes.get(report.mode)
        if report and mode and (mine := await runner.score(player, mode.name)):
            text = mode.mine(mine, report, words)
            if await runner.history.is_at_cap(player, mine, report):
                most = call.community.settings.event.break_points
                text += f" {words('event.break.you_capped', count=most)}"
            if not call.community.earns(player):
                text += f" {words('answer.for_fun')}"
        elif report and report.ending == STOPPED:  # A crash keeps only those who had scored.
            text = words("event.me.stopped")
        else:
            is_on = report and report.phase in (Phase.COUNTDOWN, Phase.RUNNING)
            area = self._mode or "event"
            text = words(f"{area}.me.not_yet" if is_on else f"{area}.me.absent")
        return [Reply(text, private=True, to=call.message.player)]

    async def _start(self, call: Call) -> list[Reply]:
        community, message = call.community, call.message
        mode, rest = self._read_mode(call.args)
        seconds = self._read_seconds(mode, rest) if mode else None
        await self._events[community].start(mode.name if mode else None, seconds, message.channel)
        call.detail = "" if self._mode or not mode else mode.name
        lines = [] if message.traits.shows_events else self._unseen(call)
        if message.traits.private_replies:  # Else the opening message says the rest.
            done = call.words(f"{self._mode or 'event'}.start.done")
            lines = [done, *lines, *chat_warnings(community)]
        return [Reply(" ".join(lines), private=True)] if lines else []

    async def _test(self, call: Call) -> list[Reply]:
        mode, _ = self._read_mode(call.args)
        await self._events[call.community].test(mode.name if mode else GAME)
        lines = [call.words("barrage.test.done"), *self._unseen(call)]
        return [Reply(" ".join(lines), private=True)]

    async def _stop(self, call: Call) -> list[Reply]:
        await self._events[call.community].stop()
        # Where nothing is private, the closing message says that it was stopped.
        lines = [call.words("barrage.stop.done")] * call.message.traits.private_replies
        if self._overlays[call.community].screen.in_break:
            lines.append(call.words("event.break.goes_on"))
        return [Reply(" ".join(lines), private=True)] if lines else []

    def _read_mode(self, args: str) -> tuple[EventMode | None, str]:
        modes, text = self._events.modes, fold(args[:100])
        found = re.match(r"\W*(?:(?:an?|the) )?([^\W\d]+)[\s,:]*", text)
        if found and found[1] == "giveaway":
            raise Refusal("event.start.giveaway")
        if self._mode and not (found and found[1] in modes):
            return modes[self._mode], text
        if not _words(text):
            return None, ""
        if not found or found[1] not in modes:
            raise self._which_mode()
        if self._mode not in (None, found[1]):
            raise Refusal("event.start.other", mode=found[1])
        return modes[found[1]], text[found.end() :]

    def _read_seconds(self, mode: EventMode, text: str) -> float | None:
        if not _words(text):
            return None
        low, high = mode.seconds
        if (found := _SECONDS.match(text)) and not _words(text[found.end() :]):
            unit = 60 if (found[2] or "").startswith("m") else 1
            if low <= (seconds := float(found[1].replace(",", ".")) * unit) <= high:
                return seconds
        if self._mode:
            raise Refusal("barrage.start.seconds", low=low, high=high)
        raise Refusal("event.start.seconds", low=low, high=high, mode=mode.name)

    def _which_mode(self) -> Refusal:
        return Refusal("event.start.mode", modes=", ".join(self._events.modes))

    def _unseen(self, call: Call) -> list[str]:
        is_showing = self._overlays[call.community].showing
        return [] if is_showing else [call.words("barrage.start.no_overlay")]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text[:100]))) - _URGING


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
