"""`!fire` from a crowd, in messages per CPU-second: `python -m tests.bench.twitch [VOLLEYS]`.

Chatcade's time runs from the first message until every bullet is settled and paid. Beside it are a
bare twitchio client with an empty handler, and a twitchio command bot with a cooldown. Twitch's
stand-in runs in another process, so that its time is not counted. They take turns, and all rounds
count: the best would favour a short run, which more easily catches a shared machine at its
quickest. Every viewer is new, so Chatcade also makes an account for each.
"""

import asyncio
import gc
import json
import logging
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path
from statistics import harmonic_mean

import twitchio
from twitchio.eventsub import ChatMessageSubscription, websockets
from twitchio.ext import commands
from twitchio.http import Route

from bot.adapters.twitch.token import TokenFile
from bot.app import open_app
from bot.features.barrage.report import barrage_report
from bot.model.community import Connection
from config.model import CommunityConfig, Config
from tests.bench.broadcast import line_of
from tests.bench.figures import hold, run
from tests.standins.twitch import TwitchStandIn
from tests.standins.twitch.eventsub import MESSAGE
from tests.standins.twitch.payloads import frame, user_id

CROWD, SMALL_CROWD = 20_000, 6_000
ROUNDS = 5


def text_frame(payload):
    assert 126 <= len(payload) < 2**16
    return b"\x81\x7e" + len(payload).to_bytes(2) + payload


async def play_twitch(pipe, folder):
    async with TwitchStandIn() as twitch:
        twitch.sign_in(folder)
        pipe.send((twitch.config, twitch.anonymous_config))
        while order := await asyncio.to_thread(pipe.recv):
            viewers, volleys = order
            lines = [line_of(n) for _ in range(volleys) for n in range(viewers)]
            if listeners := twitch.eventsub.listeners("streamer"):
                ((reader, subscription),) = listeners
                about = {"subscription_type": MESSAGE, "subscription_version": "1"}
                payloads = ({"subscription": subscription, "event": ln.event()} for ln in lines)
                texts = [json.dumps(frame("notification", each, **about)) for each in payloads]
            else:
                (reader,) = twitch.irc.listeners("streamer")
                texts = [f"{line.irc()}\r\n" for line in lines]
            # All at once. Sent one by one, they would wake a quick reader for each and a slow one
            # for many, and the stand-in's pace would be measured.
            frames = b"".join(text_frame(text.encode()) for text in texts)
            pipe.send("ready")
            await asyncio.to_thread(pipe.recv)
            reader.request.transport.write(frames)


def serve(pipe, folder):
    asyncio.run(play_twitch(pipe, folder))


async def wait(condition):
    async with asyncio.timeout(300):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def prepare(pipe, viewers, volleys):
    pipe.send((viewers, volleys))
    gc.collect()
    gc.freeze()  # As `chatcade run` does once it has started. The peers get the same.
    await asyncio.to_thread(pipe.recv)


async def chatcade(pipe, folder, twitch, viewers, volleys):
    config = Config((CommunityConfig("main", {"twitch": "streamer"}),), platforms=(twitch,))
    async with open_app(folder, config=config) as app:
        host, community = app.host, app.host.communities.main
        settings = {"countdown": 1, "reload": 1, "duration": 600, "hits": 10_000_000}
        await host.communities.change(community, {f"barrage.{k}": v for k, v in settings.items()})
        reading = asyncio.create_task(app.run_platform(app.platforms["twitch"]))
        await wait(
            lambda: (
                host.connections.status(community)["twitch"].state
                in (Connection.CONNECTED, Connection.READ_ONLY)
            )
        )
        await prepare(pipe, viewers, volleys)
        barrage = host.events[community]
        await barrage.start("barrage")
        began = time.process_time()
        pipe.send("go")
        bullets = viewers * volleys * 3
        await wait(lambda: (r := barrage_report(barrage)).hits + r.blocked + r.missed == bullets)
        await barrage.stop()
        spent = time.process_time() - began
        assert barrage_report(barrage).paid > 0
        reading.cancel()
        await asyncio.wait([reading])
    return viewers * volleys / spent


class Bare(twitchio.Client):
    handled = 0

    async def event_message(self, _message):
        self.handled += 1


class CooldownBot(commands.Bot):
    handled = 0

    async def setup_hook(self):
        @commands.command()
        @commands.cooldown(rate=1, per=10, key=commands.BucketType.chatter)
        async def fire(_context):
            self.handled += 1

        self.add_command(fire)

    async def event_command_error(self, _payload):
        self.handled += 1


async def rival(pipe, folder, twitch, client, viewers, volleys):
    Route.BASE, Route.ID_BASE = twitch.helix_url, twitch.oauth_url
    websockets.WSS = twitch.eventsub_url
    token, me = TokenFile(folder).load(), user_id("streamer")
    await client.add_token(token.access, token.refresh)
    await client.login(token=token.access, load_tokens=False, save_tokens=False)
    await client.subscribe_websocket(
        ChatMessageSubscription(broadcaster_user_id=me, user_id=me), token_for=me, as_bot=False
    )
    await prepare(pipe, viewers, volleys)
    began = time.process_time()
    pipe.send("go")
    await wait(lambda: client.handled == viewers * volleys)
    spent = time.process_time() - began
    await client.close()
    return viewers * volleys / spent


async def one_round(pipe, folder, signed_in, anonymous, volleys):
    made = {"client_id": signed_in.client_id, "client_secret": None, "fetch_client_user": False}
    bot = CooldownBot(**made, bot_id=user_id("streamer"), prefix="!")
    rates = [
        await rival(pipe, folder, signed_in, bot, SMALL_CROWD, 1),
        await rival(pipe, folder, signed_in, Bare(**made), CROWD, volleys),
    ]
    for work in (
        (anonymous, CROWD, volleys),
        (signed_in, CROWD, volleys),
        (signed_in, SMALL_CROWD, 1),
    ):
        with tempfile.TemporaryDirectory() as own:
            TokenFile(Path(own)).save(TokenFile(folder).load())
            rates.append(await chatcade(pipe, Path(own), *work))
    return rates


async def compare(pipe, folder, volleys):
    configs = await asyncio.to_thread(pipe.recv)
    rounds = [await one_round(pipe, folder, *configs, volleys) for _ in range(ROUNDS)]
    cooldown, bare, irc, eventsub, small = map(harmonic_mean, zip(*rounds, strict=True))
    for name, ours, beside, theirs, target in (
        (f"EventSub, {CROWD:,} x {volleys}", eventsub, "the bare client", bare, 0.5),
        (f"EventSub, {SMALL_CROWD:,} x 1", small, "the cooldown bot", cooldown, 10),
        (f"IRC, {CROWD:,} x {volleys}", irc, "the bare client", bare, 2),
    ):
        what = f"{name}: {ours:,.0f} a CPU-second, {beside} {theirs:,.0f}"
        hold(what, ours / theirs, "at least", target, "times")


def main():
    logging.disable(logging.WARNING)
    ours, theirs = multiprocessing.Pipe()
    with tempfile.TemporaryDirectory() as name:
        server = multiprocessing.Process(target=serve, args=(theirs, Path(name)), daemon=True)
        server.start()
        try:
            asyncio.run(compare(ours, Path(name), int(sys.argv[1]) if sys.argv[1:] else 1))
        finally:
            ours.send(None)


if __name__ == "__main__":
    run(main)
