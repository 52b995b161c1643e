"""What a check finds."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    subject: str
    verdict: Severity
    text: str  # For a problem, with its fix.


def ok(subject: str, text: str) -> Finding:
    return Finding(subject, Severity.OK, text)


def note(subject: str, text: str) -> Finding:
    return Finding(subject, Severity.NOTE, text)


def problem(subject: str, text: object) -> Finding:
    return Finding(subject, Severity.PROBLEM, str(text))
