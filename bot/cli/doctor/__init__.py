"""`chatcade doctor`."""

import asyncio
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import fill

import typer

from bot.adapters import PLATFORMS
from bot.app import read_config
from bot.cli.doctor.clock import check_clock
from bot.cli.doctor.folder import check_config, check_data, check_tokens
from bot.cli.doctor.running import check_port, check_running
from bot.cli.doctor.webhooks import check_webhooks
from bot.cli.logs import console_log
from bot.cli.saved import saved_communities, selling_roles
from bot.host.checks import Checkup, Finding, Severity, problem
from bot.host.redaction import redact
from bot.store.folder import is_claimed
from config.errors import Problem
from config.model import CommunityConfig, Config

_COLOURS = {Severity.OK: "green", Severity.NOTE: "yellow", Severity.PROBLEM: "red"}
_MARGIN = 19


def examine_all(data_dir: Path, port: int) -> bool:
    """Whether all is well."""
    typer.echo(f"Data folder: {data_dir}\n")
    problems = 0
    with console_log():
        for finding in findings(data_dir, port):
            _tell(finding)
            problems += finding.severity is Severity.PROBLEM
    typer.echo(f"\nProblems to fix: {problems}." if problems else "\nNo problems found.")
    return not problems


def findings(data_dir: Path, port: int) -> Iterator[Finding]:
    """Each once, as it is found. One problem never hides another."""
    told: set[Finding] = set()
    for finding in _check(data_dir, port):
        if finding not in told:
            told.add(finding)
            yield finding


def _check(data_dir: Path, port: int) -> Iterator[Finding]:
    live = False
    with suppress(Problem):  # A folder that can't be written, which the checks name.
        live = data_dir.exists() and is_claimed(data_dir)
    saved = saved_communities(data_dir)
    try:
        config = read_config(data_dir)
    except Problem as fault:
        config = Config(tuple(CommunityConfig(community.name) for community in saved))
        yield problem("Config", fault)
    else:
        yield from check_config(data_dir, config, live=live)
    yield from check_data(data_dir)
    yield from check_tokens(data_dir, saved)
    yield from check_clock()
    yield from check_webhooks(data_dir, config)
    checkup = Checkup(data_dir, config, saved, selling_roles(data_dir))
    for platform in PLATFORMS:
        if platform.check:
            yield from asyncio.run(platform.check(checkup))
    yield from asyncio.run(check_running(data_dir, config, saved)) if live else check_port(port)


def _tell(finding: Finding) -> None:
    width = max(shutil.get_terminal_size((1000, 0)).columns - _MARGIN - 1, 40)
    text = fill(redact(finding.text), width, break_long_words=False, break_on_hyphens=False)
    mark = typer.style(f"{finding.severity:<9}", fg=_COLOURS[finding.severity])
    typer.echo(f"{mark}{finding.subject:<10}" + text.replace("\n", "\n" + " " * _MARGIN))
