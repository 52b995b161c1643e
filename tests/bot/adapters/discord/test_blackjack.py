from render import tunes
from tests.shoes import NATURAL, WIN, stack
from tests.standins.discord import controls


async def test_blackjack_is_played_in_one_message_across_a_restart(server):
    ann = server.member("ann")
    stack(server.host, "8 10 8 9 3 2 K 9 " + NATURAL * 6 + WIN * 3)
    welcome = (await ann.slash(server.games, "blackjack")).response
    board = (await ann.click(welcome, label="Play")).response
    assert list(controls(server.now(board))) == ["Hit", "Stand", "Double", "Split", "Quit"]
    await ann.click(board, label="Split")
    assert list(controls(server.now(board))) == ["Hit", "Stand", "Double", "Quit"]
    assert "8+3 = 11" in board.attachments[0].description

    await server.restart()
    for label in ("Double", "Hit", "Stand", "Stand", "Stand", "Stand"):
        assert (await ann.click(board, label=label)).acknowledged
    assert "You beat the dealer!" in board.content
    picture, tune = board.attachments
    assert (await picture.read()).startswith(b"\x89PNG")
    assert await tune.read() == tunes.encode(tunes.Tune.HAPPY)
    assert await server.points(ann) == 210
    assert [message.id for message in server.public()] == [welcome.id, board.id]
