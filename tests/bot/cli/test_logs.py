import logging
import os
import re
import threading
from functools import partial
from pathlib import Path

import pytest

from bot.cli import logs
from bot.cli.logs import console_log, file_log
from bot.host.redaction import keep_secret, redact
from bot.model.tokens import Tokens

log = logging.getLogger("bot.anything")


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("POST /oauth2/token?client_secret={}&grant_type=refresh_token", "sh0rt"),
        ("url='/oauth2/token?refresh_token={}'", "a%2Fb-c"),
        ("{{'access_token': '{}', 'expires_in': 5}}", "sh0rt"),
        ('{{"device_code":"{}"}}', "sh0rt"),
        (
            'Token is invalid or expired: "{}". Please re-authenticate',
            "abcdefghijklmnopqrstuvwxyzabcd",
        ),
        ("Authorization: Bearer {}", "sh0rt"),
        ("PASS oauth:{}", "sh0rt"),
        (
            "Improper token {} was passed",
            "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gx1abc.Made-Up_For-This-Test-012345",
        ),
        ("POST /api/v10/interactions/123/{}/callback", "aW50ZXJhY3Rpb246MTIz"),
        ("PATCH /api/v10/webhooks/123/{}/messages/@original", "aW50ZXJhY3Rpb246MTIz"),
        ("KeyError: '{}'", "0f" * (len(Tokens().overlay) // 2)),
    ],
)
def test_a_secret_is_known_by_its_place_or_its_shape(text, secret):
    assert redact(text.format(secret)) == text.format("[hidden]")


@pytest.mark.parametrize(
    "text",
    [
        "Discord refuses the token: copy it again from the Bot page.",
        "ClientConnectorCertificateVerificationError in server 123456789012345678",
        "/var/folders/zz/zyxvpxvq6csfxvn0n0000000000000aa/T/chatcade.db is damaged",
        "Open https://www.twitch.tv/activate?public=true&device-code=ABCDEFGH",
    ],
)
def test_ordinary_text_stays_readable(text):
    assert redact(text) == text


@pytest.mark.logs_errors
def test_no_secret_gets_out_through_a_value_a_cause_or_a_thread(tmp_path, capsys):
    secret = "correct" + "-horse"
    keep_secret(secret)

    def fail():
        raise RuntimeError("no luck") from ValueError(f"{secret} was refused")

    with console_log(), file_log(tmp_path):
        log.info("Using %s", secret)
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()
    for text in (capsys.readouterr().err, (tmp_path / logs.FILE).read_text(encoding="utf-8")):
        assert "Using [hidden]" in text
        assert "ValueError: [hidden] was refused" in text
        assert secret not in text


def test_a_name_cannot_forge_a_line_or_steer_the_terminal(tmp_path):
    with file_log(tmp_path):
        log.info("%s won", "遊\x1b[2J\n2030-01-01 ERROR")
    first, second = (tmp_path / logs.FILE).read_text(encoding="utf-8").splitlines()
    assert first.endswith("INFO    bot.anything: 遊?[2J")
    assert second == "    2030-01-01 ERROR won"


def test_the_files_rotate_within_their_bound(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "MAX_BYTES", 200)
    with file_log(tmp_path):
        for number in range(30):
            log.info("line %d", number)
    files = sorted((tmp_path / logs.FILE).parent.iterdir())
    assert len(files) == logs.OLD_FILES + 1
    assert all(file.stat().st_size <= 210 for file in files)
    assert files[0].read_text(encoding="utf-8").endswith("line 29\n")


@pytest.mark.parametrize("viewed", ["chatcade.log", "chatcade.log.2", "chatcade.log.4"])
def test_a_rollover_that_fails_loses_no_old_log(tmp_path, monkeypatch, viewed):
    monkeypatch.setattr(logs, "MAX_BYTES", 200)
    (folder := tmp_path / "logs").mkdir()
    old = {folder / f"chatcade.log.{number}": f"old {number}" for number in range(1, 5)}
    for path, text in old.items():
        path.write_text(text, encoding="utf-8")

    def as_windows(move, source, target):
        if Path(source).name == viewed:
            raise PermissionError("It is being used by another process")
        move(source, target)

    with monkeypatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(os, name, partial(as_windows, getattr(os, name)))
        with file_log(tmp_path):
            for number in range(12):
                log.info("line %d", number)
    assert {path: path.read_text(encoding="utf-8") for path in folder.glob("*.log.*")} == old
    with file_log(tmp_path):
        log.info("It is closed again")
    assert (folder / "chatcade.log.1").read_text(encoding="utf-8").count("line") == 12


@pytest.mark.logs_errors
def test_windows_word_that_a_caller_hung_up_stays_out(tmp_path, capsys):
    with console_log(), file_log(tmp_path):
        for number in (10054, 64, 10055):
            error = OSError(f"WinError {number}")
            error.winerror = number
            logging.getLogger("asyncio").error("Exception in callback", exc_info=error)
    for text in (capsys.readouterr().err, (tmp_path / logs.FILE).read_text(encoding="utf-8")):
        assert re.findall(r"WinError (\d+)", text) == ["10055"]
