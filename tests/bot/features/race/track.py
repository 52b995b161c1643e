"""A community that races."""

from tests.bot.features.barrage.studio import Studio


class RaceTrack(Studio):
    async def enter(self, count):
        viewers = [self.chat.viewer(f"Viewer{number}") for number in range(count)]
        for viewer in viewers:
            assert await viewer.send("!play") == []
        return viewers

    async def closing(self):
        """Plays to the end, and gives what chat is then told."""
        while self.runner.active:
            await self.wait(1)
        await self.wait(self.chat.community.settings.stream.delay)
        return self.chat.unasked[-1]

    async def state(self):
        async with self.page() as page:
            return page.of_type("race")[-1]["event"]
