"""A whole translation that is made by rule, so that English which is left over stands out.

It goes by Dutch's tag, and so has a decimal comma. Its text is English with every vowel accented,
and its typed words end in "qé".
"""

import json
import re
import shutil
from contextlib import contextmanager
from unittest.mock import patch

from config import languages, phrases, typed_words, words
from config.languages import PAGES, PHRASES, TYPED
from scripts.translations.checks import Translation
from tests.declared import COMMANDS

TAG = "nl"

_KEPT = re.compile(rf"({words.TAUGHT.pattern}|\{{[^{{}}]*\}}|<[^>]*>)")
_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_CACHED = (
    *(languages.languages, languages.catalogue, words.default_lines, typed_words.typed_words),
    *(phrases.page_phrases, phrases.translate, phrases._phrases),
)


def accented(english):
    parts = _KEPT.split(english)
    return "".join(part if at % 2 else part.translate(_ACCENTED) for at, part in enumerate(parts))


def _typed(key):
    table, _, word = key.partition(".")
    return f"{word}qé" if table == "options" else [f"{word}qé"]


def made_up_files():
    """By each file's name, its keys and values."""
    wanted = Translation(TAG, COMMANDS).wanted
    files = {name: {each: accented(each) for each in wanted[name]} for name in (PHRASES, PAGES)}
    files[TYPED] = {key: _typed(key) for key in wanted[TYPED]}
    for key, line in wanted["lines"].items():
        area, _, name = key.partition(".")
        files.setdefault(area, {})[name] = accented(line)
    return files


@contextmanager
def installed(root, files, tag=TAG):
    """In place of every real translation."""
    folder = root / "messages"
    shutil.copytree(languages.FOLDER / "en", folder / "en")
    (folder / tag).mkdir()
    for name, values in files.items():
        pairs = ([json.dumps(each, ensure_ascii=False) for each in pair] for pair in values.items())
        (folder / tag / f"{name}.toml").write_text("\n".join(map(" = ".join, pairs)), "utf-8")
    try:
        with patch.object(languages, "FOLDER", folder):
            _forget()
            yield
    finally:
        _forget()


def _forget():
    for each in _CACHED:
        each.cache_clear()
