"""`chatcade start`. What its page does is in tests/browser/test_first_run.py."""

import asyncio
import gc
import sys
import threading

import aiohttp
import pytest

from bot.cli import start
from bot.cli.lastrun import note_run
from bot.store.folder import AlreadyRunning, claim
from tests.standins.twitch import until


@pytest.fixture
def opened(monkeypatch):
    monkeypatch.setattr("webbrowser.open", (addresses := []).append)
    return addresses


async def test_with_no_console_and_its_port_taken_it_runs_and_a_second_start_opens_it(
    tmp_path, opened, taken_port, free_port, monkeypatch
):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    monkeypatch.setattr(start, "SPARE_PORTS", [free_port])
    note_run(tmp_path, f"http://127.0.0.1:{taken_port}")
    stop = threading.Event()
    first = asyncio.create_task(asyncio.to_thread(start.start_and_open, tmp_path, None, stop))
    try:
        await until(lambda: opened or first.done())
        await asyncio.to_thread(start.start_and_open, tmp_path, None, threading.Event())
        (url, old), (again, key) = (address.split("/#key=") for address in opened)
        assert (url, again, key != old) == (f"http://127.0.0.1:{free_port}", url, True)
        async with aiohttp.request(
            "POST", f"{url}/control/home/enter", headers={"Authorization": f"Bearer {key}"}
        ) as answer:
            assert answer.status == 200
    finally:
        stop.set()
        await first
        gc.unfreeze()
    log = (tmp_path / "logs" / "chatcade.log").read_text(encoding="utf-8")
    assert ("has stopped" in log, key in log) == (True, False)


async def test_another_program_at_the_noted_address_is_given_no_key(
    tmp_path, opened, twitch, monkeypatch
):
    monkeypatch.setattr(start, "PATIENCE", 0)
    note_run(tmp_path, twitch.config.oauth_url.rstrip("/"))
    with claim(tmp_path), pytest.raises(AlreadyRunning):
        await asyncio.to_thread(start.start_and_open, tmp_path, 0, threading.Event())
    assert (opened, twitch.requests["/healthz"]) == ([], 1)
