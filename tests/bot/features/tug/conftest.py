import pytest

from tests.bot.features.barrage.studio import Studio


class TugStudio(Studio):
    async def start(self, **settings):
        await self.set(**{"countdown": 1, "reload": 1} | settings)
        await self.runner.start("tug", 5)

    async def event(self):
        async with self.page() as page:
            return page.of_type("tug")[-1]["event"]

    async def closing(self):
        await self.finish()
        await self.wait(6)
        return self.chat.unasked[-1]


@pytest.fixture
def studio(chat):
    return TugStudio(chat)
