"""What Chatcade is told by `config.toml` and the environment."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from typing import TypeVar

from config.settings.tree import Settings

MAIN = "main"


@dataclass(frozen=True)
class PlatformConfig:
    """What is under one platform's [heading]. A field that is a secret has `repr=False`."""


P = TypeVar("P", bound=PlatformConfig)


@dataclass(frozen=True)
class CommunityConfig:
    name: str
    places: Mapping[str, str] = field(default_factory=dict)  # Its id on each platform.
    webhook_url: str | None = field(default=None, repr=False)  # May hold a key of its own.
    webhook_secret: str | None = field(default=None, repr=False)  # Padded base64, after whsec_.


@dataclass(frozen=True)
class Config:
    communities: tuple[CommunityConfig, ...] = (CommunityConfig(MAIN),)
    settings: Settings = field(default_factory=Settings)
    lines: Mapping[str, str] = field(default_factory=dict, repr=False)  # From `messages.toml`.
    lines_instead: Mapping[str, str] = field(default_factory=dict)  # Keys said in others' place.
    platforms: tuple[PlatformConfig, ...] = ()
    public_url: str | None = None
    api_token: str | None = field(default=None, repr=False)  # The control token of `main`.

    def of(self, kind: type[P]) -> P:
        return next((each for each in self.platforms if type(each) is kind), None) or kind()

    def places(self, platform: str) -> dict[str, str]:
        """The id of each place that is named on a platform, by its community's name."""
        return {c.name: c.places[platform] for c in self.communities if platform in c.places}

    def secrets(self) -> Iterator[str]:
        parts: tuple[Config | CommunityConfig | PlatformConfig, ...]
        parts = (self, *self.communities, *self.platforms)
        for part in parts:
            hidden = (getattr(part, each.name) for each in fields(part) if not each.repr)
            yield from (value for value in hidden if isinstance(value, str))
