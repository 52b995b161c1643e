import pytest

from config.errors import Problem
from config.settings.tree import find_setting

KEEP_CLEAR = find_setting("overlay.keep_clear")


@pytest.mark.parametrize(
    ("typed", "boxes"),
    [
        ("none", ()),
        ("0 70 25 30", ("0 70 25 30",)),
        ("0%, 70%, 25%, 30%", ("0 70 25 30",)),
        ("(0 70 25 30); 75  0 25 33.5", ("0 70 25 30", "75 0 25 33.5")),
        ("Wide: 75 0 25 30, tall 0 0 100 25", ("wide 75 0 25 30", "tall 0 0 100 25")),
        (["０ ７０ 25 30"], ("0 70 25 30",)),
        ([0, 70, 25, 30], ("0 70 25 30",)),
    ],
)
def test_boxes_as_people_type_them(typed, boxes):
    assert KEEP_CLEAR.parse(typed) == boxes == KEEP_CLEAR.parse(list(boxes))


@pytest.mark.parametrize(
    "typed",
    [
        *("0 70 25", "0 70 25, 30 0 0 10 10", "0 756 480 324", "80 0 30 30", "-5 0 10 10"),
        *("0 0 0 10", "facecam", "0 70 25 30 please", "0 0 1 1, " * 9),
    ],
)
def test_anything_else_is_answered_with_the_right_form(typed):
    with pytest.raises(Problem, match=r"width and height in percent.*such as 0 70 25 30"):
        KEEP_CLEAR.parse(typed)
