"""A community with two events of two seconds, which are cheap enough to play for hours."""

from contextlib import asynccontextmanager
from dataclasses import replace

from bot.features import FEATURES
from bot.host.feature import Feature
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat
from tests.contracts.toy_mode import DICE, dice_feature

TOYS = (
    *(lambda host, make=make: _without_mode(make(host)) for make in FEATURES),
    dice_feature,
    lambda _: Feature(event_mode=replace(DICE, name="cups")),
)


def _without_mode(feature):
    return replace(feature, event_mode=None)


class Room(Studio):
    def __init__(self, chat):
        super().__init__(chat)
        self.ann = chat.viewer("Ann")

    @property
    def said(self):
        return [reply.text for reply in self.chat.unasked if reply.text]

    @property
    def crowd_game(self):
        return self.chat.host.crowds.table(self.chat.community)

    @property
    def is_on(self):
        return self.chat.host.breaks[self.chat.community].is_on

    async def until(self, happened, seconds=120):
        for _ in range(seconds * 2):
            if happened():
                return
            await self.wait(0.5)
        raise AssertionError(f"It didn't happen in {seconds} s")

    async def next_event(self):
        await self.until(lambda: self.runner.is_unpaid)

    async def play(self, *viewers):
        """The next real event, to its end. Gives its report."""
        await self.next_event()
        while self.runner.active:
            for viewer in viewers:
                await viewer.send("!fire")
            await self.wait(0.5)
        return self.runner.report()

    async def card(self):
        """As a page that connects now is told it."""
        async with self.page() as page:
            return card_on(page)


def card_on(page):
    return page.of_type("break")[-1]["card"]


@asynccontextmanager
async def toy_room(folder):
    async with Chat(folder, features=TOYS) as chat:
        yield Room(chat)
