"""Makes this version's folder under tests/released, by playing against the real host.

python -m tests.released.make [--force]
"""

import asyncio
import json
import re
import shutil
import sqlite3
import sys
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from bot.app import read_config
from bot.model.message import Via
from bot.store.folder import DATABASE
from games.blackjack.game import Play
from games.cota import right_answer
from tests.chat import Chat
from tests.released import features
from tests.released.feature_facts import feature_facts
from tests.released.replay import WAIT, facts, person, reopened, take_step
from tests.rigging import cota_answer

PROJECT = Path(__file__).parents[2] / "pyproject.toml"
VERSION = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["version"]
FILES = {"config.toml": features.CONFIG, "messages.toml": features.MESSAGES}
VOTE = 2  # Seconds.
SETTINGS = {
    "crowd.vote_seconds": VOTE,
    "stream.delay": 0,
    "cota.reward": 70,
    "yahtzee.reward_percent": 10,
    "barrage.countdown": 1,
    "barrage.blocked_words": "spoiler, ending",
    "overlay.theme": "frost",
    "chat.commands": "rewards=points",
    "chat.commands_per_minute": 0,
}
VOTERS = ("twitch:Val", "discord:Vic", "api:Zoë")


class Script:
    """Plays, and keeps each step, so that the test can take the same ones."""

    def __init__(self, chat):
        self.chat = chat
        self.steps = []

    async def __call__(self, who, *texts):
        for what in texts:
            self.steps.append((who, what))
            await take_step(self.chat, who, what)

    def table(self, who, game):
        return person(self.chat, who).table(game)

    async def cota(self, who, moves=52):
        for _ in range(moves):
            if self.table(who, "cota"):
                await self(who, f"!{cota_answer(person(self.chat, who), right=True)}")

    async def blackjack(self, who, until=lambda _state: False):
        while (table := self.table(who, "blackjack")) and not until(table.state):
            hand = table.state.hands[table.state.active]
            await self(who, "!hit" if hand.total < 15 else "!stand")

    async def yahtzee(self, *players, until_round=14):
        while (
            table := self.table(players[0], "yahtzee")
        ) and table.state.board.round < until_round:
            who = next(p for p in players if person(self.chat, p).player == table.mover)
            if table.state.board.rolls_left == 2:
                await self(who, f"!keep {max(table.state.board.dice)}")
            offers = self.table(who, "yahtzee").state.board.offers
            await self(who, f"!score {max(offers, key=offers.get)}")

    async def daily(self, who, until_round=14):
        for _ in range(until_round - 1):
            if table := self.table(who, "daily"):
                await self(who, f"!daily score {next(iter(table.state.board.offers))}")

    async def vote(self, voters):
        state = self.chat.host.crowds.table(self.chat.community).state
        legal = self.chat.host.tables.games["cota"].rules.legal_moves(state)
        # Wrong at first, so that the game lasts beyond the cut.
        right = right_answer(state.row, state.deck[state.turned]) if state.turned > 3 else None
        for who in voters:
            await self(who, f"!{right or legal[0]}")
        await self(WAIT, VOTE)


async def fill_the_wallets(play):
    for key, value in SETTINGS.items():
        await play("api:Boss", f"!admin set {key} {value}")
    await play("twitch:Ann", "!cota play")
    await play.cota("twitch:Ann")
    await play("discord:Annie", "!yahtzee solo")
    await play.yahtzee("discord:Annie")
    await play("api:Bob", "!blackjack play")
    await play.blackjack("api:Bob")
    annie = person(play.chat, "discord:Annie")
    code = re.search(r"link (\w{8})", (await annie.say("link", via=Via.SLASH)).text)[1]
    await play("twitch:Ann", f"!link {code}", "!link confirm")
    await play("discord:Annie", "!link", "!link confirm")
    await play("twitch:Troll", "hello")
    await play("api:Boss", "!admin bar troll", "!admin points bob 500")
    await play("api:Boss", "!admin shop add Song 40 stock: 9", "!admin shop add skin: gold 25")
    await play("api:Bob", "!buy song", "!buy song", "!buy golden rocket")
    await play("twitch:Ann", "!buy song")
    await play("api:Mod", "!mod fulfil 1")


async def leave_games_open(play):
    await play("discord:Cat", "!cota play")
    await play.cota("discord:Cat", moves=2)
    await play("api:Dan", "!yahtzee solo")
    await play.yahtzee("api:Dan", until_round=5)
    await play("api:Dan", "!hold 1 3")
    # Left in its last round, where the rival moves last: a better rival changes nobody's dice.
    await play("discord:Eve", "!yahtzee 4")
    for who in ("discord:Fay", "discord:Gone"):
        await play(who, "!yahtzee join")
    await play("discord:Eve", "!yahtzee bot easy")
    await play("discord:Gone", "!forgetme", "!forgetme confirm")
    await play.yahtzee("discord:Eve", "discord:Fay", until_round=13)
    await play("discord:Eve", "!hint")
    rules = play.chat.host.tables.games["blackjack"].rules
    while not ((table := play.table("api:Hal", "blackjack")) and len(table.state.hands) == 2):
        await play("api:Hal", "!blackjack play")
        await play.blackjack("api:Hal", until=lambda state: Play.SPLIT in rules.legal_moves(state))
        await play("api:Hal", "!split")
    await play("twitch:Ida", "!yahtzee 3")
    await play("twitch:Jo", "!yahtzee join")
    await play("twitch:Mod", "!cota crowd")
    for count in (3, 2, 1):
        await play.vote(VOTERS[:count])


async def finish(play):
    await play.cota("discord:Cat")
    await play("api:Dan", "!roll")
    await play.yahtzee("api:Dan")
    await play.yahtzee("discord:Eve", "discord:Fay")
    await play.blackjack("api:Hal")
    await play.daily("api:Dee")
    while play.chat.host.crowds.table(play.chat.community):
        await play.vote(VOTERS[1:])
    await play("api:Mod", "!mod refund 4", "!mod fulfil 2")


async def leave_a_folder(folder, scratch):
    """Gives who played, the games, the facts at the end, and when that was."""
    for place in (folder, scratch):
        place.mkdir(exist_ok=True)
        for name, text in FILES.items():
            (place / name).write_bytes(text.encode())
    async with Chat(scratch, read_config(scratch, {})) as chat:
        await fill_the_wallets(play := Script(chat))
        await features.play_a_season(play)
        await leave_games_open(play)
        await features.leave_the_show_on(play)
        people = sorted({who for who, _ in play.steps} - {WAIT} | {*features.WALLET, "twitch:Late"})
        games = list(chat.host.tables.games)
        # What a kill would leave: closing the host would pay the event.
        with closing(sqlite3.connect(scratch / DATABASE)) as db:
            db.execute("VACUUM INTO ?", (str(folder / DATABASE),))
        shutil.copytree(scratch / "tokens", folder / "tokens")
        return people, games, await facts(chat, people, games), chat.clock.monotonic()


async def make(folder, scratch):
    people, games, live, left_at = await leave_a_folder(folder, scratch / "first")
    async with reopened(folder, scratch / "soon", after := round(left_at) + 60) as chat:
        soon = {"after": after, "found": await feature_facts(chat, people)}
        open_games = {game for game, _ in (await facts(chat, people, games))["tables"]}
        await features.go_on(play := Script(chat))
        soon |= {"steps": play.steps, "finished": await feature_facts(chat, people)}
    async with reopened(folder, scratch / "late") as chat:
        found, lasting = await facts(chat, people, games), await feature_facts(chat, people)
        await finish(play := Script(chat))
        finished = await facts(chat, people, games)
    assert open_games == set(games), f"only {open_games} have an unfinished table"
    assert all(found[key] == live[key] for key in ("high scores", "settings", "queue"))
    assert all(soon["found"].values()), soon["found"]
    expected = {"found": found, "steps": play.steps, "finished": finished}
    expected |= {"features": lasting, "a minute later": soon}
    text = json.dumps(expected, indent=1, ensure_ascii=False)
    one_line_lists = re.sub(r"\[[^][{}]*\]", lambda list_: " ".join(list_[0].split()), text)
    (folder / "expected.json").write_bytes(f"{one_line_lists}\n".encode())


def main(arguments, parent=Path(__file__).parent):
    folder = parent / VERSION
    if folder.exists() and arguments != ["--force"]:
        sys.exit(f"{folder} exists. Only if that version was never released, add --force.")
    with tempfile.TemporaryDirectory() as scratch:
        (draft := Path(scratch) / "draft").mkdir()
        asyncio.run(make(draft, Path(scratch)))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(draft, folder)


if __name__ == "__main__":
    main(sys.argv[1:])
