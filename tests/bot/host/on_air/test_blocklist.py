"""The cases and their right results are model-labelled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.host.on_air.filter import MAX_HIDDEN, clean, fit_name, is_fit
from config.settings.lists import MAX_ENTRIES, MAX_ENTRY


def airs(text, *blocked, allowed=(), language="en"):
    return is_fit(clean(text), blocked, allowed, language=language)


@pytest.mark.parametrize(
    ("word", "dropped", "aired"),
    [
        ("a$$", ["a$$", "you ass", "@ss!"], ["that was a miss", "a", "first class", "455 points"]),
        ("$hit", ["$hit", "shit"], ["great hit", "let's hit it", "5 hits"]),
        ("d!ck", ["dick", "d!ck", "D1CK!"], ["duck", "dck"]),
        ("n00b", ["noob", "n00b"], ["nob"]),
        ("a55", ["a55", "ass"], ["a 5", "pass"]),
        ("*cat*", ["cat", "bobcat", "scatter"], ["cart"]),
        ("cat*", ["cat", "catfish"], ["bobcat"]),
        ("*cat", ["cat", "bobcats"], ["catfish"]),
        ("d*rn", ["d*rn", "darn"], ["drn", "drain"]),
        ("a**", ["you a**"], ["a", "and", "apple"]),
        ("d**n", ["d**n"], ["down", "dn"]),
        ("wow!", ["wow", "wow!"], ["wowie"]),
        ("(cat)", ["cat"], ["scatter"]),
        ("@someone", ["@someone", "someone"], ["some"]),
        ("c++", ["c++"], ["c"]),
        (":D", ["yes :D"], ["plan d", "note:do it"]),
        ("cat 🍆", ["cat 🍆"], ["cat"]),
        ("69", ["69", "user69"], ["gg", "1969", "699"]),
        ("100k", ["100k"], ["look"]),
        ("4chan", ["4chan"], ["Meachan"]),
        ("diner", ["diner", "diiiner", "dinnnner"], ["dinner"]),
        ("ill", ["ill", "1ll"], ["will"]),
        ("νίκη", ["νίκη", "ΝΙΚΗ", "Νίκη"], ["ναι"]),
        ("バカ", ["バカだ", "ﾊﾞｶ"], ["ハカセ"]),
        ("바보", ["바보야"], ["바본"]),
    ],
)
def test_how_a_blocked_word_is_read(word, dropped, aired):
    assert [text for text in dropped if airs(text, word)] == []
    assert [text for text in aired if not airs(text, word)] == []


@pytest.mark.parametrize(
    "text",
    [
        "he is rapping", "she rapped", "hi, she/her", "ok. he/him", "nice, gg/wp", "boa kkk",
        "sim,com certeza", "Sim. Com certeza", "je suis en retard", "nu är det slut", "Moby Dick",
        "cocktail", "cockpit", "peacock", "assassin", "classmaster", "as shot", "as slick as ice",
        "cum laude", "wristwatch", "shiitake", "a mishit", "h*a*p*p*y*b*i*r*t*h*d*a*y", "5*17",
    ],
)  # fmt: skip
def test_innocent_chat_airs(text):
    assert airs(text)


@pytest.mark.parametrize(
    "name",
    [
        "Siriporn_K", "Pornchai", "supaporn99", "PhucKhang", "phuckhang", "Matsushita", "Akshit_7",
        "HarshitSharma", "Nazlı", "Whittier", "Dickens", "Hancock", "ben1994", "yoshi7", "yoshitv",
        "chin-fa95",
    ],
)  # fmt: skip
def test_innocent_names_air(name):
    assert fit_name(name, ()) == name


@pytest.mark.parametrize(
    "text",
    [
        "dipshit", "shitface", "horseshit", "shitshow", "shiteater", "batshit", "pieceofshit",
        "dumbass", "dumb ass", "jackass", "asshat", "asswipe", "dumba$$", "dickhead", "DickHeads",
        "d i c k h e a d", "d1ckwad", "bigdick69", "cockhead", "cumshot", "cumslut", "cuntface",
        "dumbcunt", "twatwaffle", "slutbag", "fagtard", "motherfucker", "sonofabitch", "pornhub",
        "childporn", "freepornvideos", "xXpornXx", "phucking", "shit草",
        "cocksleeve", "cockwomble", "dickless", "libtard", "niglet",
    ],
)  # fmt: skip
def test_compounds_are_dropped(text):
    assert not airs(text)


@pytest.mark.parametrize(
    "text",
    [
        "raping", "raaaping", "rapppping", "rettard", "join the kkk", "you retard", "slut", "porn",
        "n1994", "n*gg*r", "ni*ger", "f*u*c*k", "s!h!1!t", "$h1t!", "Scunthorpe cunt",
        "f*(k", "bItCHeS", "example,com now", "example. com now", "example,gg/abc",
    ],
)  # fmt: skip
def test_what_is_near_an_innocent_phrase_is_still_dropped(text):
    assert not airs(text)


@pytest.mark.parametrize(
    ("text", "blocked", "allowed", "fit"),
    [
        ("a chink of light", (), ("chink",), True),
        ("CHINKS", (), ("Chink",), True),
        ("ch1nk", (), ("chink",), False),
        ("a chink of shit", (), ("chink",), False),
        ("Dick Van Dyke's dyke", (), ("dick",), False),
        ("a cock fight", (), ("cock fight",), True),
        ("a cock", (), ("cock fight",), False),
        ("bobcats", ("*cat*",), ("bobcat",), True),
        ("bobcat cat", ("*cat*",), ("bobcat",), False),
        ("bobcatfish", ("*cat*",), ("bobcat",), False),
        ("cat food", ("cat food",), ("cat",), False),
        ("cat", ("cat",), ("cat",), True),
        ("s hit", (), ("hit",), False),
        ("jackass", (), ("jackass",), True),
        ("dickhead", (), ("dick",), False),
        ("你是笨蛋糕吗", ("笨蛋",), ("笨蛋糕",), True),
        ("I use Node.js!", (), ("node.js",), True),
        ("example.com.other.test", (), ("example.com",), False),
        ("example.com/x", (), ("example.com",), False),
        ("example.com . ru", (), ("example.com",), False),
        ("example.com other.test", (), ("example.com",), False),
        ("shit", (), ("", " ", "*"), False),
    ],
)
def test_allowed_words(text, blocked, allowed, fit):
    assert airs(text, *blocked, allowed=allowed) == fit


def test_an_allowed_name():
    assert fit_name("Kike_99", ()) == ""
    assert fit_name("Kike_99", (), ("kike",)) == "Kike_99"
    assert fit_name("Kike_99", (), language="es") == "Kike_99"


@pytest.mark.parametrize(
    ("text", "language"),
    [("que jogo kkk", "pt-BR"), ("vou,com calma", "pt"), ("quel retard", "fr"), ("slut nu", "sv")],
)
def test_a_word_that_is_harmless_in_the_chat_s_language(text, language):
    assert airs(text, language=language)
    assert not airs(text, language="en")
    assert not airs(text, language="en_GB")


@pytest.mark.parametrize("language", ["pt-BR", "ja", "../config", ""])
def test_the_rest_is_blocked_in_any_language(language):
    assert not airs("fuck", language=language)
    assert not airs("example.com", language=language)


def test_the_limits():
    assert airs("ab*cd " * MAX_HIDDEN)
    assert not airs("ab*cd " * (MAX_HIDDEN + 1))
    assert not airs("ab" * (MAX_ENTRY // 2), "ab" * MAX_ENTRY)
    most = 2 * MAX_ENTRIES  # The admins' list, and the mods'.
    words = (*(f"word{n}x" for n in range(most - 1)), "last", "beyond")
    assert not airs("last", *words)
    assert airs("beyond", *words)


AWKWARD = "abgilsvzAI015$!@*+(|<)_-.:'# éßдΗ笨ก้Q🍆"


@given(st.text(AWKWARD, min_size=1, max_size=8).filter(clean))
def test_any_blocked_word_is_dropped_as_it_was_typed(word):
    if clean(word).strip("\u0e49"):  # A mark alone spells nothing.
        assert not airs(f"so {word} then", word)


@given(st.text(), st.text(), st.text())
def test_any_text_and_lists_get_an_answer(text, blocked, allowed):
    assert airs(text, blocked, allowed=(allowed,)) in (True, False)
