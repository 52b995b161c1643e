"""The barrage's commands. Shots and steering are never answered in chat."""

import re
from collections.abc import Sequence

from bot.host.barrage import wording
from bot.host.command import Call, Command, Option
from bot.host.message import TYPED, Role
from bot.host.parse import plain
from bot.host.reply import Reply
from bot.model.players import Platform
from config.settings.tree import SETTINGS
from games.barrage.rockets import MAX_AIM, Aim, Nudge, Position
from games.turns import Refusal

_SIDEWAYS = 30  # Degrees, for `!aim left` and `!aim right`.
_AIMS = {"auto": Aim(None), "left": Aim(-_SIDEWAYS), "right": Aim(_SIDEWAYS), "up": Aim(0)}
_NUDGES = {
    "left": Nudge(right=-1),
    "right": Nudge(right=1),
    "up": Nudge(up=1),
    "down": Nudge(up=-1),
}

_URGING = {"now", "please", "pls", "go"}  # Any other word may be a length that we can't read.

_DASHES = str.maketrans("−–—‐‑º", "-----°")
_WORD = re.compile(r"[a-z]+")
_END = r"(?!\d|e[-+]?\d)"
_ANGLE = re.compile(rf"(?:(left|right) )?([-+]? ?(?:\d+(?:[.,]\d+)?|\.\d+)){_END}[° ]*(left\b)?")
# "12,5" is one number, but "70,20" is likelier to be two.
_SHARE = rf"([-+]? ?(?:\d+(?:\.\d+|,\d(?!\d))?|\.\d+)){_END}"
_POINT = re.compile(rf"{_SHARE}(?:[ %,;]+{_SHARE})?")
_SECONDS = re.compile(
    r"(\d+(?:\.\d+|,\d\d?)?) ?(s|secs?|seconds?|m|mins?|minutes?)?(?![\w:]|[.,]\d)"
)


def read_aim(args: str) -> Aim | None:
    text = _plain(args)
    if found := _ANGLE.match(text):
        degrees = _number(found[2])
        degrees = -abs(degrees) if "left" in (found[1], found[3]) else degrees
        return Aim(min(MAX_AIM, max(-MAX_AIM, degrees)))
    return _AIMS.get(_first_word(text))


def read_move(args: str) -> Position | Nudge | None:
    text = _plain(args)
    if found := _POINT.match(text):
        return Position(*(min(100, max(0, _number(part))) for part in found.groups() if part))
    return _NUDGES.get(_first_word(text))


def _plain(args: str) -> str:
    return " ".join(plain(args[:100].translate(_DASHES)).casefold().split())


def _first_word(text: str) -> str:
    return found[0] if (found := _WORD.match(text)) else ""


def _number(text: str) -> float:
    return float(text.replace(",", ".").replace(" ", ""))


def _fire(call: Call) -> Reply | None:
    message = call.message
    shot = call.host.barrages[message.community].fire(message.player)
    if message.via is TYPED:
        return None
    return Reply(call.words(f"barrage.fire.{shot}"), private=True)


def _aim(call: Call) -> None:
    if order := read_aim(call.args):
        call.host.barrages[call.community].steer(call.message.player, order)


def _move(call: Call) -> None:
    if order := read_move(call.args):
        call.host.barrages[call.community].steer(call.message.player, order)


async def _status(call: Call) -> Sequence[Reply]:
    return [Reply(call.host.barrages[call.community].status(), private=True)]


async def _me(call: Call) -> Sequence[Reply]:
    runner = call.host.barrages[call.community]
    score = await runner.score(call.community.people.as_one(call.message.player))
    paid, is_on = runner.report().ending is not None, runner.active and not runner.testing
    if score is None:
        text = call.words("barrage.me.not_yet" if is_on else "barrage.me.absent")
    elif paid and not score.hits:
        text = call.words("barrage.me.sorry")
    else:
        key = "barrage.me.won" if paid else "barrage.me.so_far"
        text = call.words(key, count=score.hits, points=score.points)
    return [Reply(text, private=True, to=call.message.player)]


async def _start(call: Call) -> Sequence[Reply]:
    community, channel = call.community, call.message.channel
    await call.host.barrages[community].start(_read_seconds(call.args), channel)
    lines = [] if call.host.screens[community].showing else [call.words("barrage.start.no_overlay")]
    if channel.platform is not Platform.TWITCH:  # There, the opening message says the rest.
        lines = [call.words("barrage.start.done"), *lines, *wording.warnings(community)]
    return [Reply(" ".join(lines), private=True)] if lines else []


async def _test(call: Call) -> Sequence[Reply]:
    await call.host.barrages[call.community].test()
    lines = [call.words("barrage.test.done")]
    if not call.host.screens[call.community].showing:
        lines.append(call.words("barrage.start.no_overlay"))
    return [Reply(" ".join(lines), private=True)]


def _read_seconds(args: str) -> float | None:
    text = _plain(args)
    if set(re.findall(r"\w+", text)) <= _URGING:
        return None
    limits = SETTINGS["barrage.duration"].range
    assert limits is not None
    if found := _SECONDS.match(text):
        seconds = _number(found[1]) * (60 if (found[2] or "").startswith("m") else 1)
        if limits[0] <= seconds <= limits[1]:
            return seconds
    raise Refusal("barrage.start.seconds", low=limits[0], high=limits[1])


async def _stop(call: Call) -> Sequence[Reply]:
    await call.host.barrages[call.community].stop()
    if call.message.channel.platform is Platform.TWITCH:
        return []  # The closing message says it.
    return [Reply(call.words("barrage.stop.done"), private=True)]


async def _panic(call: Call) -> Sequence[Reply]:
    # Whatever else a mod types in a hurry turns it on.
    on = _first_word(_plain(call.args)) != "off"
    call.detail = "on" if on else "off"
    call.host.barrages[call.community].panic(on)
    return [Reply(call.words("barrage.panic.on" if on else "barrage.panic.off"), private=True)]


COMMANDS = (
    Command(
        "fire",
        "Launch a volley at the gift.",
        reflex=_fire,
        aliases=("z",),
        private=True,
        needs_reply=False,
    ),
    Command(
        "aim",
        "Point your rocket by hand, for double points.",
        reflex=_aim,
        options=(Option("angle", "Degrees from -60 to 60, left, right or auto.", required=True),),
        slash=False,
        needs_reply=False,
    ),
    Command(
        "move",
        "Place your rocket.",
        reflex=_move,
        options=(
            Option("place", "left, right, up, down, or X and Y from 0 to 100.", required=True),
        ),
        slash=False,
        needs_reply=False,
    ),
    Command(
        "barrage",
        "Shoot the gift as it crosses the stream.",
        run=_status,
        private=True,
        actions=(
            Command(
                "status", "How the barrage stands, and when the next is.", _status, private=True
            ),
            Command("me", "Your hits and points in the latest barrage.", _me, private=True),
            Command(
                "start",
                "Start a barrage now.",
                _start,
                options=(Option("seconds", "Seconds that the gift takes to cross."),),
                role=Role.MOD,
                logged=True,
                private=True,
                needs_reply=False,
            ),
            Command(
                "test",
                "Try the overlay's picture and sound with a short barrage that pays nothing.",
                _test,
                role=Role.MOD,
                logged=True,
                private=True,
                needs_reply=False,
            ),
            Command(
                "stop",
                "Stop the barrage, and pay what was earned.",
                _stop,
                role=Role.MOD,
                logged=True,
                private=True,
                needs_reply=False,
            ),
        ),
    ),
)

PANIC = Command(
    "panic",
    "Take all viewers' text off the overlay at once.",
    _panic,
    options=(Option("state", "off brings it back.", complete=lambda *_: (("off", "off"),)),),
    role=Role.MOD,
    logged=True,
    private=True,
    needs_reply=False,
)
