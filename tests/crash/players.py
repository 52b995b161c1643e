"""The people who play at once over the HTTP API, each until the process dies under them."""

import asyncio
import json
import re

from tests.crash.record import Board, Event

GAMES = ("cota", "yahtzee", "blackjack")
# Nothing is announced on a restart, so until the crowd's next move these are all tried.
GUESSES = ["!red", "!over", "!outside", "!clubs", "!keep none", "!score chance"]
BUYERS = ("bea", "ben")
STOCK, PRICE, GIFT, HIT_POINTS = 1_000_000, 30, 45, 10

# A barrage pauses its own community's crowd game, so each has a community to itself.
CONFIG = f"""
[communities.main]
[communities.voters]
[barrage]
variety = false # So that the audit can work the pay out from the hits.
countdown = 1
reload = 1
every = 0
reward = {HIT_POINTS}
[stream]
delay = 0
[chat]
commands_per_minute = 0
[tables]
daily_points = 0
[crowd]
vote_seconds = 1
[yahtzee]
turn_seconds = 86400
"""


class Players:
    def __init__(self, process, data_dir, record, chance):
        self._process = process
        self._record = record
        self._chance = chance
        tokens = json.loads((data_dir / "tokens" / "community-2.json").read_text("utf-8"))
        self._voters = {"Authorization": f"Bearer {tokens['control']}"}
        self._token = process.session.headers["Authorization"].split()[1]
        self.event = None

    def parts(self):
        return [
            *(self._play(game, f"{game}{n}") for game in GAMES for n in (1, 2)),
            self._play("yahtzee", "host", "guest"),
            *map(self._buy, BUYERS),
            self._serve_the_queue(),
            self._vote(),
            self._shoot(),
            self._watch(),
        ]

    async def check_boards(self):
        """A player who asks for their table gets the last board announced, or a later one."""
        for table, told in list(self._record.boards.items()):
            if told.over or told.user is None:
                continue
            (reply,) = await self._say(told.user, f"!{told.game} show")
            if reply["table"] and reply["table"]["id"] == table:
                now = Board.of(reply, told.user, told.game)
                same = (now.alt, now.commands) == (
                    told.alt,
                    told.commands,
                ) and now.text in told.text
                if now.revision < told.revision or (now.revision == told.revision and not same):
                    self._record.faults.append(f"was shown {told}, and after the restart {now}")

    async def click_again(self):
        """Each buyer presses their last button once more, not knowing whether it worked."""
        last = {buyer: click for click, buyer in self._record.clicks.items()}
        for buyer, click in last.items():
            self._record.see_sale((await self._say(buyer, click))[0], click)

    async def open_shop(self):
        await self._say("boss", f"!admin shop add Sticker {PRICE} stock: {STOCK}", "admin")

    async def _say(self, user, text, role="viewer", table=None, headers=None):
        body = {"user": user, "text": text, "role": role, "table": table}
        url = f"{self._process.url}/api/v1/chat?rich=1"
        async with self._process.session.post(url, json=body, headers=headers) as answer:
            assert answer.status == 200, await answer.text()
            return (await answer.json())["replies"]

    async def _pause(self, most):
        await asyncio.sleep(self._chance.uniform(0, most))

    async def _play(self, game, *users):
        async def send(user, text, table=None):
            replies = await self._say(user, text, table=table)
            boards = [reply for reply in replies if reply["table"]]
            for reply in boards:
                self._record.see_board(reply, users[0], game)
            return boards[-1] if boards else None

        board = await send(users[0], f"!{game} show")
        while True:
            await self._pause(0.05)
            if not board or board["table"]["over"]:
                how = "3" if users[1:] else "solo" if game == "yahtzee" else "play"
                board = await send(users[0], f"!{game} {how}")
                continue
            commands = [choice["command"] for choice in board["choices"]]
            if "!yahtzee join" in commands:
                board = await send(users[1], "!yahtzee join") or await send(
                    users[0], "!yahtzee bot"
                )
                continue
            # Leaving is rare, so that most games are played out. At a shared table nobody leaves.
            may_quit = not users[1:] and self._chance.random() < 0.02
            command = self._chance.choice(
                [c for c in commands if (may_quit or "quit" not in c) and c != "!hint"]
            )
            ticket = board["table"] if self._chance.random() < 0.5 else None  # Clicked, or typed.
            for user in users:  # The one whose turn it isn't is refused.
                if moved := await send(user, command, ticket):
                    board = moved
                    break

    async def _buy(self, buyer):
        record = self._record
        while True:
            (offer,) = await self._say(buyer, "!shop sticker")
            click = offer["choices"][0]["command"]
            record.clicks[click] = buyer
            (reply,) = await self._say(buyer, click)
            record.see_sale(reply, click)
            if "and you have" in reply["text"]:
                record.gifts_asked[buyer] += 1
                (reply,) = await self._say("boss", f"!admin points {buyer} {GIFT}", "admin")
                assert reply["text"].startswith("Done"), reply
                record.gifts_told[buyer] += 1
            await self._pause(0.2)

    async def _serve_the_queue(self):
        while True:
            (queue,) = await self._say("mod", "!mod queue", "mod")
            for number in re.findall(r"#(\d+)", queue["text"]):
                action, state = self._chance.choice(
                    (("fulfil", "fulfilled"), ("refund", "refunded"))
                )
                (reply,) = await self._say("mod", f"!mod {action} {number}", "mod")
                assert reply["text"].startswith(("Handed out", "Refunded")), reply
                self._record.closed[int(number)] = state
            await self._pause(0.3)

    async def _vote(self):
        url, after = f"{self._process.url}/api/v1/messages", 0
        blind = GUESSES
        told = [board for board in self._record.boards.values() if board.user is None]
        commands = list(told[-1].commands) if told else []
        while True:
            if not commands or blind:
                game = self._chance.choice(("cota", "yahtzee"))
                await self._say("mod", f"!{game} crowd", "mod", headers=self._voters)
            scores = [command for command in commands if "score" in command]
            for voter in range(5):
                vote = self._chance.choice(scores + commands[:2] + blind)
                await self._say(f"voter{voter}", vote, headers=self._voters)
            query = {"after": after, "rich": 1}
            async with self._process.session.get(url, params=query, headers=self._voters) as answer:
                for reply in (await answer.json())["replies"]:
                    self._record.see_board(reply, None, "crowd")
                    after, commands = reply["id"], [c["command"] for c in reply["choices"]]
                    blind = [] if commands else GUESSES
            await self._pause(0.2)

    async def _shoot(self):
        while True:
            await self._say("mod", f"!barrage start {self._chance.choice((1, 2, 3, 8))}", "mod")
            for _ in range(10):
                await self._say(f"shooter{self._chance.randrange(60)}", "!fire")
                await self._pause(0.04)
            if self.event and any(self.event.hits) and self._chance.random() < 0.1:
                await self._say("mod", "!barrage stop", "mod")

    async def _watch(self):
        async with self._process.session.ws_connect(f"{self._process.url}/overlay/socket") as page:
            await page.send_json({"type": "hello", "token": self._token})
            async for message in page:
                match json.loads(message.data) if isinstance(message.data, str) else None:
                    case {"type": "barrage", "event": {"id": key, "results": results}}:
                        self.event = self._record.events.setdefault(key, Event())
                        self.event.results = results
                    case {"type": "tick", "t": now, **tick}:
                        self.event.now = now
                        if "totals" in tick:
                            self.event.hits.setdefault(tick["totals"]["hits"], now)
                    case {"type": "results", "results": results}:
                        self.event.results = results
