"""The people at the tables and in the shop, who play over the HTTP API until the process dies."""

import asyncio
import json
import re

from tests.bot.cli.terminal import TOKEN
from tests.crash.audit import rows
from tests.crash.config import GIFT, PRICE, STOCK
from tests.crash.record import Board

GAMES = ("cota", "yahtzee", "blackjack")
# Nothing is announced on a restart, so until the crowd's next move these are all tried.
GUESSES = ["!red", "!over", "!outside", "!clubs", "!keep none", "!score chance"]
BUYERS = ("bea", "ben")


class Players:
    def __init__(self, process, data_dir, record, chance):
        self.process = process
        self.record = record
        self.chance = chance
        query = "SELECT name, id FROM communities"
        self._tokens = {
            name: json.loads((data_dir / "tokens" / f"community-{number}.json").read_bytes())
            for name, number in rows(data_dir, query)
        }

    def url(self, path):
        return f"{self.process.url}/{path}"

    def token(self, community):
        return TOKEN if community == "main" else self._tokens[community]["control"]

    def headers(self, community):
        return {"Authorization": f"Bearer {self.token(community)}"}

    def parts(self):
        return [
            *(self._play(game, f"{game}1") for game in GAMES),
            self._play("yahtzee", "host", "guest"),
            *map(self._buy, BUYERS),
            self._serve_the_queue(),
            self._vote(),
        ]

    async def check_boards(self):
        """A player who asks for their table gets the last board announced, or a later one."""
        for table, told in list(self.record.boards.items()):
            if told.over or told.user is None:
                continue
            (reply,) = await self.say(told.user, f"!{told.game} show")
            if reply["table"] and reply["table"]["id"] == table:
                now = Board.of(reply, told.user, told.game)
                same = (now.alt, now.commands) == (
                    told.alt,
                    told.commands,
                ) and now.text in told.text
                if now.revision < told.revision or (now.revision == told.revision and not same):
                    self.record.faults.append(f"was shown {told}, and after the restart {now}")

    async def click_again(self):
        """Each buyer presses their last button once more, not knowing whether it worked."""
        last = {buyer: click for click, buyer in self.record.clicks.items()}
        for buyer, click in last.items():
            self.record.see_sale((await self.say(buyer, click))[0], click)

    async def open_shop(self):
        await self.say("boss", f"!admin shop add Sticker {PRICE} stock: {STOCK}", "admin")

    async def say(self, user, text, role="viewer", table=None, community="main"):
        body = {"user": user, "text": text, "role": role, "table": table}
        url, headers = self.url("api/v1/chat?rich=1"), self.headers(community)
        async with self.process.session.post(url, json=body, headers=headers) as answer:
            assert answer.status == 200, await answer.text()
            return (await answer.json())["replies"]

    async def rest(self):
        while not self.process.is_dead:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _pause(self, most):
        await asyncio.sleep(self.chance.uniform(0, most))

    async def _play(self, game, *users):
        async def send(user, text, table=None):
            replies = await self.say(user, text, table=table)
            boards = [reply for reply in replies if reply["table"]]
            for reply in boards:
                self.record.see_board(reply, users[0], game)
            return boards[-1] if boards else None

        board = await send(users[0], f"!{game} show")
        while True:
            await self._pause(0.4)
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
            may_quit = not users[1:] and self.chance.random() < 0.02
            command = self.chance.choice(
                [c for c in commands if (may_quit or "quit" not in c) and c != "!hint"]
            )
            ticket = board["table"] if self.chance.random() < 0.5 else None  # Clicked, or typed.
            for user in users:  # The one whose turn it isn't is refused.
                if moved := await send(user, command, ticket):
                    board = moved
                    break

    async def _buy(self, buyer):
        record = self.record
        while True:
            (offer,) = await self.say(buyer, "!shop sticker")
            click = offer["choices"][0]["command"]
            record.clicks[click] = buyer
            (reply,) = await self.say(buyer, click)
            record.see_sale(reply, click)
            if "and you have" in reply["text"]:
                record.gifts_asked[buyer] += 1
                (reply,) = await self.say("boss", f"!admin points {buyer} {GIFT}", "admin")
                assert reply["text"].startswith("Done"), reply
                record.gifts_told[buyer] += 1
            await self._pause(0.6)

    async def _serve_the_queue(self):
        while True:
            (queue,) = await self.say("mod", "!mod queue", "mod")
            for number in re.findall(r"#(\d+)", queue["text"]):
                action, state = self.chance.choice(
                    (("fulfil", "fulfilled"), ("refund", "refunded"))
                )
                (reply,) = await self.say("mod", f"!mod {action} {number}", "mod")
                assert reply["text"].startswith(("Handed out", "Refunded")), reply
                self.record.closed[int(number)] = state
            await self._pause(0.8)

    async def _vote(self):
        url, headers, after = self.url("api/v1/messages"), self.headers("voters"), 0
        blind = GUESSES
        told = [board for board in self.record.boards.values() if board.user is None]
        commands = list(told[-1].commands) if told else []
        while True:
            if not commands or blind:
                game = self.chance.choice(("cota", "yahtzee"))
                await self.say("mod", f"!{game} crowd", "mod", community="voters")
            scores = [command for command in commands if "score" in command]
            for voter in range(5):
                vote = self.chance.choice(scores + commands[:2] + blind)
                await self.say(f"voter{voter}", vote, community="voters")
            query = {"after": after, "rich": 1}
            async with self.process.session.get(url, params=query, headers=headers) as answer:
                for reply in (await answer.json())["replies"]:
                    after = reply["id"]
                    if reply["table"]:  # And not the news of a level or a season.
                        self.record.see_board(reply, None, "crowd")
                        commands = [choice["command"] for choice in reply["choices"]]
                        blind = [] if commands else GUESSES
            await self._pause(0.6)
