"""The sad and the happy tune."""

from enum import StrEnum


class Tune(StrEnum):
    SAD = "sad"
    HAPPY = "happy"
