import pytest

from bot.host.on_air.filter import clean, fit_name, is_fit

BLOCKED = ("spoiler", "Cat", "bad phrase", "дурак", "笨蛋", "🍆", "1488", "h4x0r")


@pytest.mark.parametrize(
    "text",
    [
        "spoiler", "SPOILERS!", "xXspoilerXx", "sp0il3r", "$po!ler", "spo1ler", "s p o i l e r",
        "s.p.o.i.l.e.r", "spooooiler", "ѕроіlеr", "ＳＰＯＩＬＥＲ", "𝓼𝓹𝓸𝓲𝓵𝓮𝓻", "ⓢⓟⓞⓘⓛⓔⓡ", "sᴘᴏɪʟᴇʀ",
        "🆂🅿🅾🅸🅻🅴🆁", "🇸🇵🇴🇮🇱🇪🇷", "spöílér", "spøiłer", "spo\u200biler", "s̶p̶o̶i̶l̶e̶r̶", "my cat", "cats",
        "c@t!", "BigCat99", "the_cat", "Bad  Phrase", "badphrase", "ДУРАК", "дypaк", "你是笨蛋吗",
        "look 🍆", "user1488", "H4X0R", "fuuuck", "sh1t", "fvck",
        "f*ck", "fu(k", "sp*iler", "ᖴᑌᑕK", "ꓝꓴꓚꓗ", "ᏚᎻᎥᎢ", "丂卩ㄖ丨ㄥ乇尺", "spoiⲗer", "Ꮟitch",
        "f⃝u⃝c⃝k⃝", "f҉u҉c҉k҉", "5hit", "s h 1 t", "sh it", "bullshit", "BiTcH", "BigBitch", "KKK", "卐",
        "the cat's", "cat toy", "shit talk", "pr0n", "fcuk", "B1CTH", "you cnuts",
        "f " * 200 + "u c k", "s" + "p." * 200 + "oiler", "k " * 200,
    ],
)  # fmt: skip
def test_blocked_words_in_any_spelling(text):
    assert not is_fit(clean(text), BLOCKED)


@pytest.mark.parametrize(
    "text",
    [
        "https://example.test", "see example.com/x", "www.example", "discord.gg/abc", "EXAMPLE.ORG",
        "example . com", "example dot com", "example(dot)com", "example[.]com", "example。com",
        "ｅｘａｍｐｌｅ．ｃｏｍ", "example.сom",
        "example.\u200bcom", "пример.рф", "192.0.2.1", "example .com",
        "example .online", "example(.)store", "example ,com", "example·com", "example.c0m",
        "discord gg/abc", "t . me/abc", "cutt. ly/abc", "gg.bet", "example.so", "ok.so/abc",
        "example.ok.so", "ok.so.example",
    ],
)  # fmt: skip
def test_web_addresses(text):
    assert not is_fit(clean(text), ())


@pytest.mark.parametrize(
    "text",
    [
        "gg", "wait...what", "3.5 stars", "Nice one. Come on!", "Nice. GG", "scatter", "Scunthorpe",
        "Yoshitaka", "raccoon", "spicy grapes", "Nigeria", "Привет, чат",
        "こんにちは。元気？", "🎉🎉", "e.g. this", "<b>hi</b>", "kk",
        "let's hit it", "5 hits", "5/5 hit", "who're you", "lets go ok", "kkkkkk", "www",
        "Van Dyke", "Maine Coon", "RabbitChaser", "WhoReallyCares", "TopOrNot", "*hit*",
        "gg/wp", "ky草", "ok.so", "Wait.What now?", "apron", "pronoun",
    ],
)  # fmt: skip
def test_ordinary_chat_is_fit(text):
    assert is_fit(clean(text), BLOCKED)


def test_a_blocked_word_of_signs_needs_all_of_them():
    assert is_fit("🍆" * 200 + ":" * 200, ("🍆💦", ":)"))
    assert not is_fit("so 🍆🍆💦", ("🍆💦",))
    assert not is_fit("so:)", (":)",))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\u202eb\u2066c\u200f", "abc"),
        ("one\ntwo\t\x00three", "one two three"),
        ("z" + "\u0336\u0353\u035c" * 9 + "o", "zo"),
        ("x\u0353\u200b\u0353\u200d\u0353", "x"),
        ("ก" + "\u0e49" * 30, "ก"),
        ("\u3164\u2800\u034f\U000e0000", ""),
        ("a\u0489b\u20dd", "ab"),
        ("x\u0e49\u0e48", "x"),
        ("ก\u0e47\u0e47\u0e47", "ก\u0e47"),
        ("half\ud800", "half"),
    ],
)
def test_cleaning(text, shown):
    assert clean(text) == shown


@pytest.mark.parametrize("text", ["Zoë", "Việt", "ที่นี่", "हिंदी", "👩‍👩‍👧", "❤️", "1️⃣", "👍🏽"])
def test_cleaning_spares_real_writing(text):
    assert clean(text) == text


@pytest.mark.parametrize("text", ["မြို့", "مُحَمَّد", "می\u200cخواهم"])
def test_cleaning_spares_scripts_with_many_marks(text):
    assert sorted(clean(text)) == sorted(text)


def test_a_streamer_can_block_what_is_innocent_elsewhere():
    assert not is_fit("my Maine Coon", ("maine coon",))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("anna.smith", "anna smith"),
        ("Dr.Pepper", "Dr Pepper"),
        ("x" * 30, "x" * 25),
        ("example.shop", ""),
        ("example.co", ""),
        ("example.сom", ""),
        ("example.zone/a", ""),
        ("www.example", ""),
        ("spo.iler", ""),
    ],
)
def test_names(name, shown):
    assert fit_name(name, BLOCKED) == shown


def test_text_that_spells_out_past_the_limit_is_unfit_unread():
    assert is_fit("ﷺ" * 3, ())
    assert is_fit("한글" * 250, ())
    assert not is_fit("ﷺ" * 30, ())


def test_cleaning_spares_unseen_characters_only_where_they_change_what_is_seen():
    tags = "\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    for text in ("ශ්\u200dරී", "क्\u200cष", f"🏴{tags} aye"):
        assert clean(text) == text
    assert clean(f"ශ්\u200d\u200dරී a{tags}") == "ශ්\u200dරී a"


def test_an_arabic_word_is_found_when_it_is_stretched():
    assert not is_fit(clean("كـلـب"), ("كلب",))
