import io

import pytest
from PIL import Image

from render.emote_sheet import GAP, MAX_FRAMES, UnfitEmote, emote_sheet
from tests.standins.emotes import animation, picture


def opened(sheet):
    return Image.open(io.BytesIO(sheet.png))


def shades(count):
    """Each differs from the one before, or the encoder would make one frame of the two."""
    return [(100 + number % 7, 0, 0) for number in range(count)]


@pytest.mark.parametrize("kind", ["WEBP", "GIF", "PNG"])
def test_each_frame_is_there_with_its_own_duration(kind):
    colours = [(255, 0, 0, 255), (0, 0, 255, 255), (0, 128, 0, 255)]
    sheet = emote_sheet(picture(*colours, duration=[50, 300, 120], kind=kind))
    assert sheet.durations == (50, 300, 120)
    assert [opened(sheet).getpixel((9, number * (56 + GAP))) for number in range(3)] == colours
    assert opened(sheet).getpixel((9, 56))[3] == 0


def test_a_still_one_keeps_what_is_clear_and_a_large_one_its_shape():
    sheet = emote_sheet(picture((255, 0, 0, 0), size=(384, 128), kind="PNG"))
    assert (len(sheet.durations), opened(sheet).size) == (1, (168, 56 + GAP))
    assert opened(sheet).getbbox() is None


def test_a_quick_one_keeps_its_pace_on_fewer_frames_and_a_long_one_is_cut():
    assert emote_sheet(picture(*shades(6), duration=20)).durations == (40, 40, 40)
    assert emote_sheet(picture(*shades(2), duration=0, kind="GIF")).durations == (100, 100)
    long = emote_sheet(picture(*shades(762), size=(4, 4), duration=20))
    assert long.durations == (40,) * MAX_FRAMES


@pytest.mark.parametrize(
    ("colours", "duration", "flashes"),
    [
        (["white", "black"], 50, True),
        (["white", "black"], 160, True),
        (["white", "black"], 170, False),  # Just under three a second.
        (["white", (0, 0, 0, 0)], 50, True),
        (["red", "black"], 50, True),
        (["#888", "#999"], 50, False),
        ([*shades(60), *["white", "black"] * 4], 50, True),
        ([*shades(60), *["white", "black"] * 2], 50, False),
    ],
)
def test_one_that_flashes_is_left_out_though_its_service_does_not_say_so(
    colours, duration, flashes
):
    content = picture(*colours, size=(8, 8), duration=duration)
    if flashes:
        with pytest.raises(UnfitEmote, match="it flashes"):
            emote_sheet(content)
    else:
        assert len(emote_sheet(content).durations) == len(colours)


def test_one_that_only_moves_quickly_is_no_flash():
    frames = [Image.new("RGBA", (56, 56)) for _ in range(2)]
    for number, frame in enumerate(frames):
        frame.paste("white", (28 * number, 0, 28 * number + 28, 56))
    assert emote_sheet(animation(frames, 40)).durations == (40, 40)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (picture("red", size=(400, 251), kind="PNG"), "more than 100,000 pixels"),
        (picture("red", "blue")[:-20], "no WebP, GIF or PNG"),
        (picture("red", kind="BMP"), "no WebP, GIF or PNG"),
        (b"", "no WebP, GIF or PNG"),
    ],
    ids=["large", "cut short", "another format", "empty"],
)
def test_what_is_refused(content, why):
    with pytest.raises(UnfitEmote, match=why):
        emote_sheet(content)
