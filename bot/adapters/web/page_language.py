"""A page in a language: its HTML, the phrases for its scripts, and the sentences that it is sent.

Pages are written in English, and `pages.toml` translates each piece by its English.
"""

import html
import json
import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from aiohttp import hdrs, web

from config.languages import ENGLISH, find_language
from config.phrases import page_phrases, translate

MAIN_LANGUAGE = web.AppKey[Callable[[], str]]("main_language")

# Text between tags, with the inline tags that are part of its sentence; and text in attributes.
TEXT = re.compile(r"(?<=>)[^<>\s][^<>]*(?:<(b|kbd|code|a)\b[^>]*>[^<]*</\1>[^<]*)*(?<! )")
ATTRIBUTE = re.compile(r'(?<=\s)(title|alt|placeholder|aria-label)="([^"]+)"')
# The fields of an answer that hold the code's own English.
_SENTENCES = frozenset(
    (
        "title",
        "about",
        "button",
        "summary",
        "detail",
        "text",
        "label",
        "guide",
        "example",
        "subject",
    )
)


def language_for(request: web.Request) -> str:
    """A page is served before its token is known, so it asks again if its community's differs."""
    if asked := find_language(request.query.get("lang", "")[:20]):
        return asked
    main = request.app.get(MAIN_LANGUAGE)  # There is none while Chatcade can't start.
    return main() if main else accepted_language(request)


def accepted_language(request: web.Request) -> str:
    """The browser's, or in a page's own requests, the page's."""
    liked = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")[:200].split(",")
    return next(filter(None, (find_language(tag.partition(";")[0]) for tag in liked)), ENGLISH)


@cache
def page_html(page: str, language: str) -> str:
    text = (files("render") / "pages" / page / "index.html").read_text("utf-8")
    if language == ENGLISH:
        return text
    phrases = page_phrases(language)

    def attribute(found: re.Match[str]) -> str:
        return f'{found[1]}="{html.escape(phrases.get(found[2], found[2]))}"'

    text = ATTRIBUTE.sub(attribute, TEXT.sub(lambda found: phrases.get(found[0], found[0]), text))
    data = json.dumps(phrases, ensure_ascii=False).replace("<", r"\u003c")
    block = f'<script type="application/json" id="phrases">{data}</script></head>'
    return text.replace('lang="en"', f'lang="{language}"', 1).replace("</head>", block, 1)


def translated(view: dict[str, object], language: str) -> dict[str, object]:
    """With its sentences in the language. Not for a view that holds a viewer's text."""

    def part(name: str, value: object) -> object:
        match value:
            case dict():
                return translated(value, language)
            case list() if name == "choices":
                return [[answer, translate(label, language)] for answer, label in value]
            case list() if name != "lines":  # Those of the streamer's own file.
                return [part(name, each) for each in value]
            case str() if name in _SENTENCES:
                return translate(value, language)
        return value

    return view if language == ENGLISH else {key: part(key, value) for key, value in view.items()}
