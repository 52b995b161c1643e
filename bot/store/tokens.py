"""Secrets on disk: readable by their owner alone, and never half-written."""

import os
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bot.model.tokens import Access, ModLink, Tokens, new_token
from config.errors import Problem, Spot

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


_FORM = TypeAdapter(Tokens)
_LINKS = TypeAdapter(tuple[ModLink, ...])


def load_tokens(data_dir: Path, community: int) -> Tokens:
    """The community's tokens, made on first need."""
    path = tokens_path(data_dir, community)
    try:
        saved = path.read_bytes() if path.exists() else b"{}"
        tokens = _FORM.validate_json(saved.decode("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        raise Problem(
            f"{path} is damaged. Delete it to get new tokens, then give OBS the new address.",
            Spot(path),
        ) from None
    if (whole := _FORM.dump_json(tokens, indent=2)) != saved:
        write_private(path, whole)
    return tokens


def replace_token(data_dir: Path, community: int, access: Access) -> str:
    token = new_token()
    tokens = replace(load_tokens(data_dir, community), **{access.value: token})
    write_private(tokens_path(data_dir, community), _FORM.dump_json(tokens, indent=2))
    return token


def load_mod_links(data_dir: Path, community: int) -> tuple[ModLink, ...]:
    """Not in the database, so that restoring a backup can't bring back a link that was revoked."""
    path = _links_path(data_dir, community)
    try:
        return _LINKS.validate_json(path.read_text("utf-8-sig")) if path.exists() else ()
    except (ValidationError, UnicodeDecodeError):
        text = f"{path} is damaged. Delete it, then make new links for your mods."
        raise Problem(text, Spot(path)) from None


def save_mod_links(data_dir: Path, community: int, links: tuple[ModLink, ...]) -> None:
    write_private(_links_path(data_dir, community), _LINKS.dump_json(links, indent=2))


def load_hash_key(data_dir: Path) -> bytes:
    """The key of forgotten players' hashes. Without it, the database can't tell who they were."""
    path = data_dir / FOLDER / "forgotten.key"
    if not path.exists():
        write_private(path, new_token().encode())
    return path.read_bytes().strip()


def tokens_path(data_dir: Path, community: int) -> Path:
    return data_dir / FOLDER / f"community-{community}.json"


def _links_path(data_dir: Path, community: int) -> Path:
    return data_dir / FOLDER / f"mods-{community}.json"
