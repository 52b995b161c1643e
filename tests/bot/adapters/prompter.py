from bot.adapters import PLATFORMS
from bot.app import config_keys, read_config
from bot.host.setup import Setup


class Streamer:
    """Gives these answers to a step of set-up, and keeps all that it is shown."""

    def __init__(self, *answers):
        self.answers, self.read = list(answers), []
        self.tell = self.warn = self.read.append

    async def ask(self, question):
        self.read += question.guide
        return self.answers.pop(0)

    async def confirm(self, question):
        self.read.append(question.label)
        return self.answers.pop(0)


async def take_step(step, folder, environ, typed, **options):
    """The config that it leaves, and all that the streamer has read."""
    streamer, traits = Streamer(*typed), {each.name: each.traits for each in PLATFORMS}
    await step.run(Setup(folder, environ, config_keys(), streamer, traits=traits, **options))
    assert not streamer.answers
    return read_config(folder, environ), " ".join(streamer.read)
