import pytest

from bot.app import read_config
from config.errors import Problem
from config.wording import read_lines
from config.words import Words, default_lines, lines_over


def words(folder, text):
    (folder / "messages.toml").write_text(text, encoding="utf-16")
    return Words(lines_over(default_lines(), read_config(folder, {}).lines))


def test_a_line_is_reworded_and_the_rest_stay(tmp_path):
    own = words(tmp_path, "[host]\ntoo_fast = “Zoë’s limit: {count}, see {prefix}games #1”")
    assert own("host.too_fast", count=9) == "Zoë’s limit: 9, see !games #1"
    assert own("host.needs_mod") == default_lines()["host.needs_mod"]


def test_the_line_for_one_may_use_the_count(tmp_path):
    assert (
        words(tmp_path, 'host.too_fast_one = "Just {count}"')("host.too_fast", count=1) == "Just 1"
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('too_fats = "x"', "Did you mean host.too_fast?"),
        ('too_fast = "{cuont}"', 'no placeholder "{cuont}". It can use {count}, {prefix}.'),
        ('too_fast = "{count.__class__}"', "host.too_fast has no placeholder"),
        ('too_fast = "{}"', "host.too_fast has no placeholder"),
        ("too_fast = 3", "host.too_fast must be a text in quotes"),
        ("too_fast = We are #1", "line 2: the value of too_fast can't be read"),
    ],
)
def test_a_mistake_is_reported_at_start(tmp_path, line, message):
    with pytest.raises(Problem, match=r"messages\.toml") as caught:
        words(tmp_path, f"[host]\n{line}")
    assert message in str(caught.value)


@pytest.mark.parametrize(("line", "said"), [("Höchstens {count}", "Höchstens 1"), ("", "")])
def test_a_reworded_line_is_used_for_a_count_of_one_too(tmp_path, line, said):
    assert words(tmp_path, f'host.too_fast = "{line}"')("host.too_fast", count=1) == said


def test_a_line_may_have_a_twin_for_each_plural_category_of_any_language(tmp_path, monkeypatch):
    monkeypatch.setattr("config.wording.languages", lambda: ("en", "es"))
    text = '[host]\ntoo_fast = "{count} órdenes"\ntoo_fast_many = "{count} de órdenes"'
    (tmp_path / "messages.toml").write_text(text, encoding="utf-8")
    own = Words(read_lines(tmp_path), locale="es")
    assert own("host.too_fast", count=20_000) == "20.000 órdenes"
    assert own("host.too_fast", count=10**6) == "1.000.000 de órdenes"


@pytest.mark.parametrize("key", ["too_fast_few", "too_fast_zero", "needs_mod_one"])
def test_a_twin_that_would_never_be_said_is_reported(tmp_path, key):
    with pytest.raises(Problem, match="there is no message"):
        words(tmp_path, f'host.{key} = "x"')


def test_a_twin_for_one_still_loads_in_a_language_without_plurals(tmp_path):
    (tmp_path / "messages.toml").write_text('mod.tables_one = "{count}!"', encoding="utf-8")
    assert read_lines(tmp_path)["mod.tables_one"] == "{count}!"
