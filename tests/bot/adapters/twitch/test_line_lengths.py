"""Table games leave room for the rest of chat. `pytest -s` shows the lines and the figures."""

from statistics import fmean

import pytest

from bot.features.yahtzee import coach
from tests.games.yahtzee.play import shared_solver
from tests.keen import KEEN, as_typed
from tests.standins.twitch import until

GAMES = {"cota": 4, "yahtzee": 1, "blackjack": 4}
LOGIN = "the_longest_login_allowed"


@pytest.mark.parametrize("game", GAMES)
async def test_a_solo_game_takes_at_most_140_characters_a_line(stream, twitch, monkeypatch, game):
    monkeypatch.setattr(coach, "load_or_build", lambda _folder, gently: shared_solver())
    await stream.start("chatcadebot")
    await stream.chat.set("twitch.lines", 100)
    await stream.chat.set("chat.commands_per_minute", 0)
    viewer = stream.viewer(LOGIN)
    for _ in range(GAMES[game]):
        await stream.ask(LOGIN, f"!{game} play", f"@{LOGIN}")
        while table := viewer.table(game):
            move = KEEN[game](table.game.rules.view(table.state))
            await stream.ask(LOGIN, f"!{as_typed(move)}", f"@{LOGIN}")
    if game == "yahtzee":
        await until(lambda: any("Review for" in line for line in twitch.said))
    lengths = list(map(len, twitch.said))
    figures = f"{game}: {fmean(lengths):.0f} a line, {sum(lengths) // GAMES[game]} a game"
    print(*twitch.said, figures, sep="\n")  # noqa: T201
    assert len(lengths) > 30
    assert fmean(lengths) <= 140
