"""`!fire`, which goes to whichever mode of event is on. It is never answered in chat."""

from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.model.command import Call, Command
from bot.model.message import TYPED
from bot.model.reply import Reply


def feature(events: Events) -> Feature:
    def fire(call: Call) -> Reply | None:
        message = call.message
        answer = events[message.community].play(message.player, call.args)
        if message.via is TYPED:
            return None
        return Reply(call.words(answer or "barrage.fire.no_event"), private=True)

    command = Command(
        "fire",
        "Launch a volley at the gift.",
        instant=fire,
        aliases=("z",),
        private=True,
        needs_reply=False,
        game="barrage",
    )
    return Feature([command])
