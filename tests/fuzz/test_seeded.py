"""The fuzzer's checks on a fixed set of inputs, the same in every run."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bot.model.message import Role, Via
from config.settings.tree import SETTINGS
from tests.chat import TWITCH
from tests.fuzz.commands import ARGUMENTS, CHAT, PATHS, SPEAKERS, line
from tests.fuzz.target import AWKWARD, to_bytes
from tests.fuzz.targets import TARGETS

# No shrinking: the host remembers earlier inputs, so a failure needn't repeat by itself.
seeded = settings(
    derandomize=True,
    deadline=None,
    max_examples=200,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def pieces(words):
    return st.sampled_from(words) | st.sampled_from(AWKWARD) | st.text(max_size=8)


@st.composite
def spoilt(draw, target):
    """A good input, with a few parts of it replaced."""
    text = draw(st.sampled_from(target.samples))
    for _ in range(draw(st.integers(0, 3))):
        at, length = len(text) - draw(st.integers(0, len(text))), draw(st.integers(0, 4))
        text = text[:at] + draw(pieces(target.words)) + text[at + length :]
    return to_bytes(text)


@pytest.mark.parametrize("name", TARGETS)
def test_spoilt_input_is_read_or_refused(name, tmp_path):
    with TARGETS[name].opened(tmp_path) as check:
        seeded(given(spoilt(TARGETS[name]))(lambda data: check(data)))()  # noqa: PLW0108


def test_no_command_goes_wrong_for_anyone(tmp_path):
    arguments = st.lists(pieces([*ARGUMENTS, *SETTINGS]), max_size=3).map(" ".join)
    said = st.tuples(st.sampled_from(SPEAKERS), st.sampled_from(PATHS), arguments)

    @seeded
    @given(st.lists(said, min_size=4, max_size=8))
    def converse(lines):
        check(to_bytes("\n".join(line(*who, f"{path} {args}") for who, path, args in lines)))

    with CHAT.opened(tmp_path) as check:
        for path in PATHS:
            check(to_bytes("\n".join(line(role, TWITCH, Via.TYPED, path) for role in Role)))
        converse()


@pytest.mark.logs_errors
def test_a_command_that_goes_wrong_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.features.scores.balance", None)
    with CHAT.opened(tmp_path) as check, pytest.raises(AssertionError):
        check(to_bytes(line(Role.VIEWER, TWITCH, Via.TYPED, "rewards")))
