"""Finds the English that is written in the code: in pages, declarations and the server's errors."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from bot.adapters.web.page_language import ATTRIBUTE, TEXT
from bot.model.command import Command
from config.settings.tree import SETTINGS

ROOT = Path(__file__).parents[2]

# The modules whose sentences a page or a chat shows. The public API's and the terminal's own stay.
_SOURCES = (
    *(f"bot/adapters/*/{name}.py" for name in ("setup", "checks", "config", "connection", "probe")),
    *(f"bot/adapters/discord/{name}.py" for name in ("faults", "permissions", "channels")),
    *(f"bot/adapters/twitch/{name}.py" for name in ("account", "signin", "status", "token")),
    *("bot/adapters/kick/site.py", "bot/adapters/youtube/api.py", "bot/adapters/web/setup/*.py"),
    *(f"bot/adapters/web/{name}.py" for name in ("control", "obs_routes", "routes", "panels/*")),
    *(f"bot/host/{name}.py" for name in ("setup", "other_bots", "command_registry")),
    *(f"bot/store/{name}.py" for name in ("backups", "folder", "migrate")),
    *("bot/app.py", "bot/cli/doctor/*.py", "render/gift.py", "config/settings/tree.py"),
    *(f"config/{name}.py" for name in ("errors", "fields", "files", "keys", "loader", "mending")),
    *("config/environment.py", "config/wording.py", "config/settings/declare.py"),
)
_NOT_SHOWN = re.compile(r"log\.\w+|re(gex)?\.\w+|ValueError|Refusal|Command|.*\.(audit|execute)")
_LABELLED = re.compile(r"Setup(Step|Question|Link)|YesOrNo")  # Their labels may be one word.
_PROSE = re.compile(r"[A-Za-z']{2,}[,:]? (\{\w+\} )?[A-Za-z]+|^[A-Z][a-z]+ \{|(\}|^a) [a-z]{2,}")
_CODE = re.compile(
    r"\b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|BEGIN|VACUUM)\b|^(admin|mod|Bearer) |%H|\{\}"
)
# Those that a value brings are phrases of their own.
_OTHER_SENTENCES = re.compile(r"^\{\w+\} (?=[A-Z])|(?<=[.?]) ?\{\w+\}$")

_STRING = r'"(?:[^"\\]|\\.)*"'
_CALL = re.compile(rf"\bt\(\s*({_STRING}(?:\s*\+\s*{_STRING})*),?\s*\)")
_TAGGED = re.compile(r"(?<![\w`.])t`([^`]*)`")
_VALUE = re.compile(r"\$\{((?:[^{}]|\{[^{}]*\})*)\}")
_NOUNS = re.compile(r'\bone: "([^"]+)",\s+other: "([^"]+)"')

Found = dict[str, str]  # Each phrase, and a note on where it is.


@cache
def page_english() -> Found:
    found: Found = {}
    for path in sorted((ROOT / "render" / "pages").glob("*/*.*")):
        if path.suffix in (".js", ".html") and path.parent.name != "overlay":
            read = _in_script if path.suffix == ".js" else _in_html
            for phrase, note in read(path.read_text("utf-8")):
                found.setdefault(phrase, f"{path.parent.name}/{path.name}{note}")
    for key, setting in SETTINGS.items():  # As `titled` in widgets.js makes them.
        is_worded = not isinstance(setting.default, bool) and key != "chat.language"
        for name in (*key.split("."), *(setting.choices if is_worded else ())):
            found.setdefault(name.capitalize().replace("_", " "), f"a label of the setting {key}")
    return found


def server_english(commands: Sequence[Command]) -> Found:
    found = dict.fromkeys(descriptions(commands), "a command's description")
    for key, setting in SETTINGS.items():
        found.setdefault(setting.about, f"the setting {key}")
        if not setting.range and key != "chat.language":
            found.setdefault(setting.expects, f'follows "must be" or "takes": {key}')
    return found | {phrase: note for phrase, note in _sentences().items() if phrase not in found}


@cache
def _sentences() -> Found:
    found: Found = {}
    for path in sorted({path for pattern in _SOURCES for path in ROOT.glob(pattern)}):
        for phrase in _in_python(ast.parse(path.read_text("utf-8")), is_label=False):
            found.setdefault(phrase, path.relative_to(ROOT).as_posix())
    return found


def descriptions(commands: Sequence[Command], *, of_slash: bool = False) -> Iterator[str]:
    for command in commands:
        if command.slash or not of_slash:
            options = command.options if command.slash else ()
            yield from filter(None, map(str.strip, (command.about, *(o.about for o in options))))
            yield from descriptions(command.actions, of_slash=of_slash)


def _in_html(text: str) -> Iterator[tuple[str, str]]:
    phrases = [found[0] for found in TEXT.finditer(text)]
    phrases += (found[2] for found in ATTRIBUTE.finditer(text))
    return ((each, "") for each in phrases if re.search("[a-z]", each) and each != "Chatcade")


def _in_script(text: str) -> Iterator[tuple[str, str]]:
    for found in _CALL.finditer(text):
        yield "".join(map(json.loads, re.findall(_STRING, found[1]))), ""
    for found in _TAGGED.finditer(text):
        first, *rest = _VALUE.split(found[1])
        values = list(enumerate(rest[::2]))
        phrase = first + "".join(f"{{{n}}}{rest[2 * n + 1]}" for n, _ in values)
        yield phrase, "".join(f", {{{n}}} is {' '.join(value.split())}" for n, value in values)
    for found in _NOUNS.finditer(text):
        yield from ((f"{{0}} {noun}", ", {0} is a count") for noun in found.groups())


def _in_python(node: ast.AST, *, is_label: bool) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()):  # A docstring.
            return
        case ast.AnnAssign(ast.Name("example")):  # Of a request's body.
            return
        case ast.Compare():  # Words that are looked for, as in a platform's answer.
            return
        case ast.Call(func) if _NOT_SHOWN.fullmatch(ast.unparse(func)):
            return
        case ast.Call(func):
            is_label = bool(_LABELLED.fullmatch(ast.unparse(func)))
        case ast.Constant(str()) | ast.JoinedStr():
            phrase = _OTHER_SENTENCES.sub("", _template(node)).strip()
            is_word = is_label and re.fullmatch(r"[A-Z][a-z]+( \(\w+\))?", phrase)
            if (is_word or _PROSE.search(phrase)) and not _CODE.search(phrase):
                yield phrase
            return
    for child in ast.iter_child_nodes(node):
        yield from _in_python(child, is_label=is_label)


def _template(node: ast.Constant | ast.JoinedStr) -> str:
    """Each value becomes a placeholder that is named after it. Two in a row become one."""
    if isinstance(node, ast.Constant):
        return str(node.value)
    text = ""
    for part in node.values:
        if isinstance(part, ast.Constant):
            text += str(part.value)
        elif isinstance(part, ast.FormattedValue) and not text.endswith("}"):
            name = _name(part.value)
            while f"{{{name}}}" in text:
                name += "2"
            text += f"{{{name}}}"
    return text


def _name(value: ast.expr) -> str:
    match value:
        case ast.Name(name) | ast.Attribute(_, name):
            return name.strip("_").lower()
        case ast.Call(_, [inner, *_]) | ast.Subscript(inner) | ast.BinOp(inner):
            return _name(inner)
    return "value"
