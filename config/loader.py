"""Reads `config.toml` and the environment."""

from collections.abc import Mapping
from pathlib import Path

from config.model import Config


def load_config(_data_dir: Path, environ: Mapping[str, str]) -> Config:
    return Config(api_token=environ.get("CHATCADE_API_TOKEN"))
