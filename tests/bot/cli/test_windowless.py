"""What the installed program says in place of printing. tests/windows/ runs it under Wine."""

import sys

import pytest

from bot.cli import windowless
from bot.host.redaction import keep_secret


@pytest.fixture(autouse=True)
def _process_left_as_it_is(monkeypatch):
    monkeypatch.setattr(windowless, "prepare", lambda: None)


def boxes(*flags):
    shown = []
    status = windowless.run_and_tell(flags, shown.append)
    assert status == (windowless.TOLD if shown else 0)
    return shown


def test_a_run_that_ends_well_shows_nothing():
    assert boxes("--help") == []


@pytest.mark.parametrize("flags", [("--prot", "1"), ("--port", "many")])
def test_wrong_flags_are_named_with_the_right_ones(flags):
    (text,) = boxes(*flags)
    assert " ".join(flags) in text
    assert "--port 8788" in text


def test_a_crash_is_shown_by_its_end_and_without_secrets(monkeypatch):
    def crash(*_, **__):
        raise ValueError(f"{'long ' * 999}the-windowless-secret is wrong")

    keep_secret("the-windowless-secret")
    monkeypatch.setattr("bot.cli.program.program", crash)
    (text,) = boxes()
    assert text.strip().endswith("is wrong")
    assert "windowless-secret" not in text
    assert len(text) < 1600


def test_missing_files_send_the_user_to_the_installer(monkeypatch):
    monkeypatch.setitem(sys.modules, "bot.cli.program", None)
    (text,) = boxes()
    assert "Run the installer again" in text
    assert "bot.cli.program" in text
