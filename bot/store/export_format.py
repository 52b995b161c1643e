"""Apart from the export itself, so that the command line can offer it without loading that."""

from enum import StrEnum


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"
