"""What a check finds."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    subject: str
    verdict: Verdict
    text: str  # For a problem, with its fix.


def ok(subject: str, text: str) -> Finding:
    return Finding(subject, Verdict.OK, text)


def note(subject: str, text: str) -> Finding:
    return Finding(subject, Verdict.NOTE, text)


def problem(subject: str, text: object) -> Finding:
    return Finding(subject, Verdict.PROBLEM, str(text))
