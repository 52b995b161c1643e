import locale

import pytest

from config.errors import Problem
from config.files import read_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
# Short or odd enough to mislead a guess that goes by the letters.
WESTERN = [
    "a=1",
    'a="€5"',
    "# ™",
    'a="Ça va ? Été"',
    "CHATCADE_BARRAGE_ON_REWARD=¿Qué?\n ",
    "CHATCADE_BARRAGE_ON_REWARD=ÀÉÎÕÜ\n",
    '# coding: cp1252\non_reward = "Größe"\n',
]
OTHERS = ["# ギフトを撃て！", 'a="Огонь"', 'a="🎁🚀"', 'a="\u200bzoe" ', "# ★☆★☆★☆ "]


@pytest.fixture
def read(tmp_path, monkeypatch):
    def read(data, system="UTF-8"):
        monkeypatch.setattr(locale, "getencoding", lambda: system)
        (tmp_path / "config.toml").write_bytes(data)
        return read_text(tmp_path / "config.toml")

    return read


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", *WESTERN, *OTHERS], ids=ascii)
def test_unicode_is_read_exactly_and_without_a_warning(read, caplog, text, encoding):
    assert read(text.encode(encoding)) == text
    assert not caplog.records


@pytest.mark.parametrize("system", ["UTF-8", "cp65001", "cp1252"])
@pytest.mark.parametrize("text", WESTERN, ids=ascii)
def test_western_ansi_is_read_exactly(read, text, system):
    assert read(text.encode("cp1252"), system) == text


@pytest.mark.parametrize(
    ("system", "word"), [("cp932", "花火"), ("cp936", "礼物"), ("cp1250", "Łódź"), ("cp1251", "Да")]
)
def test_ansi_is_the_code_page_of_this_windows(read, caplog, system, word):
    text = f'a = "{word}"'
    assert read(text.encode(), system) == text
    assert read(text.encode(system), system) == text
    assert caplog.text.count("save it as UTF-8") == 1


@pytest.mark.parametrize("text", WESTERN + OTHERS, ids=ascii)
def test_a_line_that_powershell_appended_is_read(read, text):
    assert read(text.encode() + "\r\nb=2\r\n".encode("utf-16-le")) == f"{text}\nb=2\n"


@pytest.mark.parametrize("data", [b"a=\x81", "a=1".encode("utf-16-le")[:-1]])
def test_bytes_that_fit_no_encoding_are_reported(read, data):
    with pytest.raises(Problem, match=r"config\.toml isn't readable text"):
        read(data)
