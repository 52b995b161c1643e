"""A community that is on every platform, and its viewers."""

from dataclasses import replace

from bot.adapters.web import BRIDGED
from bot.model.message import Role
from bot.model.players import Channel, Player
from config.model import CommunityConfig, Config
from render.marks import PLAY, Tint, make_mark
from tests.chat import Chat, Viewer

PLACES = {"twitch": "streamer", "discord": "100", "youtube": "@streamer", "kick": "streamer"}
MARKS = {
    "twitch": make_mark("T", Tint.PURPLE),
    "discord": make_mark("D", Tint.BLUE),
    "youtube": make_mark(PLAY, Tint.RED),
    "kick": make_mark("K", Tint.GREEN),
    "tiktok": make_mark("T"),
}


def open_chats(data_dir, *platforms):
    places = {platform: PLACES[platform] for platform in platforms or PLACES}
    return Chat(data_dir, Config((CommunityConfig("main", places),)))


class Unanswered(Viewer):
    def message(self, text, **extras):
        return replace(super().message(text, **extras), can_reply=False)


def viewer(chat, where, name, login=None):
    """`where` is a platform, or a bridge's label."""
    login = login or name.lower()
    if where not in PLACES:
        return Viewer(chat, Player("api", login, name, login, source=where), Role.VIEWER, BRIDGED)
    kind = Viewer if chat.community.traits(where).speaks else Unanswered
    player = Player(where, f"id-{login}", name, login)
    return kind(chat, player, Role.VIEWER, Channel(where, PLACES[where]))


def cards(page):
    """What the overlay is answering now, by each viewer's marked name."""
    shown = page.of_type("answers")[-1]["cards"]
    return {card["name"]: "\n".join(line["text"] for line in card["lines"]) for card in shown}


async def answer(page, who, text):
    """What a viewer reads after typing this: in their chat, or else on the overlay."""
    replies = await who.send(text)
    await who.chat.clock.advance(0)
    if replies and not who.player.source:
        return replies[0].text
    return cards(page).get(MARKS[who.player.source or who.player.platform] + who.player.name)
