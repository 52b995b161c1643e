"""How events are signed and delivered, and where the address comes from."""

import asyncio
import logging
import re
from pathlib import Path

import aiohttp
import pytest

from bot.adapters.webhook import sender
from bot.app import read_config
from bot.cli.doctor.webhooks import check_webhooks
from bot.model.message import Role
from config.errors import Problem
from config.model import Config
from tests.bot.adapters.webhook.conftest import PATIENCE, SECRET, deliver, queued
from tests.bot.features.test_cota import win
from tests.standins.twitch import until

MANUAL = Path(__file__).parents[4] / "docs" / "webhook.md"


async def test_the_manuals_check_accepts_only_what_was_signed_lately(chat, receiver, monkeypatch):
    recipe = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1], recipe)
    await win(chat.viewer("Ann"))
    await chat.clock.advance(1000)
    await deliver(chat)
    headers, body = receiver.requests[0]
    monkeypatch.setattr("time.time", chat.clock.now)
    assert recipe["is_genuine"](SECRET, headers, body)
    assert not recipe["is_genuine"](SECRET, headers, body.replace(b"50", b"90"))
    assert not recipe["is_genuine"](SECRET, {**headers, "webhook-id": "msg_1"}, body)
    assert not recipe["is_genuine"](f"whsec_{'a' * 32}", headers, body)
    await chat.clock.advance(301)
    assert not recipe["is_genuine"](SECRET, headers, body)


async def test_retries_back_off_keep_id_and_order_and_follow_no_redirect(chat, receiver, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await win(chat.viewer("Ann"))
    await chat.restart()
    receiver.statuses = [500, 307, 302, None, 429, 404, 401, 503, 200, 500]
    assert await deliver(chat) == [5, 10, 20, 40, 80, 160, 300, 300, 5]
    assert receiver.ids == [receiver.ids[0]] * 9 + [receiver.ids[-1]] * 2
    assert [e["type"] for e in receiver.events] == ["game.finished"] * 9 + ["points.earned"] * 2
    assert receiver.paths == {"/hook?key=hunter2"}
    assert "redirects aren't followed" in caplog.text
    for secret in (SECRET[6:-2], "hunter2"):
        assert secret not in caplog.text + repr(chat.config)


async def test_only_rejections_wear_an_event_out(chat, receiver, monkeypatch, caplog):
    monkeypatch.setattr(sender, "MOST_REJECTIONS", 2)
    await win(chat.viewer("Ann"))
    receiver.statuses = [None, None, None, 400, 400]
    await deliver(chat)
    assert [e["type"] for e in receiver.events] == ["game.finished"] * 5 + ["points.earned"]
    assert "so it is dropped" in caplog.text


async def test_https_to_a_plain_receiver_is_not_blamed_on_a_certificate(chat, receiver):
    await win(chat.viewer("Ann"))
    url = receiver.url.replace("http:", "https:")
    posting = sender._Sender(chat.host.webhooks, chat.clock, chat.community, url, SECRET)
    async with aiohttp.ClientSession() as session:
        assert "starts with https" in await posting._deliver_one(session)


async def test_chatcade_run_sends(chat, receiver):
    async with chat.app.live(), asyncio.timeout(PATIENCE):
        await win(chat.viewer("Ann"))
        while await queued(chat):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    assert len(receiver.events) == 2


async def test_neither_chat_nor_the_environment_sets_the_address(chat, receiver, tmp_path):
    boss = chat.viewer("Boss", Role.ADMIN)
    for key in ("webhook_url", "webhook.url", "communities.main.webhook_url"):
        assert "Done" not in (await boss.say(f"!admin set {key} {receiver.url}")).text
    assert "webhook" not in (await boss.say("!admin show")).full_text
    environ = {"CHATCADE_WEBHOOK_URL": receiver.url, "CHATCADE_WEBHOOK_SECRET": SECRET}
    (main,) = read_config(tmp_path / "empty", environ).communities
    assert (main.webhook_url, main.webhook_secret) == (None, None)


@pytest.mark.parametrize(
    ("url", "secret", "complaint"),
    [
        ("http://127.0.0.1/hunter2", "", "needs a webhook_secret"),
        ("http://127.0.0.1/", "hunter2", "webhook_secret must be"),
        ("http://127.0.0.1/", "hunter2!" * 5, "webhook_secret must be"),
        ("ftp://127.0.0.1/hunter2", SECRET, "webhook_url must be"),
        ("http://me:hunter2@127.0.0.1/", SECRET, "webhook_url must be"),
        ("http://127.0.0.1/?key=hunter2 x", SECRET, "webhook_url must be"),
    ],
)
def test_a_wrong_address_or_secret_is_named_but_not_shown(tmp_path, url, secret, complaint):
    text = f'[communities.main]\nwebhook_url = "{url}"\nwebhook_secret = "{secret}"'
    (tmp_path / "config.toml").write_text(text, "utf-8")
    with pytest.raises(Problem, match=complaint) as raised:
        read_config(tmp_path, {})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(("status", "cause"), [(None, "nothing answers"), (401, "it answered 401")])
async def test_doctor_names_one_that_keeps_failing(chat, receiver, status, cause):
    def found(config=chat.config):
        return [finding.text for finding in check_webhooks(chat.data_dir, config)]

    await win(chat.viewer("Ann"))
    assert found() == []
    receiver.statuses = [status]
    async with chat.app.live():
        await until(found)
    (text,) = found()
    assert (cause in text, "Events waiting: 2" in text, "hunter2" in text) == (True, True, False)
    assert found(Config()) == []
    await deliver(chat)
    await win(chat.viewer("Bob"))
    assert found() == []
