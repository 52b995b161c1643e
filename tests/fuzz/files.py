"""Files that streamers edit: each is read into something that works, or gets a `Problem`."""

import json

from bot.adapters.twitch.config import TwitchConfig
from bot.app import config_keys, read_config
from config.environment import FILE as ENVIRONMENT
from config.errors import Problem
from config.loader import FILE as CONFIG
from config.settings.tree import SETTINGS
from config.template import edited_config
from config.wording import FILE as MESSAGES
from config.wording import read_lines
from config.words import PLACEHOLDER, Words, default_lines
from tests.fuzz.target import Target


def _read(path, data, reader):
    path.write_bytes(data)
    try:
        return reader()
    except Problem as problem:
        message = str(problem)
    assert path.name in message
    assert len(message.encode()) < 1000 + len(str(path))
    return None


def _check_settings(config):
    for key, setting in SETTINGS.items():
        if (value := config.settings.get(key)) != setting.default:
            assert not setting.range or setting.range[0] <= value <= setting.range[1]
            json.dumps(value, allow_nan=False, ensure_ascii=False).encode()


async def _config(rig):
    path = rig.folder / CONFIG

    async def check(data):
        if before := _read(path, data, lambda: read_config(rig.folder, {})):
            _check_settings(before)
            # `chatcade setup` edits any file that `chatcade run` reads, and changes nothing else.
            text = edited_config(path, {"twitch.client_id": "abc"})
            path.write_text(text, encoding="utf-8")
            after = read_config(rig.folder, {})
            assert after.of(TwitchConfig).client_id == "abc"
            assert (after.settings, after.communities) == (before.settings, before.communities)

    return check


async def _environment(rig):
    async def check(data):
        if config := _read(rig.folder / ENVIRONMENT, data, lambda: read_config(rig.folder, {})):
            _check_settings(config)

    return check


async def _templates(rig):
    defaults = default_lines()

    async def check(data):
        lines = _read(rig.folder / MESSAGES, data, lambda: read_lines(rig.folder)) or {}
        for key, _ in lines.items() - defaults.items():
            words, plural = Words(lines, "?", {"cota": "bus"}), key.removesuffix("_one")
            given = PLACEHOLDER.findall(defaults.get(plural, "") + defaults.get(key, ""))
            # A value is never read as a template in its turn.
            text = words(key, **dict.fromkeys(given, "{prefix}{secret}"))
            used = [name for name in PLACEHOLDER.findall(lines[key]) if name != "prefix"]
            assert text.count("{prefix}{secret}") >= len(used)
            text.encode()

    return check


_TOML = [
    *("\n", " = ", '"""', "[[", "]]", "\r\n", "\ufeff", "1979-05-27", "0x10", ".", "a." * 1200),
    *("0x" + "f" * 4000, "[" * 400 + "]" * 400, "twitch = {}\n", "[twitch]\n", "[[twitch]]\n"),
]
CONFIG_FILE = Target(
    _config,
    [
        *(f"{key} = {json.dumps(setting.default)}\n" for key, setting in SETTINGS.items()),
        '[communities.main]\ntwitch_channel = "https://twitch.tv/Ann"\ndiscord_server = "12"\n',
        "[communities.other]\ntwitch_channel = #Ann # ours\n[Twitch]\nClient-ID = “abc”\n",
        'public_url = "https://example.org:8/a"\ndiscord = {token = "Bot a", any_server = true}\n',
        '[chat]\nprefix = "?"\ncommands = ["fire=shoot"]\n[barrage]\nblocked_words = ["a", 1]\n',
    ],
    [*_TOML, *config_keys().file, "communities", "twitch_channel"],
)
ENVIRONMENT_FILE = Target(
    _environment,
    [f"{name}=1\n" for name in config_keys().variables]
    + ["set CHATCADE_TWITCH_CHANNEL=#ann\nexport A='b'\n"],
    ["\n", "export ", "$env:", "${A}", "http://[", "ws://a:1", *config_keys().variables],
)
TEMPLATES = Target(
    _templates,
    [
        '[cota]\nwin_tries = "{count} tries!"\nwin_tries_one = "One. {prefix}cota {count}"\n',
        'table.earned = ""\nabout.cota = "A game"\nscores.rewards = “{name}: {count}”\n',
        '[yahtzee]\nrules = """One\nTwo {prefix}"""\nfinal = "{name} {{total}} }{"\n',
    ],
    [*_TOML, "{prefix}", "{count}", "{name.__class__}", "{count:>9}", "_one", "about."],
)
