"""`chatcade run` and `chatcade demo`, as processes of their own."""

import json
import os
import signal
import sys
from contextlib import contextmanager

import pytest

from bot.app import open_app
from bot.cli.live import _greet
from bot.store.integrity import examine
from bot.store.read_only import read_only
from config.model import Config
from tests.bot.cli.small_disk import SmallDisk
from tests.bot.cli.terminal import TOKEN
from tests.bot.store.folders import points_in
from tests.standins.twitch import until

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
QUICK = "CHATCADE_BARRAGE_COUNTDOWN=1\nCHATCADE_STREAM_DELAY=0\nCHATCADE_BARRAGE_DURATION=20\n"


@pytest.mark.parametrize("signed_in", [False, True], ids=["anonymous", "signed in"])
async def test_from_an_empty_folder_to_a_paid_barrage(chatcade, twitch, signed_in):
    answers = ["y", twitch.client_id] if signed_in else ["n"]
    assert (await chatcade("setup", typed=["twitch.tv/Streamer", *answers, *[""] * 4])).status == 0
    chatcade.write(".env", f"{QUICK}CHATCADE_BARRAGE_HITS=1")
    async with chatcade.live() as live:
        await live.shows("as streamer" if signed_in else "anonymously")
        await twitch.chat("streamer", "!barrage start", badges=["broadcaster"])
        report = await live.fire_until(lambda report: report["phase"] == "ended", twitch.chat)
        assert report["ending"] == "down"
        assert sum(points_in(chatcade.data_dir / "chatcade.db").values()) == report["paid"] > 0
        if signed_in:
            await twitch.wait_for("!fire")
        else:
            assert (twitch.said, twitch.oauth.secrets) == ([], [])
    await chatcade("export", "--format", "json")
    (event,) = json.loads(chatcade.read("exports/barrages.json"))
    ledger = json.loads(chatcade.read("exports/ledger.json"))
    assert (event["ending"], event["points"]) == ("down", report["paid"])
    assert {payment["key"] for payment in ledger} == {event["key"]}
    shown = live.text + chatcade.read("logs/chatcade.log")
    assert not [secret for secret in [TOKEN, *twitch.oauth.secrets] if secret in shown]


async def test_the_sign_in_code_is_in_the_window_and_not_in_the_log_file(chatcade, twitch):
    variables = [
        "CHATCADE_TWITCH_CHANNEL=streamer",
        f"CHATCADE_TWITCH_CLIENT_ID={twitch.client_id}",
    ]
    chatcade.write(".env", "\n".join(variables))
    async with chatcade.live() as live:
        code = (await live.shows(r"enter the code (\w+)"))[1]
        await live.shows("signed in as")
        await until(lambda: "signed in as" in chatcade.read("logs/chatcade.log"))
    assert code not in chatcade.read("logs/chatcade.log")


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_pays_the_running_event_even_if_twitch_hangs(chatcade, twitch, number):
    twitch.broken["/irc"] = "hang"
    chatcade.write(".env", f"{QUICK}CHATCADE_BARRAGE_HITS=10000\nCHATCADE_TWITCH_CHANNEL=streamer")
    async with chatcade.live() as live:
        await live.say("mo", "!barrage start", role="mod")
        report = await live.fire_until(lambda report: report["hits"], live.say)
        for _ in range(3):  # As impatient people do.
            live.child.send_signal(number)
        assert await live.end() == 0
    assert "Traceback" not in live.text
    database = chatcade.data_dir / "chatcade.db"
    with read_only(database) as connection:
        ending, earned = connection.execute(
            "SELECT ending, points FROM events WHERE paid_to IS NULL"
        ).fetchone()
    assert ending == "stopped"
    assert sum(points_in(database).values()) == earned >= report["hits"] * 10


async def test_a_first_run_with_nothing_set_up(chatcade):
    chatcade.write("overlay.html", "an address from last week")
    async with chatcade.live() as live:
        address = (await live.get("status"))["overlay_url"]
        assert address in live.text
        assert address in chatcade.read("overlay.html")
        assert "/control asks for the control token, which is in CHATCADE_API_TOKEN" in live.text
        assert "No platform is set up" in live.text
        assert "# reward = 10" in chatcade.read("config.toml")
        await live.shows("Today's backup")
        await until((chatcade.data_dir / "running.txt").exists)
        second = await chatcade("run", "--port", "0")
        assert (second.status, "already running" in second.text) == (1, True)
        assert (await chatcade("backup")).status == 0
        assert "Stop it, then restore" in (await chatcade("restore", "--yes")).text
    log = chatcade.read("logs/chatcade.log")
    assert "is running at" in log
    assert address.partition("token=")[2] not in log


@pytest.mark.parametrize("is_window", [True, False])
async def test_only_a_window_is_shown_the_control_token(tmp_path, capsys, monkeypatch, is_window):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_window)
    async with open_app(tmp_path, config=Config()) as app:
        _greet(app, list(app.host.communities))
        token = app.host.communities.main.tokens.control
    shown = capsys.readouterr().out
    assert (token in shown, "community-1.json" in shown) == (is_window, not is_window)


async def test_a_port_in_use_is_one_message(chatcade, taken_port):
    async with chatcade.process("run", "--port", str(taken_port)) as process:
        assert await process.end() == 1
    (line,) = process.text.splitlines()
    assert f"Port {taken_port} is already in use" in line


async def test_the_demo_serves_the_playground_and_leaves_the_real_data_alone(chatcade, twitch):
    chatcade.write(".env", "CHATCADE_TWITCH_CHANNEL=streamer")
    async with chatcade.process("demo", "--port", "0", "--no-browser", "--crowd", "3") as demo:
        address = (await demo.shows(r"playground is at (http://127\.0\.0\.1:\S+)"))[1]
        async with demo.session.get(address) as page:
            assert (page.status, page.content_type) == (200, "text/html")
    assert not (chatcade.data_dir / "chatcade.db").exists()
    assert not twitch.requests


@contextmanager
def full(disk, pid):
    """Without a real disk, the size of the process's files is capped."""
    if disk.is_real:
        disk.fill()
        yield
        disk.make_room()
        return
    import resource

    size = (disk.folder / "chatcade.db-wal").stat().st_size
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, -1))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (-1, -1))


@pytest.fixture
def disk(chatcade):
    with SmallDisk(chatcade.data_dir, megabytes=48) as small:
        yield small


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux to fill a disk")
async def test_on_a_full_disk_a_move_is_refused_and_then_play_goes_on(chatcade, disk):
    async with chatcade.live() as live:
        await live.shows("Today's backup")
        await live.say("ann", "!yahtzee solo")
        board = await live.say("ann", "!yahtzee show")
        with full(disk, live.child.pid):
            for _ in range(2):
                assert "couldn't be saved" in (await live.say("ann", "!score chance"))[0]
            assert await live.say("ann", "!yahtzee show") == board
        assert "couldn't be saved" not in (await live.say("ann", "!score chance"))[0]
        assert await live.say("ann", "!yahtzee show") != board
    assert "Traceback" not in live.text
    assert examine(chatcade.data_dir / "chatcade.db", thorough=True)


async def test_start_shows_a_broken_config_in_its_page_and_goes_on_once_it_is_mended(
    chatcade, free_port, monkeypatch
):
    monkeypatch.setenv("BROWSER", "true")
    chatcade.write("config.toml", "[barrage]\nrewrad = 5")
    async with chatcade.process("start", "--port", str(free_port)) as process:
        await process.shows("can't start yet")
        url = f"http://127.0.0.1:{free_port}"
        for path in ("/healthz", "/api/v1/status"):
            async with process.session.get(url + path) as page:
                assert (page.status, "Did you mean barrage.reward?" in await page.text()) == (
                    503,
                    True,
                )
        async with process.session.get(url, headers={"Host": "other.example"}) as page:
            assert (page.status, "rewrad" in await page.text()) == (403, False)
        assert (await chatcade("start", "--port", str(free_port))).status == 0

        chatcade.write("config.toml", "[barrage]\nreward = 5")
        process.url = (await process.shows(r"is running at (\S+)"))[1]
        assert process.url == url
        assert (
            "barrage.reward is 5"
            in (await process.say("boss", "!admin show barrage.reward", "admin"))[0]
        )


async def test_set_up_connects_a_copy_that_is_running_and_disconnects_it(
    chatcade, twitch, monkeypatch
):
    monkeypatch.setenv("CHATCADE_API_TOKEN", TOKEN)
    async with chatcade.live() as live:
        assert "has read its config" in (await chatcade("setup", "--channel", "streamer")).text
        assert "It stays on port" in (await chatcade("setup", "--yes", "--port", "9")).text
        await live.shows("reading streamer's chat")
        assert "has changed since" not in (await chatcade("doctor")).text
        await chatcade("setup", "--channel", "-")
        assert (await live.get("status"))["platforms"]["twitch"]["state"] == "off"
        await until(lambda: not twitch.irc.readers)
