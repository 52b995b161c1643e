import io
import struct

import pytest
from PIL import ExifTags, Image

from config.errors import Problem
from render.gift import gift_png


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_photo_with_a_damaged_tag_is_shown_upright(tmp_path, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Camera"
    text, number = (struct.pack(">HH", ExifTags.Base[tag], 2) for tag in ("Make", "XResolution"))
    damaged = exif.tobytes().replace(text, number)
    assert damaged != exif.tobytes()
    Image.new("RGB", (40, 30), "red").save(tmp_path / "gift", kind, exif=damaged)
    assert Image.open(io.BytesIO(gift_png(tmp_path / "gift"))).size == (30, 40)


def test_a_picture_in_16_bit_greys_keeps_them(tmp_path):
    Image.new("I;16", (4, 3), 100 * 257).save(tmp_path / "gift", "PNG")
    shown = Image.open(io.BytesIO(gift_png(tmp_path / "gift")))
    assert shown.getpixel((0, 0)) == (100, 100, 100, 255)


@pytest.mark.parametrize(
    ("saved", "typed"),
    [
        ("logo@2x.png", "logo@2x.png"),
        ("Shot 1.02\u202fPM.png", "Shot 1.02 PM.png"),
        ("Cafe\u0301.PNG", "Café.png"),
    ],
)
def test_a_file_is_found_by_the_name_that_it_seems_to_have(tmp_path, saved, typed):
    Image.new("RGB", (4, 3)).save(tmp_path / saved)
    assert Image.open(io.BytesIO(gift_png(tmp_path / typed))).size == (4, 3)


def test_between_two_files_that_look_alike_nothing_is_guessed(tmp_path):
    for name in ("a\u202fb.png", "a\u00a0b.png"):
        Image.new("RGB", (4, 3)).save(tmp_path / name)
    with pytest.raises(Problem, match="is not in the data folder"):
        gift_png(tmp_path / "a b.png")


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP"])
def test_a_picture_with_nothing_to_see_is_refused(tmp_path, kind):
    picture = Image.new("RGBA", (4, 3), (255, 255, 255, 0))
    picture.save(tmp_path / "gift", kind)
    with pytest.raises(Problem, match="gift is fully transparent"):
        gift_png(tmp_path / "gift")
    picture.putpixel((1, 1), (0, 0, 0, 255))
    picture.save(tmp_path / "gift", kind)
    assert Image.open(io.BytesIO(gift_png(tmp_path / "gift"))).size == (1, 1)
