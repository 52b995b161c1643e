"""The people who play events, and the admin who imports points, until the process dies."""

import asyncio
import json
import re

from tests.crash.config import BALANCE, STAGES, WEEKLY
from tests.crash.record import Event, Import

CROWD = 8
MODES = ("barrage", "boss", "tug", "race")


class Stage:
    """One community's events: a mod who starts them, a crowd, and the overlay."""

    def __init__(self, players, name, just_one=False):
        self.name = name
        self.has_paid = False  # And in a giveaway, named a winner.
        self._just_one = just_one
        self._players = players
        self._record = players.record
        self._chance = players.chance
        self._event = None

    @property
    def has_scored(self):
        """In an event that is still on. In a race, entering is enough."""
        event = self._event
        return bool(event and not event.results and (any(event.earned) or event.racers))

    def parts(self):
        return [self._watch(), self._play()]

    async def ask_for_season(self):
        """Which closes one that has ended."""
        while True:
            await self._say("fan", "!season")
            await asyncio.sleep(0.1)

    async def _say(self, user, text, role="viewer"):
        replies = await self._players.say(f"{self.name}_{user}", text, role, community=self.name)
        return " ".join(reply["text"] for reply in replies)

    async def _play(self):
        chance = self._chance
        if self.name == "main":  # So that the audit can work the pay out from the hits.
            await self._say("boss", "!admin set barrage.variety off", "admin")
        elif self.name == WEEKLY:
            await self._say("boss", "!admin set season.length week", "admin")
        while not (self._just_one and self.has_paid):
            if not self._event or self._event.results:
                await self._start()
            for viewer in chance.sample(range(2 * CROWD), CROWD):
                await self._say(viewer, chance.choice(("!fire", "!fire", "!fire laser", "!play")))
            await asyncio.sleep(0.5)
            # A break's race and boss are long, and nobody can choose their length.
            often = 0.5 if self.name == "break" else 0.1 * (not self._just_one)
            if self.has_scored and chance.random() < often:
                await self._say("mod", "!event stop", "mod")
        await self._players.rest()

    async def _start(self):
        if self.name == "break":
            if self._record.break_is_on and self._chance.random() < 0.3:
                await self._switch_break(False)
            await self._switch_break(True)
            # The first shot at a test makes it the real thing, with no wait for the break's card.
            await self._say("mod", f"!event test {self._chance.choice(MODES)}", "mod")
        elif self.name == "giveaway":
            await self._pass_the_prize_on()
            await self._say("mod", f"!giveaway start Prize {self._chance.getrandbits(32)}", "mod")
        else:
            seconds = self._chance.choice((1, 2, 3))
            await self._say("mod", f"!event start {STAGES[self.name]} {seconds}", "mod")

    async def _switch_break(self, on):
        self._record.break_is_on = None
        await self._say("mod", "!brb" if on else "!brb off", "mod")
        self._record.break_is_on = on

    async def _pass_the_prize_on(self):
        text = await self._say("mod", "!giveaway next", "mod")
        if passed := re.search(r"has passed to (\w+).* The prize: (Prize \d+)", text):
            self._record.passed_on.append(passed.groups())

    async def _watch(self):
        players = self._players
        async with players.process.session.ws_connect(players.url("overlay/socket")) as page:
            await page.send_json({"type": "hello", "token": players.token(self.name)})
            async for message in page:
                if isinstance(message.data, str):
                    self._see(json.loads(message.data))

    def _see(self, frame):
        match frame:
            case {"type": mode, "event": {"id": key, "test": is_test} as state} if mode in MODES:
                events = {} if is_test else self._record.events
                event = events.setdefault(key, Event(self.name, mode))
                event.results, event.giveaway = state["results"], state.get("giveaway")
                self._event = None if is_test else event
            case {"type": "tick", "t": now} if event := self._event:
                event.now = now
                if "totals" in frame:
                    event.earned.setdefault(frame["totals"]["hits"], now)
                elif field := frame.get("field"):
                    event.racers = field["racers"]
                    event.earned.setdefault(field["points"], now)
            case {"type": "results", "results": results} if self._event:
                self._event.results = results
        if self._event and (results := self._event.results) and results["paid"]:
            self.has_paid |= self.name != "giveaway" or results["ending"] == "won"


class Importer:
    """Of each file's viewers, some are known, some appear afterwards, and some never do."""

    def __init__(self, players):
        self._players = players

    async def run(self):
        players, imports = self._players, self._players.record.imports
        names = [f"import{len(imports)}_{number}" for number in range(16)]
        imports.append(job := Import(f"{len(imports)}.csv", names))
        for name in names[:8]:
            await players.say(name, "!cota play", community="import")
            job.known.append(name)
        file = "".join(f"{name},{BALANCE}\n" for name in names)
        read = await self._ask("read", params={"name": job.file, "platform": "api"}, data=file)
        done = await self._ask("run", json={"file": read["file"], "rate": "1"})
        job.told = "done"
        for name in names[8:11]:
            (reply,) = await players.say(name, "!rewards", community="import")
            assert str(BALANCE) in reply["text"], reply
            job.known.append(name)
        if len(imports) > 1:  # The first stays, so that the audit always has one that stands.
            job.told = "undoing"
            await self._ask("undo", json={"number": int(re.search(r"\d+", done["text"])[0])})
            job.told = "undone"
        await players.rest()

    async def _ask(self, step, **given):
        players = self._players
        url, headers = players.url(f"control/imports/{step}"), players.headers("import")
        async with players.process.session.post(url, headers=headers, **given) as answer:
            assert answer.status == 200, await answer.text()
            return await answer.json()
