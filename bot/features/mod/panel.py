"""`/mod panel`: a private message whose buttons are the mods' commands.

It is redrawn only after a click, so it may be out of date. That is why no button is a toggle or
is ever greyed out: each says what it does, and keeps its place.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from bot.features.race.giveaway import MAX_PRIZE
from bot.features.shop import purchases
from bot.host.events.mode import mode_title
from bot.host.events.runners import Events
from bot.host.tables.runner import TableRunner
from bot.model.command import Call, Command
from bot.model.message import PANEL, Via
from bot.model.reply import Board, Choice, Form, Look, Reply
from bot.store import bans
from bot.store.database import Database
from config.words import Words
from games.turns import Refusal

LISTED = 25  # As many as a menu holds.
# The command that each form's answer goes to, and the most characters in that answer.
_FORMS = {
    "giveaway": ("giveaway start", MAX_PRIZE),
    "bar": ("mod bar", 100),
    "unbar": ("mod unbar", 100),
    "block": ("mod block", 500),
    "unblock": ("mod unblock", 500),
}
# Each button's line of the catalogue, its command and its look. The menu is in the second row.
_ROWS = {
    0: (
        ("panic", "mod panic", Look.DANGER),
        ("end_panic", "mod panic off", Look.PLAIN),
        ("refresh", "mod panel", Look.MAIN),
    ),
    2: (
        ("stop_event", "mod panel stop event", Look.PLAIN),
        ("stop_crowd", "mod panel stop crowd", Look.PLAIN),
        ("giveaway", "mod panel form giveaway", Look.PLAIN),
    ),
    3: (
        ("break", "brb", Look.PLAIN),
        ("end_break", "brb off", Look.PLAIN),
        ("pause", "mod pause", Look.PLAIN),
        ("resume", "mod resume", Look.PLAIN),
    ),
    4: (
        ("queue", "mod queue", Look.PLAIN),
        ("bar", "mod panel form bar", Look.PLAIN),
        ("unbar", "mod panel list unbar", Look.PLAIN),
        ("block", "mod panel form block", Look.PLAIN),
        ("unblock", "mod panel list unblock", Look.PLAIN),
    ),
}


class _Running(NamedTuple):
    title: str
    id: str
    stop: str  # The command that stops it.


class Panel:
    def __init__(self, db: Database, tables: TableRunner, events: Events) -> None:
        self._db = db
        self._tables = tables
        self._events = events
        self._revisions = count()

    def declare(self) -> Command:
        return Command("panel", "Run the show from buttons that only you see", self._answer)

    def stands_for(self, call: Call) -> str | None:
        """A yes to "Stop it?". An old question must not stop whatever has started since."""
        match call.args.split():
            case ["panel", "stop", what, key] if call.message.ticket == PANEL:
                on = self._running(call, what)
                return on.stop if on and on.id == key else None
        return None

    async def _answer(self, call: Call) -> list[Reply]:
        message, words = call.message, call.words
        if not (message.traits.buttons and message.traits.private_replies):
            raise Refusal("mod.panel.elsewhere")
        if message.via in (Via.TYPED, Via.MENTION):  # Only a click can be answered in private.
            button = Choice(words("mod.panel.open"), "mod panel", Look.MAIN)
            return [Reply(words("mod.panel.press"), choices=(button,))]
        match call.args.split():
            case ["form", name] if name in _FORMS:
                title, question = (words(f"mod.panel.{name}.{part}") for part in ("title", "asks"))
                form = Form(title, question, *_FORMS[name])
                return [Reply(words("mod.panel.no_form"), form=form)]
            case ["list", "unbar" | "unblock" as name]:
                return [await self._list(call, name)]
            case ["stop", "event" | "crowd" as what]:
                return [self._ask_to_stop(call, what)]
            case ["stop", _, _]:
                raise Refusal("mod.panel.over")
        return [await self._home(call)]

    async def _home(self, call: Call) -> Reply:
        """Its text gives way to the outcome of each click, and its hint says how things stand."""
        community, words = call.community, call.words
        crowd = self._tables.ballots.tables.get(community.id)
        lines = (
            self._events[community].status(call.message.channel),
            words("mod.panel.crowd", title=words(f"{crowd.game.name}.title"))
            if crowd
            else words("mod.panel.no_crowd"),
            words("mod.panel.waiting", count=await purchases.count_waiting(self._db, community.id)),
        )
        buttons = (
            Choice(words(f"mod.panel.button.{name}"), command, look, row)
            for row, in_row in _ROWS.items()
            for name, command, look in in_row
        )
        menu = words("mod.panel.start")
        starts = (
            Choice(label, command, row=1, menu=menu) for label, command in self._starts(words)
        )
        page = self._page(words("mod.panel.title"), (*buttons, *starts))
        return replace(page, hint="\n".join(filter(None, lines)))

    def _starts(self, words: Words) -> Iterator[tuple[str, str]]:
        yield words("mod.panel.next_event"), "event start"
        for mode in self._events.modes:
            yield words("mod.panel.event", title=mode_title(mode, words)), f"event start {mode}"
        opponents = {"streamer": words("crowd.name.streamer")} | words.under("table.rival")
        for game in self._tables.games.values():
            if game.crowd:
                label = words("mod.panel.game", title=words(f"{game.name}.title"))
                yield label, f"{game.name} crowd"
                for word, name in opponents.items() if game.rival else ():
                    against = words("mod.panel.against", game=label, name=name)
                    yield against, f"{game.name} crowd {word}"
        yield words("mod.panel.test"), "event test"

    async def _list(self, call: Call, name: str) -> Reply:
        community, words = call.community, call.words
        if name == "unblock":
            listed = [(word, word) for word in community.settings.barrage.mod_words[::-1]]
        else:
            listed = [
                (f"{p.name} ({community.title_of(p.platform)})", f"{p.platform}:{p.id}")
                for p in await bans.barred_players(self._db, community.id, LISTED)
            ]
        if not listed:
            raise Refusal(f"mod.panel.{name}.none")
        menu = words(f"mod.panel.{name}.title")
        choices = [Choice(label, f"mod {name} {value}", menu=menu) for label, value in listed]
        typed = Choice(words("mod.panel.button.type"), f"mod panel form {name}", row=1)
        text = words(f"mod.panel.{name}.pick", most=LISTED)
        return self._page(text, (*choices[:LISTED], _back(words), typed))

    def _ask_to_stop(self, call: Call, what: str) -> Reply:
        words = call.words
        if not (on := self._running(call, what)):
            raise Refusal("barrage.stop.none" if what == "event" else "crowd.none")
        command = f"mod panel stop {what} {on.id}"
        stop = Choice(words("mod.panel.button.stop"), command, Look.DANGER, row=1)
        return self._page(words(f"mod.panel.stop_{what}", title=on.title), (_back(words), stop))

    def _running(self, call: Call, what: str) -> _Running | None:
        words, runner = call.words, self._events[call.community]
        if what == "event" and runner.active and (session := runner.session):
            return _Running(mode_title(session.mode.name, words), str(session.id), "event stop")
        if what == "crowd" and (table := self._tables.ballots.tables.get(call.community.id)):
            game = table.game.name
            return _Running(words(f"{game}.title"), table.id, f"{game} crowd stop")
        return None

    def _page(self, text: str, choices: Iterable[Choice]) -> Reply:
        return Reply(text, choices=tuple(choices), board=Board(PANEL, next(self._revisions)))


def _back(words: Words) -> Choice:
    return Choice(words("mod.panel.button.back"), "mod panel", row=1)
