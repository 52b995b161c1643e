"""What a check is given, and what it finds. Any front can show that: a terminal or a page."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from bot.store.communities import SavedCommunity
from config.model import Config


@dataclass(frozen=True)
class Checkup:
    """The set-up to be checked, as it is on disk."""

    data_dir: Path
    config: Config
    saved: Sequence[SavedCommunity]
    selling_roles: Collection[int]  # The ids of those whose shop does.


class Severity(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    subject: str
    severity: Severity
    text: str  # For a problem, with its fix.


@dataclass
class Doctor:
    """A running host's way to all the checks, if whoever runs it has given one. It blocks."""

    findings: Callable[[], Iterable[Finding]] | None = None


def ok(subject: str, text: str) -> Finding:
    return Finding(subject, Severity.OK, text)


def note(subject: str, text: str) -> Finding:
    return Finding(subject, Severity.NOTE, text)


def problem(subject: str, text: object) -> Finding:
    return Finding(subject, Severity.PROBLEM, str(text))
