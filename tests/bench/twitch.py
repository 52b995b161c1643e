"""`!fire` from a crowd, in messages per CPU-second: `python -m tests.bench.twitch [MODE...]`.

Chatcade's time runs from the first message until every shot has landed, or every racer has passed
a checkpoint, and all are paid and have their XP. Beside it is a bare twitchio client with an empty
handler. Twitch's stand-in runs in another process, so that its time is not counted. They take
turns, and all rounds count: the best would favour a short run, which more easily catches a shared
machine at its quickest. Every viewer is new, so Chatcade also makes an account for each.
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
from twitchio.http import Route

from bot.adapters.twitch.token import TokenFile
from bot.app import open_app
from bot.model.community import Connection
from config.model import CommunityConfig, Config
from config.settings.event import MODES
from tests.bench.broadcast import line_of
from tests.bench.figures import hold, run
from tests.standins.twitch import TwitchStandIn
from tests.standins.twitch.eventsub import MESSAGE
from tests.standins.twitch.payloads import frame, user_id

CROWD, ROUNDS = 20_000, 5
BUSIEST_CHAT = 2000  # Messages a second, as in the load test.


def text_frame(payload):
    assert 126 <= len(payload) < 2**16
    return b"\x81\x7e" + len(payload).to_bytes(2) + payload


def all_shots(subscription):
    """For IRC if there is no subscription.

    They are sent all at once. One by one, they would wake a quick reader for each and a slow one
    for many, and the stand-in's pace would be measured.
    """
    lines = map(line_of, range(CROWD))
    if subscription:
        about = {"subscription_type": MESSAGE, "subscription_version": "1"}
        payloads = ({"subscription": subscription, "event": line.event()} for line in lines)
        texts = (json.dumps(frame("notification", each, **about)) for each in payloads)
    else:
        texts = (f"{line.irc()}\r\n" for line in lines)
    return b"".join(text_frame(text.encode()) for text in texts)


async def play_twitch(pipe, folder):
    async with TwitchStandIn() as twitch:
        twitch.sign_in(folder)
        pipe.send((twitch.config, twitch.anonymous_config))
        while await asyncio.to_thread(pipe.recv):
            if listeners := twitch.eventsub.listeners("streamer"):
                ((reader, subscription),) = listeners
            else:
                (reader,), subscription = twitch.irc.listeners("streamer"), None
            frames = await asyncio.to_thread(all_shots, subscription)  # Keep-alives must go on.
            pipe.send("ready")
            await asyncio.to_thread(pipe.recv)
            reader.request.transport.write(frames)


def serve(pipe, folder):
    asyncio.run(play_twitch(pipe, folder))


async def wait(condition):
    async with asyncio.timeout(300):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def prepare(pipe):
    pipe.send("prepare")
    gc.collect()
    gc.freeze()  # As `chatcade run` does once it has started. The peer gets the same.
    await asyncio.to_thread(pipe.recv)


async def play_out(runner):
    game = runner.session.simulation
    if runner.session.mode.name == "race":
        await wait(lambda: game.racers == CROWD and game.figures(final=False)["points"])
    else:
        fleet = game.fleet
        await wait(lambda: game.totals.shooters == CROWD and fleet.launched[: fleet.size].all())
        last_lands = game.time + game.rules.flight
        await wait(lambda: game.time > last_lands)
    await runner.stop()


async def chatcade(pipe, folder, twitch, mode):
    config = Config((CommunityConfig("main", {"twitch": "streamer"}),), platforms=(twitch,))
    async with open_app(folder, config=config) as app:
        host, community = app.host, app.host.communities.main
        settings = {"countdown": 1, "reload": 1, "hits": 10_000_000}
        await host.communities.change(community, {f"barrage.{k}": v for k, v in settings.items()})
        reading = asyncio.create_task(app.run_platform(app.platforms["twitch"]))
        await wait(
            lambda: (
                host.connections.status(community)["twitch"].state
                in (Connection.CONNECTED, Connection.READ_ONLY)
            )
        )
        await prepare(pipe)
        runner = host.events[community]
        await runner.start(mode, 20 if mode == "race" else 180)
        began = time.process_time()
        pipe.send("go")
        await play_out(runner)
        spent = time.process_time() - began
        ((paid,),) = await host.db.rows("SELECT count(*) FROM ledger")
        assert runner.report().players == CROWD
        assert paid
        reading.cancel()
        await asyncio.wait([reading])
    print(f"{mode}: {CROWD / spent:,.0f} a CPU-second, and {paid:,} were paid", flush=True)
    return CROWD / spent


class Bare(twitchio.Client):
    handled = 0

    async def event_message(self, _message):
        self.handled += 1


async def bare(pipe, folder, twitch):
    client = Bare(client_id=twitch.client_id, client_secret=None, fetch_client_user=False)
    Route.BASE, Route.ID_BASE = twitch.helix_url, twitch.oauth_url
    websockets.WSS = twitch.eventsub_url
    token, me = TokenFile(folder).load(), user_id("streamer")
    await client.add_token(token.access, token.refresh)
    await client.login(token=token.access, load_tokens=False, save_tokens=False)
    await client.subscribe_websocket(
        ChatMessageSubscription(broadcaster_user_id=me, user_id=me), token_for=me, as_bot=False
    )
    await prepare(pipe)
    began = time.process_time()
    pipe.send("go")
    await wait(lambda: client.handled == CROWD)
    spent = time.process_time() - began
    await client.close()
    return CROWD / spent


async def compare(pipe, folder, modes):
    signed_in, anonymous = await asyncio.to_thread(pipe.recv)

    async def ours(twitch, mode):
        with tempfile.TemporaryDirectory() as own:
            TokenFile(Path(own)).save(TokenFile(folder).load())
            return await chatcade(pipe, Path(own), twitch, mode)

    rounds = [
        [await bare(pipe, folder, signed_in), *[await ours(signed_in, mode) for mode in modes]]
        for _ in range(ROUNDS)
    ]
    theirs, *rates = map(harmonic_mean, zip(*rounds, strict=True))
    for mode, rate in zip(modes, rates, strict=True):
        what = f"The {mode} by EventSub: {rate:,.0f} a CPU-second, the bare client {theirs:,.0f}"
        hold(what, rate / theirs, "at least", 1, "times")
    by_irc = round(await ours(anonymous, modes[0]))
    hold(f"The {modes[0]} by anonymous IRC", by_irc, "at least", BUSIEST_CHAT, "a CPU-second")


def main():
    logging.disable(logging.WARNING)
    ours, theirs = multiprocessing.Pipe()
    with tempfile.TemporaryDirectory() as name:
        server = multiprocessing.Process(target=serve, args=(theirs, Path(name)), daemon=True)
        server.start()
        try:
            asyncio.run(compare(ours, Path(name), sys.argv[1:] or MODES))
        finally:
            ours.send(None)


if __name__ == "__main__":
    run(main)
