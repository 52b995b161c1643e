"""`!brb`. The break itself is run by `bot/host/breaks`."""

from bot.host.breaks.runners import Breaks
from bot.host.feature import Feature
from bot.host.overlay.feed import Overlays
from bot.host.parse import without_courtesy
from bot.model.command import Call, Command, Option, one_of
from bot.model.message import Role
from bot.model.reply import Reply
from config.text import fold
from games.turns import Refusal

_ON, _OFF = ("", "on", "start"), ("off", "stop", "end")


def feature(breaks: Breaks, overlays: Overlays) -> Feature:
    async def brb(call: Call) -> list[Reply]:
        runner, said = breaks[call.community], fold(without_courtesy(call.args))
        if said in _ON:
            if not await runner.start(call.message.channel):
                raise Refusal("event.break.already")
            call.detail, keys = "on", ["event.break.on"]
            keys += ["barrage.start.no_overlay"] * (not overlays[call.community].showing)
        elif said in _OFF:
            if not await runner.stop():
                raise Refusal("event.break.none")
            call.detail = "off"
            keys = ["event.break.off_later" if runner.has_game else "event.break.off"]
        else:  # Such as a mod's own "!brb getting tea".
            raise Refusal("event.break.on_or_off")
        return [Reply(" ".join(map(call.words, keys)))]

    state = Option("state", "off ends the break.", complete=one_of(["off"]))
    command = Command(
        "brb",
        "Run events and crowd games one after another while the streamer is away",
        brb,
        options=(state,),
        role=Role.MOD,
        private=True,
        needs_reply=False,
        logged=True,
        quiet=True,
        yields=True,
    )
    return Feature([command])
