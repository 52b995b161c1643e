"""Secrets on disk: readable by their owner alone, and never half-written."""

import os
import secrets
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from config.errors import Problem

FOLDER = "tokens"


def write_private(path: Path, data: bytes) -> None:
    """Replace `path` in one step, so that a crash leaves either the old file or the new."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _new_token() -> str:
    return secrets.token_hex(20)


class Access(StrEnum):
    CONTROL = "control"  # Everything.
    BRIDGE = "bridge"  # Chat as a viewer, and reading.
    OVERLAY = "overlay"  # The overlay's own feed.


@dataclass(frozen=True, repr=False)
class Tokens:
    """A community's three keys to the HTTP API."""

    control: str = field(default_factory=_new_token)
    bridge: str = field(default_factory=_new_token)
    overlay: str = field(default_factory=_new_token)

    def access(self, token: str) -> Access | None:
        given = token.encode(errors="replace")
        for access in Access:
            if given and secrets.compare_digest(given, getattr(self, access).encode()):
                return access
        return None


_FORM = TypeAdapter(Tokens)


def load_tokens(data_dir: Path, community: int) -> Tokens:
    """The community's tokens, made on first need."""
    path = tokens_path(data_dir, community)
    try:
        saved = path.read_bytes() if path.exists() else b"{}"
        tokens = _FORM.validate_json(saved.decode("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        raise Problem(
            f"{path} is damaged. Delete it to get new tokens, then give OBS the new address."
        ) from None
    if (whole := _FORM.dump_json(tokens, indent=2)) != saved:
        write_private(path, whole)
    return tokens


def replace_token(data_dir: Path, community: int, access: Access) -> str:
    token = _new_token()
    tokens = replace(load_tokens(data_dir, community), **{access.value: token})
    write_private(tokens_path(data_dir, community), _FORM.dump_json(tokens, indent=2))
    return token


def load_hash_key(data_dir: Path) -> bytes:
    """The key of forgotten players' hashes. Without it, the database can't tell who they were."""
    path = data_dir / FOLDER / "forgotten.key"
    if not path.exists():
        write_private(path, _new_token().encode())
    return path.read_bytes().strip()


def tokens_path(data_dir: Path, community: int) -> Path:
    return data_dir / FOLDER / f"community-{community}.json"
