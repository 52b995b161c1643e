"""Fixtures and guards for every test."""

import gc
import ipaddress
import logging
import os
import sys

import pytest

from tests.chat import Chat

OBS_PORT = 4455


def _refuse_the_network(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
        if args[1][1] == OBS_PORT:
            raise RuntimeError("A test tried to reach the port of the developer's own OBS")
    else:
        return
    host = host.decode() if isinstance(host, bytes) else host
    if host in (None, "", "localhost"):
        return
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        address = None
    if address is None or not (address.is_loopback or address.is_unspecified):
        raise RuntimeError(f"A test tried to reach {host}, which is not this machine")


sys.addaudithook(_refuse_the_network)


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_errors: the test expects Chatcade to log an error")


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would walk all that has been imported.
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """A developer's real credentials must never reach a test."""
    for name in list(os.environ):
        if name.startswith("CHATCADE_") and not name.startswith("CHATCADE_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def obs_folder(monkeypatch, tmp_path):
    """Where OBS's settings are looked for, so that no test reads a developer's own."""
    folder = tmp_path / "obs-studio"
    monkeypatch.setattr("bot.adapters.obs.settings.settings_folders", lambda: [folder])
    return folder


@pytest.fixture(autouse=True)
def _no_errors_logged(request, caplog):
    """The host logs what it catches, so without this a crashing command could pass."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call") + caplog.records
        assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def chat(tmp_path):
    async with Chat(tmp_path / "data") as opened:
        yield opened
