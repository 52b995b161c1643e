"""An answer on the overlay, under a name with its chat's mark."""

import numpy as np

from bot.model.moderation import Banned
from tests.bot.one_game.chats import viewer
from tests.bot.one_game.conftest import chat  # noqa: F401


async def test_an_answer_is_plain_text_beside_a_drawn_mark_until_a_ban(studio):
    await studio.open()
    maria = viewer(studio.chat, "youtube", "[Maria]{name}")
    await maria.send("!points")
    await studio.shows("[Maria]{name}You have 0 points.")
    assert (await studio.text()).isascii(), "the mark is drawn, and never written as a letter"
    pixels = np.asarray(await studio.pixels())[..., :3].astype(int)
    assert (np.abs(pixels - (0xF0, 0x26, 0x3C)).sum(axis=2) < 20).sum() > 300
    studio.chat.moderate(Banned(maria.player.id), "youtube")
    await studio.comes_to_rest()
