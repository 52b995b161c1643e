import pytest

from render import fonts
from render.fonts import Weight, fit, initial, legible, line_mask, measure, runs
from render.picture import Name


def called(display):
    return legible(Name(display, "login"))


@pytest.mark.parametrize(
    "name", ["Zoë", "Nguyễn", "Женя", "さくら桜", "简体", "繁體", "김민준", "^_^"]
)
def test_names_keep_their_letters_and_none_is_tofu(name):
    assert called(name) == name
    for run in runs(name, Weight.BOLD):
        font = fonts._font(run.file, 30)
        tofu = bytes(font.getmask("\U0010fffe"))
        for char in run.text:
            assert any(shape := bytes(font.getmask(char)))
            assert shape != tofu


@pytest.mark.parametrize(
    ("display", "drawn"),
    [
        ("Zoe\u0308", "Zoë"),
        ("Ann 🫠", "Ann"),
        ("Ann\ufe0f\u200d", "Ann"),
        ("\u202eAnn\n\tLee\x00", "Ann Lee"),
        ("🯱🯲", "12"),
        ("🎲🎲🔥", "login"),
        ("🫠_🫠", "login"),
        ("\u3164\u2800", "login"),
        ("\ud800", "login"),
        ("", "login"),
    ],
)
def test_what_cannot_be_drawn_is_replaced_or_dropped(display, drawn):
    assert called(display) == drawn


def test_a_player_with_nothing_to_draw_still_has_a_mark():
    assert legible(Name("🫠", "🫠")) == initial(Name("", "")) == "?"


def test_an_initial_is_the_first_letter():
    assert [initial(Name(name, "x")) for name in ("__zoë", "женя", "𝓕ancy")] == ["Z", "Ж", "F"]


def test_piled_accents_are_thinned():
    assert called("x" + "\u0301" * 200) == "x\u0301\u0301"


@pytest.mark.parametrize("name", ["שלום", "محمد", "किरण"])
def test_scripts_that_need_shaping_give_way_to_the_login(without_fribidi, name):
    assert called(name) == "login"


def test_a_right_to_left_name_stays_at_the_start_of_its_sentence():
    name = called("שלום")
    alone, sentence = (line_mask(text, 40, Weight.BOLD) for text in (name, f"{name} wins"))
    start = (0, 0, alone.width - 2, alone.height)
    assert sentence.crop(start).tobytes() == alone.crop(start).tobytes()


@pytest.mark.parametrize("text", ["Ẫy", "علي", "桜さ", "Ёщ"])
def test_tall_and_deep_letters_are_whole(text):
    mask = line_mask(text, 40, Weight.BOLD)
    _, top, _, bottom = mask.getbbox()
    assert 0 < top < bottom < mask.height


def test_text_shrinks_before_it_is_cut():
    text = "Three of a Kind"
    width = int(measure(text, 30, Weight.BOLD))
    assert fit(text, 20, 20, Weight.BOLD, width) == (text, 20)
    whole, size = fit(text, 60, 20, Weight.BOLD, width)
    assert (whole, 28 <= size <= 30) == (text, True)


@pytest.mark.parametrize("letter", ["i", "W", "桜", "x\u0301"])
def test_text_is_cut_by_pixels_and_between_graphemes(letter):
    text, size = fit(letter * 2000, 30, 24, Weight.BOLD, 200)
    assert text == letter * text.count(letter) + "…"
    assert measure(text, size, Weight.BOLD) <= 200 < measure(letter + text, size, Weight.BOLD)


def test_latin_and_cyrillic_open_no_big_font():
    fonts._place.cache_clear()
    fonts._code_points.cache_clear()
    line_mask("Zoë и Женя", 30, Weight.BOLD)
    assert fonts._code_points.cache_info().currsize == 1


@pytest.mark.parametrize("shaped", [True, False])
@pytest.mark.parametrize(("toned", "plain"), [("พี่", "พี"), ("น้ำ", "นำ"), ("ປີ້", "ປີ")])
def test_a_tone_mark_is_drawn_whole_above_its_vowel(request, shaped, toned, plain):
    if not shaped:
        request.getfixturevalue("without_fribidi")
    top, top_without = (line_mask(text, 40, Weight.BOLD).getbbox()[1] for text in (toned, plain))
    assert 0 < top <= top_without - 8


def test_a_tone_mark_stands_clear_of_a_tall_letter(without_fribidi):
    def added(letter):
        marked, bare = (line_mask(text, 40, Weight.BOLD) for text in (f"{letter}\u0e48", letter))
        return sum(marked.tobytes()) - sum(bare.tobytes())

    assert added("ป") == pytest.approx(added("บ"), rel=0.1)
