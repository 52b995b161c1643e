"""The commands that all event modes share. Shots and steering are never answered in chat."""

from dataclasses import replace

from bot.features.events.commands import GAME, EventCommands
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.overlay.feed import Overlays
from bot.model.command import Call, Command, Option
from bot.model.message import TYPED
from bot.model.reply import Reply


def feature(events: Events, overlays: Overlays) -> Feature:
    def play(call: Call) -> Reply | None:
        message = call.message
        answer = events[message.community].play(message.player, call.args)
        if message.via is TYPED:
            return None
        return Reply(call.words(answer or "barrage.fire.no_event"), private=True)

    joins = "Join the event that is on."
    angle = Option("angle", "Degrees from -60 to 60, left, right or auto.", required=True)
    place = Option("place", "left, right, up, down, or X and Y from 0 to 100.", required=True)
    fire = Command(
        "fire",
        "Shoot in an event.",
        instant=play,
        options=(
            Option("weapon", "laser or bomb. Without one, a volley.", words=("laser", "bomb")),
            Option("team", "In a tug: red or blue.", words=("red", "blue")),
        ),
        aliases=("z",),
        private=True,
        needs_reply=False,
        game=GAME,
    )
    return Feature(
        [
            fire,
            replace(
                fire, name="play", about=joins, options=(), aliases=(), slash=False, yields=True
            ),
            order_command(events, "aim", "Point your rocket by hand, for double points.", angle),
            order_command(events, "move", "Place your rocket.", place),
            EventCommands(events, overlays).declare("The games that all of chat plays together."),
        ]
    )


def order_command(events: Events, name: str, about: str, *options: Option) -> Command:
    """One that goes to the `order` of the mode that is on."""

    def order(call: Call) -> Reply | None:
        answer = events[call.community].order(call.message.player, name, call.args)
        is_shown = call.message.via is not TYPED
        return Reply(call.words(answer), private=True) if answer and is_shown else None

    return Command(
        name, about, instant=order, options=options, slash=False, needs_reply=False, game=GAME
    )
