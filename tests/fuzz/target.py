"""What atheris and hypothesis both drive, and the ways that bytes become input."""

import asyncio
import copy
import json
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass

from tests.chat import Chat

# What has broken parsers before: odd digits, case that changes length, blanks, markup, extremes.
AWKWARD = (
    *("0", "-1", "1.5", "1,5", "1e999", "nan", "inf", "9" * 20, "9" * 4400, "²", "٣", "Ⅷ", "½"),
    *("İ", "ı", "ſ", "ß", "ﷺ", "K", "\u200b", "\u202e", "\u2028", "\U000e0000", "\u0301", "👨‍👩‍👧"),
    *("\0", "\x01", "\x1c", "\x85", "\r", "\t", " ", "\udc80", "\\ud800", "\\u0000", "\\"),
    *("{", "}", "{0}", "%s", "%", "'", '"', "“", "[", "]", "[" * 1200, "@", "#", ":", "=", ","),
    *("<@1>", "<@&1>", "<#1>", "null", "true", "[]", "{}", '""', "none", "off", "all"),
)


@dataclass(frozen=True)
class Target:
    """`prepare` is given a `Rig`, and gives the check, which raises if the promise is broken."""

    prepare: Callable[["Rig"], Awaitable[Callable[[bytes], Awaitable[None]]]]
    samples: Sequence[str]
    words: Sequence[str] = ()

    @contextmanager
    def opened(self, folder):
        errors, stack = _Errors(logging.ERROR), AsyncExitStack()
        logging.getLogger().addHandler(errors)
        with asyncio.Runner() as runner:
            try:
                check = runner.run(self.prepare(Rig(folder, stack)))

                def run(data):
                    errors.lines.clear()
                    runner.get_loop().run_until_complete(check(data))
                    assert not errors.lines, "\n".join(errors.lines)

                yield run
            finally:
                runner.run(stack.aclose())
                logging.getLogger().removeHandler(errors)


class Rig:
    def __init__(self, folder, stack):
        self.folder = folder
        self.enter = stack.enter_async_context

    async def chat(self):
        return await self.enter(Chat(self.folder / "data"))


class _Errors(logging.Handler):
    """The host logs what it catches, so a fault that it has caught shows only here."""

    def __init__(self, level):
        super().__init__(level)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


def to_bytes(text):
    return text.encode(errors="surrogateescape")


def to_text(data):
    """Bytes that aren't UTF-8 become lone surrogates, which JSON from a platform can hold too."""
    return data.decode(errors="surrogateescape")


def edited(documents, data):
    """One of the JSON documents, with edits. Mutating its text would seldom leave it JSON.

    The first byte picks the document. On each line after it, a byte picks a place, and the rest is
    its new value: JSON, or else a string. With no rest, the place is deleted.
    """
    document = copy.deepcopy(documents[data[0] % len(documents) if data else 0])
    for line in filter(None, data[1:].split(b"\n")):
        if not (places := list(_places(document))):
            break
        parent, key = places[line[0] % len(places)]
        if not line[1:]:
            del parent[key]
            continue
        try:
            parent[key] = json.loads(text := to_text(line[1:200]))
        except ValueError:
            parent[key] = text
    return document


def _places(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from _places(node[key])
