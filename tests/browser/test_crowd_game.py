"""One crowd game, through twitchio and discord.py at once, to the overlay and the ledger."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from bot.model.community import Connection
from config.model import CommunityConfig, Config
from tests.bot.adapters.twitch.stream import QUICK, quick_twitch
from tests.bot.features.table_overlay.feed import answer, close_vote, crowd
from tests.browser.studio import Studio, until
from tests.standins.discord import Server, controls
from tests.standins.twitch import TwitchStandIn
from tests.standins.twitch.payloads import user_id

SERVER = 4242
LOGINS = [f"viewer{number}" for number in range(120)]
MEMBERS = 80
LEDGER = """SELECT platform, user_id, amount, reason FROM ledger
JOIN accounts ON accounts.id = ledger.account"""


@asynccontextmanager
async def on_twitch(chat):
    running = asyncio.create_task(chat.app.run_platform(quick_twitch()))
    try:
        await until(lambda: chat.status("twitch").state is Connection.CONNECTED)
        yield
    finally:
        running.cancel()
        await asyncio.wait([running])


class Audience:
    """Twitch types and Discord clicks. `took_part` counts the votes of each."""

    def __init__(self, twitch, server, studio):
        self.twitch, self.server, self.studio = twitch, server, studio
        self.members = [server.member(f"member{number}") for number in range(MEMBERS)]
        self.took_part = Counter()
        self.moves = 0

    async def decide(self, *, right, everyone=True):
        """Twitch is split evenly, so Discord's votes are what decides."""
        twitch, server, chat = self.twitch, self.server, self.server.chat
        table, wanted = crowd(chat), answer(chat, right=right)
        other = next(move for move in table.game.rules.legal_moves(table.state) if move != wanted)
        logins = LOGINS if everyone else LOGINS[:20]
        members = self.members if everyone else self.members[:10]
        for number, login in enumerate(logins):
            await twitch.chat(login, f"!{wanted if number % 2 else other}")
        (board,) = server.public()
        button = await until(lambda: self._button(board, wanted))
        await server.acknowledged(*(server.press(member, board, button) for member in members))
        total = len(logins) + len(members)
        await until(lambda: len(chat.host.crowds.ballot(chat.community).votes) == total)
        await chat.clock.advance(0.25)
        votes = total - len(logins) // 2
        await self.studio.shows(f"!{wanted}{votes}", f"{total} votes")

        before = server.now(board).content
        await close_vote(chat)
        await self.studio.shows(f"Chat chose {wanted.title()}")
        await until(lambda: server.now(board).content != before)
        self.moves += 1
        await until(lambda: sum("Chat chose" in line for line in twitch.said) == self.moves)
        assert f"Chat chose {wanted.title()} ({votes} of {total} votes)" in twitch.said[-1]
        self.took_part.update(("twitch", user_id(login)) for login in logins)
        self.took_part.update(("discord", str(member.id)) for member in members)

    def _button(self, board, wanted):
        return controls(self.server.now(board)).get(wanted.title())


async def test_200_viewers_on_twitch_and_discord_vote_a_game_through_a_restart(tmp_path, page):
    await page.set_viewport_size({"width": 960, "height": 540})
    async with TwitchStandIn(window=QUICK.window, gap=QUICK.gap, keepalive=0.05) as twitch:
        twitch.sign_in(tmp_path / "data")
        config = Config(
            (CommunityConfig("streamer", {"twitch": "streamer", "discord": str(SERVER)}),),
            platforms=(twitch.config,),
        )
        async with (
            Server(tmp_path / "data", config, SERVER) as server,
            Studio(server.chat, page) as studio,
        ):
            chat, audience = server.chat, Audience(twitch, server, studio)
            await chat.set("discord.announce_channels", str(server.games.id))
            await studio.open()
            async with on_twitch(chat):
                await twitch.chat("streamer", "!cota crowd")
                await twitch.wait_for("All of chat plays Ride the Cota!")
                await until(server.public)
                await audience.decide(right=False)
                await audience.decide(right=True, everyone=False)
                await studio.shows("Try 2", "Over or Under?")
                await studio.stop_server()

            await studio.drops("Chat plays")
            await server.restart()
            await studio.start_server()
            async with on_twitch(chat):
                await studio.shows("Try 2", "50 cards left", "Over or Under?")
                await audience.decide(right=True)
                while crowd(chat):
                    await audience.decide(right=True, everyone=False)
                await studio.shows("Chat wins!", "The voters share 1,000 points")

            rows = await chat.host.db.rows(LEDGER)

    paid = {(platform, user): amount for platform, user, amount, _ in rows}
    assert len(rows) == len(paid) == len(audience.took_part) == 200
    assert {reason for *_, reason in rows} == {"crowd"}
    assert sum(paid.values()) == 1000  # The usual 50, once for each ten voters.
    for voter, votes in audience.took_part.items():
        assert abs(paid[voter] - 1000 * votes / audience.took_part.total()) < 1
    assert len(twitch.said) == 1 + audience.moves
    assert "The voters share 1,000 points." in twitch.said[-1]
    assert twitch.helix.violations == []
